//! Text, line, JSON and SVG. Renders data and decides nothing.

pub(crate) mod diagram;
pub(crate) mod json;
mod line;
pub(crate) mod phrases;
pub(crate) mod sentences;
pub(crate) mod svg;
pub(crate) mod text;
pub(crate) mod why_text;

use std::borrow::Cow;

use crate::analysis::{Analysis, Study};
use crate::board::Square;
use crate::notation::words::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Line,
    Json,
    Svg,
}

/// How a report looks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Style {
    pub color: bool,
    pub glyphs: bool,
    /// Black's side at the bottom.
    pub flip: bool,
    /// Leaves the answers off a diagram.
    pub no_marks: bool,
    /// The column at which sentences wrap.
    pub width: Option<usize>,
}

/// Where a position came from.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Argument,
    Prompt {
        line: usize,
    },
    /// In a game, the position before any move is ply 0.
    File {
        name: &'a str,
        line: usize,
        is_game: bool,
    },
}

/// A position to report on, with what only the front end knows about it.
pub(crate) struct Report<'a, 'p> {
    pub study: &'a Study<'p>,
    pub source: Source<'a>,
    pub id: Option<&'a str>,
    /// The order in which the `can capture` block lists these squares.
    pub entry_order: &'a [Square],
    /// A square of the board to explain.
    pub why: Option<Square>,
}

impl<'a, 'p> Report<'a, 'p> {
    pub fn new(study: &'a Study<'p>, source: Source<'a>) -> Self {
        Report { study, source, id: None, entry_order: &[], why: None }
    }

    pub fn render(&self, format: Format, style: Style, out: &mut Vec<u8>) {
        match format {
            Format::Text => out.extend(text::report(self, style).as_bytes()),
            Format::Line => line::write(self, out),
            Format::Json => json::write(self, out),
            Format::Svg => out.extend(svg::diagram(self.study.position(), &self.analysis(), style).as_bytes()),
        }
    }

    pub fn analysis(&self) -> Analysis {
        let mut analysis = self.study.analysis();
        if let Some(targets) = &mut analysis.can_capture {
            targets.sort_by_key(|target| self.entry_order.iter().position(|&square| square == target.square));
        }
        analysis
    }

    /// `arg`, `-:3`, `games.pgn:40` or `games.pgn:40:12...Nf6`.
    fn source_name(&self) -> String {
        let (name, line, last_move) = match self.source {
            Source::Argument => return "arg".to_owned(),
            Source::Prompt { line } => ("-", line, None),
            Source::File { name, line, .. } => (name, line, self.study.last_move()),
        };
        let mut source = String::with_capacity(name.len() + 32);
        source.extend([name, ":", itoa::Buffer::new().format(line)]);
        if let Some(last) = last_move {
            source.extend([":", &last.numbered()]);
        }
        source
    }

    /// The source's name, without control characters.
    fn shown_source(&self) -> String {
        let source = self.source_name();
        if let Cow::Owned(mended) = printable(&source) { mended } else { source }
    }
}
