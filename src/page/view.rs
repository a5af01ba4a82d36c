//! All that the page shows, ready made, so that it needs no rules and no sentences of its own.

use serde::Serialize;

use super::card::{self, Card};
use super::request::Request;
use super::{address, edit};
use crate::analysis::{Capture, Study, Why};
use crate::board::{Color, Square};
use crate::notation::Result;
use crate::notation::words::joined;
use crate::report::marks::{self, Arrow, Mark};
use crate::report::sentences::{self, Section};
use crate::report::{Report, Style, exchange_text, phrases, status_text, svg, why_text};
use crate::rules::{Position, Status};

#[derive(Serialize)]
struct View {
    query: String,
    past: String,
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
    card: Option<Card>,
    wishes: edit::Wishes,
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

pub(super) fn build(query: &Request) -> Result<String> {
    let (draft, wishes) = edit::apply(address::read(query)?, query)?;
    let search = crate::Search::default();
    let (position, mut report) = (&draft.position, Report::of_draft(&draft).with_search(&search));
    report.style = Style { flip: query.flip.is_some(), no_marks: query.plain.is_some(), ..Style::default() };
    let (captures, board) = (report.study().captures(), position.board());

    let step = query.capture.and_then(|index| captures.get(index)).map(|capture| {
        let mut shown = position.with_turn(capture.side);
        capture.line.iter().take(query.step).for_each(|step| shown.advance(Some(step.play)));
        (step_diagram(&shown, capture, query.step, report.style), phrases::exchange_step(capture, query.step), shown)
    });
    let shown = step.as_ref().map_or(board, |(.., shown)| shown.board());
    let square_view = |name| SquareView { name, piece: shown.piece_at(name).map(|piece| piece.to_string()) };
    let mut squares: Vec<_> = board.size().squares().map(square_view).collect();
    if report.style.flip {
        squares.reverse();
    }
    let (svg, caption) = step.map(|(svg, caption, _)| (svg, caption)).unzip();
    let why = wishes.why.or(query.why.as_deref().and_then(Square::named)).and_then(|it| Why::of(report.study(), it));
    let view = View {
        query: address::query_of(position),
        past: address::past_of(position),
        fen: position.to_string(),
        turn: position.turn(),
        status: report.study().status(),
        width: board.size().width(),
        height: board.size().height(),
        squares,
        svg: svg.unwrap_or_else(|| report.svg()),
        sections: sentences::sections(&report),
        captures: captures.iter().map(|capture| capture_view(capture, &report)).collect(),
        why: why.map(|why| WhyView { square: why.square, lines: why_text::lines(&why, &report.outlook) }),
        caption,
        card: wishes.question.as_deref().map(|question| card::answer(&draft, question)).transpose()?,
        wishes,
    };
    Ok(serde_json::json!(view).to_string())
}

/// Marks the next capture of the line, and nothing else but a check.
fn step_diagram(shown: &Position, capture: &Capture, step: usize, style: Style) -> String {
    let mut marks = marks::of_checks(shown.board());
    if let Some(next) = capture.line.get(step) {
        let gain = crate::analysis::balance(&capture.line[step..]);
        marks.insert(
            0,
            Mark::Arrow(if gain > 0 { Arrow::Winning } else { Arrow::OtherCapture }, next.from(), next.to()),
        );
    }
    let answers = svg::Answers { title: status_text::headline(&Study::new(shown)), marks };
    svg::diagram(shown, Some(&answers).filter(|_| !style.no_marks), style.flip)
}

fn capture_view(capture: &Capture, report: &Report) -> CaptureView {
    CaptureView {
        side: capture.side,
        to: capture.play.to(),
        san: capture.play.san().to_owned(),
        gain: capture.gain,
        result: exchange_text::result(capture, &report.outlook),
        line: joined(phrases::moves(&capture.line), " "),
        steps: capture.line.len(),
    }
}
