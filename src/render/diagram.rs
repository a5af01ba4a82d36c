//! The board in text. Plain or coloured, what it draws reads back as a grid.

use anstyle::Ansi256Color;

use super::style::Style;
use crate::board::{Board, Square, file_name};
use crate::explain::marks::{Arrow, Badge, Mark};
use crate::notation::symbols;
use crate::words::legend;

const INK: Ansi256Color = Ansi256Color(16);
const FAINT_INK: Ansi256Color = Ansi256Color(101);
const LIGHT: Ansi256Color = Ansi256Color(230);
const DARK: Ansi256Color = Ansi256Color(180);
const CHECKED_KING: Ansi256Color = Ansi256Color(203);
const CHECKER: Ansi256Color = Ansi256Color(117);
const LAST_MOVE: Ansi256Color = Ansi256Color(185);

/// What points out a square on a coloured board: a colour, and for those who cannot tell it, signs beside the piece.
#[derive(Clone, Copy, PartialEq)]
struct Emphasis {
    paper: Ansi256Color,
    signs: [char; 2],
}

const BEST: Emphasis = Emphasis { paper: Ansi256Color(114), signs: ['[', ']'] };
const HANGING: Emphasis = Emphasis { paper: Ansi256Color(220), signs: [' ', '!'] };
const PINNED: Emphasis = Emphasis { paper: Ansi256Color(183), signs: [' ', '*'] };

pub(crate) fn draw(board: &Board, marks: &[Mark], style: Style) -> String {
    let size = board.size();
    let mut files: Vec<u16> = (0..size.width()).collect();
    let mut ranks: Vec<u16> = (0..size.height()).collect();
    if style.flip {
        files.reverse()
    } else {
        ranks.reverse()
    }
    let label_width = size.height().to_string().len();
    let margin = if has_margins(board, style) { " " } else { "" };

    let mut text = String::new();
    for rank in ranks {
        text += &format!("{:>label_width$} ", rank + 1);
        for square in files.iter().map(|&file| Square::new(file, rank)) {
            let piece = board.piece_at(square);
            let symbol = piece.map_or('.', if style.glyphs { symbols::glyph } else { symbols::letter });
            let emphasis = emphasis(square, marks).filter(|_| !margin.is_empty());
            let paper = highlight(square, marks).or(emphasis.map(|emphasis| emphasis.paper));
            let paper = paper.unwrap_or(if square.is_dark() { DARK } else { LIGHT });
            let ink = if piece.is_some() || emphasis.is_some() { INK } else { FAINT_INK };
            let paint = if style.color { ink.on(paper) } else { anstyle::Style::new() };
            text += &match emphasis {
                Some(Emphasis { signs: [before, after], .. }) => format!("{paint}{before}{symbol}{after}{paint:#}"),
                None => format!("{paint} {symbol}{margin}{paint:#}"),
            };
        }
        text.push('\n');
    }
    let labels: String = files.iter().map(|&file| format!(" {}{margin}", file_name(file))).collect();
    text + &format!("{:label_width$} {}\n", "", labels.trim_end())
}

/// What the signs on the board mean, without a line break.
pub(super) fn legend(board: &Board, marks: &[Mark], style: Style) -> String {
    let kinds = [
        (BEST, legend::arrow(Arrow::Best)),
        (HANGING, legend::badge(Badge::Hanging)),
        (PINNED, legend::badge(Badge::Pinned)),
    ];
    let mut legend = String::new();
    for (kind, meaning) in kinds.into_iter().filter(|_| has_margins(board, style)) {
        if board.size().squares().any(|square| emphasis(square, marks) == Some(kind)) {
            let (paint, [before, after]) = (INK.on(kind.paper), kind.signs);
            legend += &format!("  {paint}{before} {after}{paint:#} {meaning}");
        }
    }
    legend
}

/// Whether each square is three columns wide.
fn has_margins(board: &Board, style: Style) -> bool {
    let needed = board.size().height().to_string().len() + 1 + 3 * usize::from(board.size().width());
    style.color && style.width.is_none_or(|width| needed <= width)
}

fn emphasis(square: Square, marks: &[Mark]) -> Option<Emphasis> {
    let is_best = |mark: &Mark| matches!(*mark, Mark::Arrow(Arrow::Best, from, to) if from == square || to == square);
    let badges = [(Badge::Hanging, HANGING), (Badge::Pinned, PINNED)];
    let badge = badges.into_iter().find(|&(badge, _)| marks.contains(&Mark::Badge(badge, square)));
    marks.iter().any(is_best).then_some(BEST).or(badge.map(|(_, emphasis)| emphasis))
}

/// The first mark counts.
fn highlight(square: Square, marks: &[Mark]) -> Option<Ansi256Color> {
    marks.iter().find_map(|mark| match *mark {
        Mark::Ring(king) if king == square => Some(CHECKED_KING),
        Mark::Arrow(Arrow::Check, checker, _) if checker == square => Some(CHECKER),
        Mark::Arrow(Arrow::Played, from, to) if from == square || to == square => Some(LAST_MOVE),
        _ => None,
    })
}
