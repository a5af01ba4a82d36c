//! Arrows and badges. Each kind differs in shape as well as in colour, for greyscale and the colour-blind.

use std::collections::{HashMap, HashSet};

use super::frame::{Frame, INK, Point};
use crate::board::Square;
use crate::explain::marks::{Arrow, Badge, Mark};

const VERMILION: &str = "#d1400a";
const CRIMSON: &str = "#b01238";
const GREEN: &str = "#0b7a4b";
const BLUE: &str = "#0666b0";
const PURPLE: &str = "#7a3b96";
const SLATE: &str = "#4d5560";

impl Arrow {
    pub(super) fn draw(self, from: Point, to: Point) -> String {
        let (class, color, width, head, dashes) = match self {
            Arrow::Best => ("best", GREEN, 19.0, 38.0, "none"),
            Arrow::Danger => ("danger", CRIMSON, 15.0, 34.0, "6 6"),
            Arrow::Next => ("next", SLATE, 13.0, 31.0, "none"),
            Arrow::Played => ("played", CRIMSON, 12.0, 32.0, "13 9"),
            Arrow::Better => ("better", PURPLE, 13.0, 32.0, "22 7"),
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

impl Badge {
    pub(super) fn draw(self, (x, y): Point) -> String {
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
pub(super) fn draw(marks: &[Mark], frame: Frame) -> (String, String) {
    let (mut under, mut over) = (String::new(), String::new());
    let way = |mark: &Mark| if let Mark::Arrow(_, from, to) = *mark { Some((from, to)) } else { None };
    let ways: HashSet<(Square, Square)> = marks.iter().filter_map(way).collect();
    // The points of each square that a badge should keep away from.
    let mut taken: HashMap<Square, Vec<Point>> = HashMap::new();
    for &mark in marks {
        match mark {
            // In Chess960 a king can castle without leaving its square.
            Mark::Arrow(arrow, from, to) if from != to => {
                let (start, end) = between_pieces(frame.centre(from), frame.centre(to), ways.contains(&(to, from)));
                over += &arrow.draw(start, end);
                taken.entry(from).or_default().push(start);
                taken.entry(to).or_default().push(end);
            }
            Mark::Band(from, to) => under += &band(frame.centre(from), frame.centre(to)),
            Mark::Ring(square) => under += &ring(frame.centre(square)),
            Mark::Arrow(..) | Mark::Badge(..) => {}
        }
    }
    for &mark in marks {
        if let Mark::Badge(badge, square) = mark {
            let taken = taken.entry(square).or_default();
            let corner = free_corner(frame.centre(square), taken);
            taken.push(corner);
            over += &badge.draw(corner);
        }
    }
    (under, over)
}

fn band((x1, y1): Point, (x2, y2): Point) -> String {
    format!(
        "<path d=\"M{x1} {y1}L{x2} {y2}\" stroke=\"{PURPLE}\" stroke-width=\"26\" stroke-linecap=\"round\" opacity=\".25\"/>\n"
    )
}

fn ring((x, y): Point) -> String {
    format!(
        "<circle cx=\"{x}\" cy=\"{y}\" r=\"46\" fill=\"{VERMILION}\" fill-opacity=\".4\" stroke=\"{VERMILION}\" stroke-width=\"4\"/>\n"
    )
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
