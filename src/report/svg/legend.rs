//! The caption under a diagram: who moves, and what the marks mean.

use super::{INK, Point};
use crate::board::Color;
use crate::report::marks::{Arrow, Badge, Mark};

const ROW: f32 = 42.0;
/// Three of these fit under an 8×8 board, and hold the longest label in any common sans-serif font.
const COLUMN: f32 = 250.0;

/// The caption and its extent. From 5×5 on it always has the same size, so that diagrams line up.
pub(super) fn draw(turn: Color, marks: Option<&[Mark]>, board_width: f32) -> (String, Point) {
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
    if marks.is_some_and(|marks| marks.iter().any(|mark| matches!(mark, Mark::Arrow(Arrow::Best, ..)))) {
        // Beside the mover where there is room, and else below the rest.
        svg += &entry(&(arrow(Arrow::Best), "best move"), u8::from(columns > 1), if columns > 1 { 0 } else { 7 });
        rows = if columns > 1 { 1 } else { 8 };
    }
    for (index, item) in (0..).zip(&key).filter(|_| marks.is_some()) {
        rows = rows.max(2 + index / columns);
        svg += &entry(item, index % columns, 1 + index / columns);
    }
    (svg, (f32::from(columns) * COLUMN, f32::from(rows) * ROW + 10.0))
}
