//! What the pages share: the head with its style sheet, and a diagram.

use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::board::Color;
use crate::explain::marks::Mark;
use crate::notation::Letters;
use crate::render::svg;
use crate::rules::Position;
use crate::words::review::{LANGUAGE, heading};

/// What a page says about itself, and how it writes moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Imprint<'a> {
    pub player: Option<&'a str>,
    pub letters: Letters,
    /// Why not all mistakes are told.
    pub shortfall: Option<&'a str>,
}

/// Each part is made when it is written, since a diagram takes far more room than its position.
pub(super) fn write_page(
    title: &str,
    imprint: Imprint,
    parts: impl Iterator<Item = Markup>,
    out: &mut impl Write,
) -> io::Result<()> {
    let head = html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (heading(title, imprint.player)) }
            style { (PreEscaped(include_str!("paper.css"))) }
        }
    };
    writeln!(out, "{}\n<html lang=\"{LANGUAGE}\">\n{}\n<body>", DOCTYPE.0, head.0)?;
    let shortfall = imprint.shortfall.map(|shortfall| html! { p.shortfall { (shortfall) } });
    shortfall.into_iter().chain(parts).try_for_each(|part| writeln!(out, "{}", part.0))?;
    writeln!(out, "</body>\n</html>")
}

/// No text of the input reaches a diagram.
pub(super) fn diagram(position: &Position, marks: &[Mark], seen_by: Color) -> Markup {
    PreEscaped(svg::figure(position, marks, seen_by == Color::Black))
}

pub(crate) fn in_memory(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    crate::render::report::written(|out| write(out).expect("a write to memory cannot fail"))
}
