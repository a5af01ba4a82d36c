//! Arrows and badges. Each kind differs in shape as well as in colour, for greyscale and the colour-blind.

use std::collections::HashSet;

use super::{Frame, INK, Point};
use crate::analysis::{Analysis, Motif};
use crate::board::{Color, Square, checking_pieces};
use crate::rules::Position;

const VERMILION: &str = "#d1400a";
const BLUE: &str = "#0666b0";
const PURPLE: &str = "#7a3b96";
const SLATE: &str = "#4d5560";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrow {
    Check,
    Mate,
    Winning,
    OtherCapture,
}

impl Arrow {
    pub fn draw(self, from: Point, to: Point) -> String {
        let (class, color, width, head, dashes) = match self {
            Arrow::Check => ("check", VERMILION, 14.0, 30.0, "none"),
            Arrow::Mate => ("mate", VERMILION, 11.0, 27.0, "17 8"),
            Arrow::Winning => ("winning", BLUE, 8.0, 24.0, "none"),
            Arrow::OtherCapture => ("capture", SLATE, 4.0, 15.0, "8 7"),
        };
        let (length, angle) = ((to.0 - from.0).hypot(to.1 - from.1), (to.1 - from.1).atan2(to.0 - from.0).to_degrees());
        let (neck, wing) = (length - head, head * 0.58);
        let (shaft, tip) =
            (format!("M0 0H{:.1}", neck + 1.0), format!("M{neck:.1} -{wing:.1}L{length:.1} 0L{neck:.1} {wing:.1}z"));
        // A white edge keeps it clear of the pieces. A check also has a white core.
        let core = match self {
            Arrow::Check => format!(r##"<path d="M4 0H{neck:.1}" stroke="#fff" stroke-width="3.5"/>"##),
            _ => String::new(),
        };
        format!(
            r##"<g class="{class}" transform="translate({:.1} {:.1}) rotate({angle:.1})"><g stroke="#fff" stroke-linejoin="round" opacity=".8"><path d="{shaft}" stroke-width="{}" stroke-dasharray="{dashes}"/><path d="{tip}" stroke-width="4"/></g><path d="{shaft}" stroke="{color}" stroke-width="{width}" stroke-dasharray="{dashes}"/><path d="{tip}" fill="{color}"/>{core}</g>
"##,
            from.0,
            from.1,
            width + 4.0
        )
    }
}

#[derive(Clone, Copy)]
pub(super) enum Badge {
    Hanging,
    Pinned,
}

impl Badge {
    pub fn draw(self, (x, y): Point) -> String {
        let (class, picture) = match self {
            Badge::Hanging => (
                "hanging",
                format!(
                    r##"<path d="M0-16L16 12H-16z" fill="#ffd23f" stroke="{INK}" stroke-width="2.5"/><path d="M0-6V2M0 7.5v.1" stroke="{INK}" stroke-width="3.5"/>"##
                ),
            ),
            Badge::Pinned => (
                "pinned",
                format!(
                    r##"<circle r="15" fill="{PURPLE}" stroke="#fff" stroke-width="2"/><path d="M-4-9h8M-2.5-9v7L-6 2H6L2.5-2v-7M0 2v8" fill="#fff" stroke="#fff" stroke-width="2" transform="rotate(35)"/>"##
                ),
            ),
        };
        format!(
            "<g class=\"{class}\" transform=\"translate({x} {y})\" stroke-linejoin=\"round\" stroke-linecap=\"round\">{picture}</g>\n"
        )
    }
}

/// What goes under the pieces, and what goes over them.
pub(super) fn draw(position: &Position, analysis: &Analysis, frame: Frame) -> (String, String) {
    let (mut under, mut badges) = (String::new(), String::new());
    let in_corner = |square, across: f32| (frame.corner(square).0 + across, frame.corner(square).1 + 19.0);
    for piece in &analysis.hanging {
        badges += &Badge::Hanging.draw(in_corner(piece.square, 81.0));
    }
    for motif in &analysis.motifs {
        if let Motif::Pin { by, front, behind, .. } = *motif {
            let ((x1, y1), (x2, y2)) = (frame.centre(by), frame.centre(behind));
            under += &format!(
                "<path d=\"M{x1} {y1}L{x2} {y2}\" stroke=\"{PURPLE}\" stroke-width=\"26\" stroke-linecap=\"round\" opacity=\".25\"/>\n"
            );
            badges += &Badge::Pinned.draw(in_corner(front, 18.0));
        }
    }

    // The least important first, so that it lies lowest.
    let mut arrows: Vec<(Arrow, Square, Square)> = Vec::new();
    let mates = || analysis.checks.iter().filter(|check| check.mate).map(|check| check.play);
    for capture in analysis.captures.iter().filter(|capture| mates().all(|mate| mate != capture.play)) {
        arrows.push((
            if capture.gain > 0 { Arrow::Winning } else { Arrow::OtherCapture },
            capture.play.from(),
            capture.play.to(),
        ));
    }
    arrows.sort_by_key(|&(arrow, ..)| arrow == Arrow::Winning);
    arrows.extend(mates().filter(|mate| mate.from() != mate.to()).map(|mate| (Arrow::Mate, mate.from(), mate.to())));
    for color in Color::BOTH.into_iter().filter(|&color| position.is_checked(color)) {
        let Some(king) = position.board().king(color) else { continue };
        let (x, y) = frame.centre(king);
        under += &format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"46\" fill=\"{VERMILION}\" fill-opacity=\".4\" stroke=\"{VERMILION}\" stroke-width=\"4\"/>\n"
        );
        arrows.extend(checking_pieces(position.board(), color).into_iter().map(|(from, _)| (Arrow::Check, from, king)));
    }

    let ways: HashSet<(Square, Square)> = arrows.iter().map(|&(_, from, to)| (from, to)).collect();
    let drawn = arrows.iter().map(|&(arrow, from, to)| {
        let (start, end) = between_pieces(frame.centre(from), frame.centre(to), ways.contains(&(to, from)));
        arrow.draw(start, end)
    });
    (under, drawn.collect::<String>() + &badges)
}

/// Stops short of both centres, so that the pieces stay visible. Two-way traffic keeps to the right.
fn between_pieces(from: Point, to: Point, is_two_way: bool) -> (Point, Point) {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (along_x, along_y) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let (gap, aside) = ((length * 0.22).min(32.0), if is_two_way { 13.0 } else { 0.0 });
    let moved =
        |(x, y): Point, along: f32| (x + along_x * along - along_y * aside, y + along_y * along + along_x * aside);
    (moved(from, gap), moved(to, -gap))
}
