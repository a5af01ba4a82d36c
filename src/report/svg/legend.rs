//! The caption under a diagram: who moves, and what the marks mean.

use super::{INK, Point};
use crate::board::Color;
use crate::report::marks::{Arrow, Badge};

const ROW: f32 = 42.0;
/// Three of these fit under an 8×8 board, and hold the longest label in any common sans-serif font.
const COLUMN: f32 = 250.0;

/// The caption and its extent. It always has the same size, so that diagrams line up side by side.
pub(super) fn draw(turn: Color, has_marks: bool, board_width: f32) -> (String, Point) {
    let fill = if turn == Color::White { "#fff" } else { INK };
    let disc = format!(r#"<circle cx="26" r="12" fill="{fill}" stroke="{INK}" stroke-width="3"/>"#);
    let mover = format!("{} to move", turn.player());
    let arrow = |arrow: Arrow| arrow.draw((0.0, 0.0), (54.0, 0.0));
    let key = [
        (arrow(Arrow::Check), "check"),
        (arrow(Arrow::Winning), "wins material"),
        (Badge::Hanging.draw((26.0, 1.0)), "hanging"),
        (arrow(Arrow::Mate), "mate in one"),
        (arrow(Arrow::OtherCapture), "other capture"),
        (Badge::Pinned.draw((26.0, 0.0)), "pinned"),
    ];
    let columns = [6, 3, 2].into_iter().find(|&columns| f32::from(columns) * COLUMN <= board_width).unwrap_or(1u8);

    let entry = |(picture, label): &(String, &str), column: u8, row: u8| {
        let (x, y) = (f32::from(column) * COLUMN, (f32::from(row) + 0.5) * ROW);
        format!("<g transform=\"translate({x} {y})\">{}<text x=\"64\" y=\"8\">{label}</text></g>\n", picture.trim_end())
    };
    let mut svg = entry(&(disc, &mover), 0, 0);
    let mut rows = 1;
    for (index, item) in (0..).zip(&key).filter(|_| has_marks) {
        rows = 2 + index / columns;
        svg += &entry(item, index % columns, rows - 1);
    }
    (svg, (f32::from(columns) * COLUMN, f32::from(rows) * ROW + 10.0))
}
