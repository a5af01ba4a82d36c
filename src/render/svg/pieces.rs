//! The project's piece set, each piece drawn in a box of 100 by 100.

use super::frame::{Frame, INK};
use crate::board::{Board, Color, Piece, PieceKind};

const FOOT: &str = "M24 89h52a3 3 0 0 0 3-3v-3a6 6 0 0 0-6-6H27a6 6 0 0 0-6 6v3a3 3 0 0 0 3 3z";
const BAND: &str = "M31 67h38l2 10H29z";

/// Filled outlines from back to front, balls as (x, y, radius), and lines drawn on top.
struct Shape {
    outlines: &'static [&'static str],
    balls: &'static [(f32, f32, f32)],
    details: &'static str,
}

fn shape(kind: PieceKind) -> Shape {
    match kind {
        PieceKind::Pawn => Shape {
            outlines: &[
                "M34 78c6-7 9-15 10-26h12c1 11 4 19 10 26z",
                "M30 89h40a3 3 0 0 0 3-3v-2a6 6 0 0 0-6-6H33a6 6 0 0 0-6 6v2a3 3 0 0 0 3 3z",
                "M39 46h22a3.5 3.5 0 0 1 0 7H39a3.5 3.5 0 0 1 0-7z",
            ],
            balls: &[(50.0, 34.0, 12.5)],
            details: "",
        },
        PieceKind::Knight => Shape {
            outlines: &[
                "M30 77c0-13 11-18 17-30-4 3-9 3-13 6-3 2-4 6-8 6-5 0-10-4-9-9 2-6 9-13 13-20 2-4 5-6 8-7l1-12 10 9c19 2 28 24 24 57z",
                FOOT,
            ],
            balls: &[],
            details: "M37 33l-2 2M23.5 50v.5M56 29c8 7 11 20 10 39M47 47c2-2 3-5 3-8",
        },
        PieceKind::Bishop => Shape {
            outlines: &[
                "M32 77c6-3 10-7 11-13h14c1 6 5 10 11 13z",
                "M50 19C40 26 32 35 32 45c0 6 3 10 7 13h22c4-3 7-7 7-13 0-10-8-19-18-26z",
                "M37 58h26a3.5 3.5 0 0 1 0 7H37a3.5 3.5 0 0 1 0-7z",
                FOOT,
            ],
            balls: &[(50.0, 14.5, 5.0)],
            details: "M57 32l-8 13",
        },
        PieceKind::Rook => Shape {
            outlines: &[
                "M32 69l3-30h30l3 30z",
                "M27 16h11v8h6v-8h12v8h6v-8h11v16l-7 8H34l-7-8z",
                "M31 69h38l3 8H28z",
                FOOT,
            ],
            balls: &[],
            details: "M35 32h30",
        },
        PieceKind::Queen => Shape {
            outlines: &["M31 67L16 31l18 19-2-29 13 26 5-31 5 31 13-26-2 29 18-19-15 36z", BAND, FOOT],
            balls: &[(15.0, 29.0, 4.5), (31.5, 19.0, 4.5), (50.0, 14.0, 4.5), (68.5, 19.0, 4.5), (85.0, 29.0, 4.5)],
            details: "M37 60c8-3 18-3 26 0",
        },
        PieceKind::King => Shape {
            outlines: &[
                "M47 7h6v6h6v6h-6v11h-6V19h-6v-6h6z",
                "M31 67C26 58 16 53 17 43c1-13 21-15 33-2 12-13 32-11 33 2 1 10-9 15-14 24z",
                "M50 27c-6 0-9 5-8 11 1 7 5 13 8 22 3-9 7-15 8-22 1-6-2-11-8-11z",
                BAND,
                FOOT,
            ],
            balls: &[],
            details: "M35 58c-4-5-10-9-10-14 0-4 5-6 10-4M65 58c4-5 10-9 10-14 0-4-5-6-10-4",
        },
    }
}

fn drawing(piece: Piece) -> String {
    let (fill, detail) = if piece.color == Color::White { ("#fff", INK) } else { ("#45403a", "#e9e2d2") };
    let Shape { outlines, balls, details } = shape(piece.kind);
    let outlines = outlines.iter().map(|outline| format!(r#"<path d="{outline}"/>"#));
    let balls = balls.iter().map(|(x, y, radius)| format!(r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#));
    let details = (!details.is_empty()).then(|| format!(r#"<path d="{details}" fill="none" stroke="{detail}"/>"#));
    format!(
        r##"<g fill="{fill}" stroke="#15120e" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">{}</g>"##,
        outlines.chain(balls).chain(details).collect::<String>()
    )
}

/// One piece as a picture of its own.
pub(crate) fn icon(piece: Piece) -> String {
    super::frame::picture("0 0 100 100", &drawing(piece))
}

/// Defines the pieces that the board has, and puts each on its squares.
pub(super) fn draw(board: &Board, frame: Frame) -> String {
    let (mut defined, mut definitions, mut uses) = (Vec::new(), String::new(), String::new());
    for (square, piece) in board.pieces() {
        let id = format!("{}-{}", piece.color, piece.kind);
        if !defined.contains(&piece) {
            defined.push(piece);
            definitions += &format!("<g id=\"{id}\">{}</g>\n", drawing(piece));
        }
        let (x, y) = frame.corner(square);
        uses += &format!("<use xlink:href=\"#{id}\" x=\"{x}\" y=\"{y}\" data-square=\"{square}\"/>\n");
    }
    format!("<defs>\n{definitions}</defs>\n{uses}")
}
