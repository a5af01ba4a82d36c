//! The caption under a diagram: who moves, and what the marks mean.

use super::frame::{INK, Point, picture};
use crate::board::Color;
use crate::explain::marks::{Arrow, Badge, Mark};
use crate::words::legend;

const ROW: f32 = 42.0;
/// Three of these fit under an 8×8 board, and hold the longest label in any common sans-serif font.
const COLUMN: f32 = 250.0;

#[derive(Clone, Copy)]
enum Sign {
    Arrow(Arrow),
    Badge(Badge),
}

/// These are explained only where the diagram has them.
const RARE: [Sign; 4] =
    [Sign::Arrow(Arrow::Best), Sign::Arrow(Arrow::Better), Sign::Arrow(Arrow::Danger), Sign::Arrow(Arrow::Next)];
const USUAL: [Sign; 6] = [
    Sign::Arrow(Arrow::Check),
    Sign::Arrow(Arrow::Winning),
    Sign::Badge(Badge::Hanging),
    Sign::Arrow(Arrow::Mate),
    Sign::Arrow(Arrow::OtherCapture),
    Sign::Badge(Badge::Pinned),
];

impl Sign {
    fn draw(self) -> String {
        match self {
            Sign::Arrow(arrow) => arrow.draw((0.0, 0.0), (54.0, 0.0)),
            Sign::Badge(badge) => badge.draw((26.0, if badge == Badge::Hanging { 1.0 } else { 0.0 })),
        }
    }

    fn label(self) -> &'static str {
        match self {
            Sign::Arrow(arrow) => legend::arrow(arrow),
            Sign::Badge(badge) => legend::badge(badge),
        }
    }

    fn is_among(self, marks: &[Mark]) -> bool {
        marks.iter().any(|&mark| match (self, mark) {
            (Sign::Arrow(one), Mark::Arrow(other, ..)) => one == other,
            (Sign::Badge(one), Mark::Badge(other, _)) => one == other,
            _ => false,
        })
    }
}

/// A picture of its own and a label for each kind among the marks.
pub(crate) fn key(marks: &[Mark]) -> Vec<(String, &'static str)> {
    let signs = RARE.into_iter().chain(USUAL).filter(|sign| sign.is_among(marks));
    signs.map(|sign| (picture("-3 -24 60 48", &sign.draw()), sign.label())).collect()
}

/// The caption and its extent. From 5×5 on it always has the same size, so that diagrams line up.
pub(super) fn draw(turn: Color, marks: Option<&[Mark]>, board_width: f32) -> (String, Point) {
    let fill = if turn == Color::White { "#fff" } else { INK };
    let disc = format!(r#"<circle cx="26" r="12" fill="{fill}" stroke="{INK}" stroke-width="3"/>"#);
    let mover = legend::to_move(turn);
    let columns = [6, 3, 2].into_iter().find(|&columns| f32::from(columns) * COLUMN <= board_width).unwrap_or(1u8);

    let rare = RARE.into_iter().filter(|sign| marks.is_some_and(|marks| sign.is_among(marks)));
    let first: Vec<_> = [(disc, &*mover)].into_iter().chain(rare.map(|sign| (sign.draw(), sign.label()))).collect();
    let usual: Vec<_> = USUAL.iter().filter(|_| marks.is_some()).map(|sign| (sign.draw(), sign.label())).collect();
    let rows: Vec<_> = first.chunks(columns.into()).chain(usual.chunks(columns.into())).collect();
    let mut svg = String::new();
    for (entries, row) in rows.iter().zip(0u8..) {
        for ((picture, label), column) in entries.iter().zip(0u8..) {
            let (x, y, picture) = (f32::from(column) * COLUMN, (f32::from(row) + 0.5) * ROW, picture.trim_end());
            svg += &format!("<g transform=\"translate({x} {y})\">{picture}<text x=\"64\" y=\"8\">{label}</text></g>\n");
        }
    }
    (svg, (f32::from(columns) * COLUMN, rows.len() as f32 * ROW + 10.0))
}
