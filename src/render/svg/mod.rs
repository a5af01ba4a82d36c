//! The board as an SVG diagram.
//!
//! A square is 100 units wide, and the board's top left corner is the origin. Only presentation
//! attributes are used, so that the diagram also stands in a page that forbids inline styles.

mod legend;
mod marks;
mod pieces;

pub(crate) use legend::key;
pub(crate) use pieces::icon;

use super::marks::Mark;
use crate::board::{Size, Square, file_name};
use crate::rules::Position;

const SQUARE: f32 = 100.0;
/// Room for the coordinates, on the left and below.
const MARGIN: f32 = 44.0;
const EDGE: f32 = 14.0;
/// Pixels to a unit, where nothing else sets the size.
const SCALE: f32 = 0.6;

const LIGHT: &str = "#f4ecd8";
const DARK: &str = "#c3ad87";
const INK: &str = "#26221c";

type Point = (f32, f32);

/// Where each square is drawn.
#[derive(Clone, Copy)]
struct Frame {
    size: Size,
    flip: bool,
}

impl Frame {
    fn corner(self, square: Square) -> Point {
        let (column, row) = match self.flip {
            false => (square.file(), self.size.height() - 1 - square.rank()),
            true => (self.size.width() - 1 - square.file(), square.rank()),
        };
        (f32::from(column) * SQUARE, f32::from(row) * SQUARE)
    }

    fn centre(self, square: Square) -> Point {
        let (x, y) = self.corner(square);
        (x + SQUARE / 2.0, y + SQUARE / 2.0)
    }

    fn extent(self) -> Point {
        (f32::from(self.size.width()) * SQUARE, f32::from(self.size.height()) * SQUARE)
    }
}

/// What a diagram tells besides the pieces and the turn.
pub(crate) struct Answers {
    pub title: String,
    pub marks: Vec<Mark>,
}

pub(crate) fn diagram(position: &Position, answers: Option<&Answers>, flip: bool) -> String {
    let (title, marks) = (answers.map(|it| it.title.clone()), answers.map(|it| &it.marks[..]));
    draw(position, title, marks.unwrap_or_default(), marks, flip)
}

/// For a page that says itself what the marks mean.
pub(crate) fn figure(position: &Position, marks: &[Mark], flip: bool) -> String {
    draw(position, None, marks, None, flip)
}

fn draw(position: &Position, title: Option<String>, marks: &[Mark], key: Option<&[Mark]>, flip: bool) -> String {
    let frame = Frame { size: position.size(), flip };
    let (board_width, board_height) = frame.extent();
    let (legend, (legend_width, legend_height)) = legend::draw(position.turn(), key, board_width);
    let (width, height) = (MARGIN + board_width.max(legend_width) + EDGE, EDGE + board_height + MARGIN + legend_height);
    let title = title.unwrap_or_else(|| format!("{} to move.", position.turn().player()));
    let (under, over) = if key.is_some() || !marks.is_empty() { marks::draw(marks, frame) } else { Default::default() };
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

fn picture(view_box: &str, content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{content}</svg>"#)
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
