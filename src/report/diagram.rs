//! The board in text. Plain or coloured, what it draws reads back as a grid.

use anstyle::Ansi256Color;

use super::Style;
use super::marks::{Arrow, Mark};
use crate::board::{Board, Square, file_name};
use crate::notation::symbols;

const INK: Ansi256Color = Ansi256Color(16);
const FAINT_INK: Ansi256Color = Ansi256Color(101);
const LIGHT: Ansi256Color = Ansi256Color(230);
const DARK: Ansi256Color = Ansi256Color(180);
const CHECKED_KING: Ansi256Color = Ansi256Color(203);
const CHECKER: Ansi256Color = Ansi256Color(117);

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
    let has_room = style.width.is_none_or(|width| label_width + 1 + 3 * files.len() <= width);
    let margin = if style.color && has_room { " " } else { "" };

    let mut text = String::new();
    for rank in ranks {
        text += &format!("{:>label_width$} ", rank + 1);
        for square in files.iter().map(|&file| Square::new(file, rank)) {
            let piece = board.piece_at(square);
            let symbol = piece.map_or('.', if style.glyphs { symbols::glyph } else { symbols::letter });
            let paper = highlight(square, marks).unwrap_or(if square.is_dark() { DARK } else { LIGHT });
            let ink = if piece.is_some() { INK } else { FAINT_INK };
            let paint = if style.color { ink.on(paper) } else { anstyle::Style::new() };
            text += &format!("{paint} {symbol}{margin}{paint:#}");
        }
        text.push('\n');
    }
    let labels: String = files.iter().map(|&file| format!(" {}{margin}", file_name(file))).collect();
    text + &format!("{:label_width$} {}\n", "", labels.trim_end())
}

fn highlight(square: Square, marks: &[Mark]) -> Option<Ansi256Color> {
    marks.iter().find_map(|mark| match *mark {
        Mark::Ring(king) if king == square => Some(CHECKED_KING),
        Mark::Arrow(Arrow::Check, checker, _) if checker == square => Some(CHECKER),
        _ => None,
    })
}
