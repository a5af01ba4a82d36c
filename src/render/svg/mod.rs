//! The board as an SVG diagram.
//!
//! A square is 100 units wide, and the board's top left corner is the origin. Only presentation
//! attributes are used, so that the diagram also stands in a page that forbids inline styles.

mod frame;
mod legend;
mod marks;
mod pieces;

pub(crate) use legend::key;
pub(crate) use pieces::icon;

use super::report::Report;
use crate::analysis::Study;
use crate::board::{Size, Square, file_name};
use crate::explain::marks::Mark;
use crate::rules::Position;
use crate::{explain, words};
use frame::{Frame, INK, Point, SQUARE, picture};

/// Room for the coordinates, on the left and below.
const MARGIN: f32 = 44.0;
const EDGE: f32 = 14.0;
/// Pixels to a unit, where nothing else sets the size.
const SCALE: f32 = 0.6;

const LIGHT: &str = "#f4ecd8";
const DARK: &str = "#c3ad87";

impl Report<'_> {
    /// The diagram, as an SVG document.
    pub fn svg(&self) -> String {
        match self.style.no_marks {
            true => figure(self.position(), &[], self.style.flip),
            false => marked(self.study(), &explain::marks::of(&self.outlook), self.style.flip),
        }
    }
}

/// With the marks, their key, and the headline as its title.
pub(crate) fn marked(study: &Study, marks: &[Mark], flip: bool) -> String {
    draw(study.position(), Some(words::headline(&explain::headline(study))), marks, Some(marks), flip)
}

/// Without a key, for a page that says itself what any marks mean.
pub(crate) fn figure(position: &Position, marks: &[Mark], flip: bool) -> String {
    draw(position, None, marks, None, flip)
}

fn draw(position: &Position, title: Option<String>, marks: &[Mark], key: Option<&[Mark]>, flip: bool) -> String {
    let frame = Frame { size: position.size(), flip };
    let (board_width, board_height) = frame.extent();
    let (legend, (legend_width, legend_height)) = legend::draw(position.turn(), key, board_width);
    let (width, height) = (MARGIN + board_width.max(legend_width) + EDGE, EDGE + board_height + MARGIN + legend_height);
    let title = title.unwrap_or_else(|| words::legend::to_move(position.turn()) + ".");
    let (under, over) = marks::draw(marks, frame);
    let (left, top) = (-MARGIN, -EDGE);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="{left} {top} {width} {height}" width="{:.1}" height="{:.1}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="24" fill="{INK}">
<title>{title}</title>
<desc>{position}</desc>
<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#fff"/>
{}{}{under}{}{over}<g class="legend" transform="translate(0 {})">
{legend}</g>
</svg>
"##,
        width * SCALE,
        height * SCALE,
        squares(frame),
        coordinates(frame),
        pieces::draw(position.board(), frame),
        board_height + MARGIN,
    )
}

/// The marks alone, for a board that is drawn elsewhere: what goes under its pieces, and what goes over them.
pub(crate) fn layers(marks: &[Mark], size: Size, flip: bool) -> [String; 2] {
    let frame = Frame { size, flip };
    let (width, height) = frame.extent();
    <[String; 2]>::from(marks::draw(marks, frame)).map(|layer| picture(&format!("0 0 {width} {height}"), &layer))
}

fn squares(frame: Frame) -> String {
    let (width, height) = frame.extent();
    let dark: String = (frame.size.squares().filter(|square| square.is_dark()).map(|square| frame.corner(square)))
        .map(|(x, y)| format!("M{x} {y}h{SQUARE}v{SQUARE}h-{SQUARE}z"))
        .collect();
    format!(
        r#"<rect width="{width}" height="{height}" fill="{LIGHT}"/>
<path d="{dark}" fill="{DARK}"/>
<rect width="{width}" height="{height}" fill="none" stroke="{INK}" stroke-width="3"/>
"#
    )
}

fn coordinates(frame: Frame) -> String {
    let label = |(x, y): Point, text: &str| format!(r#"<text x="{x}" y="{y}">{text}</text>"#);
    let below = frame.extent().1 + 31.0;
    let files =
        (0..frame.size.width()).map(|file| label((frame.centre(Square::new(file, 0)).0, below), &file_name(file)));
    let ranks = (0..frame.size.height())
        .map(|rank| label((-MARGIN / 2.0, frame.centre(Square::new(0, rank)).1 + 9.0), &(rank + 1).to_string()));
    format!("<g text-anchor=\"middle\" font-size=\"26\">{}</g>\n", files.chain(ranks).collect::<String>())
}
