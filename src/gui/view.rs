//! All that the page shows, ready made, so that it needs no rules and no sentences of its own.

use serde::{Deserialize, Serialize};

use super::{address, edit};
use crate::analysis::{Capture, Study, Why, analyse};
use crate::board::{Color, Square};
use crate::notation::Result;
use crate::notation::words::joined;
use crate::report::sentences::{self, Section};
use crate::report::{Style, phrases, svg, why_text};
use crate::rules::{Position, Status};

/// A position, at most one edit to it, and what to show of it.
#[derive(Deserialize)]
pub(super) struct ViewQuery {
    #[serde(default)]
    position: String,
    size: Option<String>,
    /// Lines for the prompt's evaluator.
    pub typed: Option<String>,
    /// `white rook e4`, in place of whatever stands there.
    pub put: Option<String>,
    /// A piece that is lifted and not dropped is removed.
    pub lift: Option<String>,
    pub drop: Option<String>,
    pub resize: Option<String>,
    flip: Option<String>,
    /// Given to leave the marks off.
    plain: Option<String>,
    why: Option<String>,
    /// Draws the board after `step` moves of the line of the capture with this index.
    capture: Option<usize>,
    #[serde(default)]
    step: usize,
}

#[derive(Serialize)]
pub(super) struct View {
    query: String,
    fen: String,
    turn: Color,
    status: Status,
    width: u16,
    height: u16,
    /// In the order in which they are drawn.
    squares: Vec<SquareView>,
    svg: String,
    sections: Vec<Section>,
    captures: Vec<CaptureView>,
    why: Option<WhyView>,
    /// Where the exchange that is being stepped through stands.
    caption: Option<String>,
}

#[derive(Serialize)]
struct SquareView {
    name: Square,
    piece: Option<String>,
}

#[derive(Serialize)]
struct CaptureView {
    side: Color,
    to: Square,
    san: String,
    gain: i32,
    result: String,
    line: String,
    steps: usize,
}

#[derive(Serialize)]
struct WhyView {
    square: Square,
    lines: Vec<String>,
}

pub(super) fn build(query: &ViewQuery) -> Result<View> {
    let (draft, typed_why) = edit::apply(address::read(&query.position, query.size.as_deref())?, query)?;
    let position = &draft.position;
    let study = Study::new(position, None);
    let (analysis, board) = (study.analysis(), position.board());
    let style = Style { flip: query.flip.is_some(), no_marks: query.plain.is_some(), ..Style::default() };

    let step = query.capture.and_then(|index| analysis.captures.get(index)).map(|capture| {
        let (shown, balance) = capture.replay(position, query.step);
        (step_diagram(&shown, capture, query.step, style), phrases::exchange_step(capture, query.step, balance), shown)
    });
    let shown = step.as_ref().map_or(board, |(.., shown)| shown.board());
    let square_view = |name| SquareView { name, piece: shown.piece_at(name).map(|piece| piece.to_string()) };
    let mut squares: Vec<_> = board.size().squares().map(square_view).collect();
    if style.flip {
        squares.reverse();
    }
    let (svg, caption) = step.map(|(svg, caption, _)| (svg, caption)).unzip();
    let why = typed_why.or(query.why.as_deref().and_then(Square::named)).filter(|&it| board.size().contains(it));
    Ok(View {
        query: address::query_of(position),
        fen: position.to_string(),
        turn: analysis.turn,
        status: analysis.status,
        width: board.size().width(),
        height: board.size().height(),
        squares,
        svg: svg.unwrap_or_else(|| svg::diagram(position, &analysis, style)),
        sections: sentences::sections(&study, &analysis),
        captures: analysis.captures.iter().map(capture_view).collect(),
        why: why.map(|square| WhyView { square, lines: why_text::lines(&Why::of(square, board, &analysis), board) }),
        caption,
    })
}

/// Marks the next capture of the line, and nothing else but a check.
fn step_diagram(shown: &Position, capture: &Capture, step: usize, style: Style) -> String {
    let mut analysis = analyse(shown);
    analysis.captures.retain(|other| capture.line.get(step).is_some_and(|next| next.play == other.play.play));
    analysis.checks.clear();
    analysis.hanging.clear();
    analysis.motifs.clear();
    svg::diagram(shown, &analysis, style)
}

fn capture_view(capture: &Capture) -> CaptureView {
    CaptureView {
        side: capture.side,
        to: capture.play.to(),
        san: capture.play.san().to_owned(),
        gain: capture.gain,
        result: phrases::result(capture),
        line: joined(phrases::moves(&capture.line), " "),
        steps: capture.line.len(),
    }
}
