//! Arrows and badges. Each kind differs in shape as well as in colour, for greyscale and the colour-blind.

use std::collections::{HashMap, HashSet};

use super::{Frame, INK, Point};
use crate::analysis::{Analysis, Motif};
use crate::board::{Color, Square};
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

#[derive(Clone, Copy, PartialEq, Eq)]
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
    let (mut under, mut over) = (String::new(), String::new());
    let arrows = arrows(position, analysis);
    let ways: HashSet<(Square, Square)> = arrows.iter().map(|&(_, from, to)| (from, to)).collect();
    // The points of each square that a badge should keep away from.
    let mut taken: HashMap<Square, Vec<Point>> = HashMap::new();
    for &(arrow, from, to) in &arrows {
        let (start, end) = between_pieces(frame.centre(from), frame.centre(to), ways.contains(&(to, from)));
        over += &arrow.draw(start, end);
        taken.entry(from).or_default().push(start);
        taken.entry(to).or_default().push(end);
    }

    let mut badges: Vec<_> = analysis.hanging.iter().map(|piece| (Badge::Hanging, piece.square)).collect();
    for motif in &analysis.motifs {
        if let Motif::Pin { by, front, behind, .. } = *motif {
            let ((x1, y1), (x2, y2)) = (frame.centre(by), frame.centre(behind));
            under += &format!(
                "<path d=\"M{x1} {y1}L{x2} {y2}\" stroke=\"{PURPLE}\" stroke-width=\"26\" stroke-linecap=\"round\" opacity=\".25\"/>\n"
            );
            badges.extend(Some((Badge::Pinned, front)).filter(|badge| !badges.contains(badge)));
        }
    }
    for (badge, square) in badges {
        let taken = taken.entry(square).or_default();
        let corner = free_corner(frame.centre(square), taken);
        taken.push(corner);
        over += &badge.draw(corner);
    }

    for (x, y) in checked_kings(position).map(|(_, king)| frame.centre(king)) {
        under += &format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"46\" fill=\"{VERMILION}\" fill-opacity=\".4\" stroke=\"{VERMILION}\" stroke-width=\"4\"/>\n"
        );
    }
    (under, over)
}

fn checked_kings(position: &Position) -> impl Iterator<Item = (Color, Square)> {
    let checked = Color::BOTH.into_iter().filter(|&color| position.is_checked(color));
    checked.filter_map(|color| Some((color, position.board().king(color)?)))
}

/// The least important first, so that it lies lowest.
fn arrows(position: &Position, analysis: &Analysis) -> Vec<(Arrow, Square, Square)> {
    let mates: Vec<_> = analysis.checks.iter().filter(|check| check.mate).map(|check| check.play).collect();
    let captures = analysis.captures.iter().filter(|capture| !mates.contains(&capture.play));
    let kind = |gain| if gain > 0 { Arrow::Winning } else { Arrow::OtherCapture };
    let mut arrows: Vec<_> =
        captures.map(|capture| (kind(capture.gain), capture.play.from(), capture.play.to())).collect();
    arrows.sort_by_key(|&(arrow, ..)| arrow == Arrow::Winning);
    // In Chess960 a king can castle without leaving its square.
    arrows
        .extend(mates.iter().filter(|mate| mate.from() != mate.to()).map(|mate| (Arrow::Mate, mate.from(), mate.to())));
    for (color, king) in checked_kings(position) {
        arrows.extend(position.board().checkers_of(color).into_iter().map(|from| (Arrow::Check, from, king)));
    }
    arrows
}

/// The first corner of a square that covers no arrow's end and no other badge.
fn free_corner((x, y): Point, taken: &[Point]) -> Point {
    let corners =
        [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(across, down)| (x + 32.0 * across, y + 32.0 * down));
    let is_free = |corner: &Point| taken.iter().all(|point| (point.0 - corner.0).hypot(point.1 - corner.1) > 25.0);
    corners.into_iter().find(is_free).unwrap_or(corners[0])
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
