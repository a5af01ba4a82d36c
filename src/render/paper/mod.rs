//! Pages of HTML that need no other file, and print well.

mod review;
mod worksheet;

pub(crate) use review::ReviewPage;
pub(crate) use worksheet::write_worksheet;

use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::marks::Mark;
use super::svg;
use crate::board::Color;
use crate::rules::Position;

/// Each part is made when it is written, since a diagram takes far more room than its position.
fn write_page(title: &str, parts: impl Iterator<Item = Markup>, out: &mut impl Write) -> io::Result<()> {
    let head = html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            style { (PreEscaped(include_str!("paper.css"))) }
        }
    };
    writeln!(out, "{}\n<html lang=\"en\">\n{}\n<body>", DOCTYPE.0, head.0)?;
    parts.into_iter().try_for_each(|part| writeln!(out, "{}", part.0))?;
    writeln!(out, "</body>\n</html>")
}

/// No text of the input reaches a diagram.
fn diagram(position: &Position, marks: &[Mark], seen_by: Color) -> Markup {
    PreEscaped(svg::figure(position, marks, seen_by == Color::Black))
}
