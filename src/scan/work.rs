//! Turns the inputs, one after the other, into pieces of work.

use std::io;
use std::sync::Arc;

use super::decode::Stream;
use super::layout::Layout;
use super::reader::{Chunk, Piece, Reader};
use super::{Item, Output, Scan, sniff};
use crate::analysis::Tag;
use crate::notation::Error;
use crate::notation::words::{printable, without_os_code};
use crate::report::Format;

/// A file or stdin, opened by the caller.
pub(crate) struct Input {
    pub name: String,
    pub stream: io::Result<Stream>,
}

/// What the chunks of one input share.
pub(super) struct Origin {
    pub name: String,
    pub layout: Layout,
}

impl Origin {
    pub fn rejection(&self, line: usize, error: &Error) -> Item {
        Item::Rejected(format!("{}:{line}: {}", printable(&self.name), error.in_full()))
    }
}

pub(super) enum Work {
    Records(Arc<Origin>, Chunk),
    Tell(Item),
}

pub(super) struct Supply<'a, I> {
    scan: &'a Scan,
    inputs: I,
    current: Option<(Arc<Origin>, Reader)>,
}

impl<'a, I: Iterator<Item = Input>> Supply<'a, I> {
    pub fn new(scan: &'a Scan, inputs: I) -> Self {
        Supply { scan, inputs, current: None }
    }

    pub fn next(&mut self) -> Option<Work> {
        let chunk_size = self.chunk_size();
        loop {
            let Some((origin, reader)) = &mut self.current else {
                let input = self.inputs.next()?;
                match self.open(input) {
                    Some(item) => return Some(Work::Tell(item)),
                    None => continue,
                }
            };
            let failure = match reader.next(&origin.layout, chunk_size) {
                Ok(Some(Piece::Chunk(chunk))) => return Some(Work::Records(Arc::clone(origin), chunk)),
                Ok(Some(Piece::OverLimit { line })) => {
                    return Some(Work::Tell(origin.rejection(line, &origin.layout.over_limit())));
                }
                Ok(None) => None,
                Err(error) => Some(failed(&format!("{}:{}", origin.name, reader.line()), without_os_code(&error))),
            };
            self.current = None;
            if let Some(item) = failure {
                return Some(Work::Tell(item));
            }
        }
    }

    /// Makes it the current input, and returns what there is to say about it.
    fn open(&mut self, Input { name, stream }: Input) -> Option<Item> {
        let scan = self.scan;
        let opened = stream.and_then(Reader::open).map_err(|error| without_os_code(&error)).and_then(|mut reader| {
            let layout = sniff::layout(&mut reader, scan.format, scan.given).map_err(|error| error.in_full())?;
            Ok((reader, layout))
        });
        let (reader, layout) = match opened {
            Ok(opened) => opened,
            Err(cause) => return Some(failed(&name, cause)),
        };
        let note = match &layout {
            Layout::Csv(columns) if columns.is_puzzles && !scan.replays() => {
                Some("a Lichess puzzle starts after the first of its moves, not at its FEN: add --ply 1")
            }
            Layout::Csv(columns) if columns.moves.is_none() && scan.replays() => {
                Some("there is no Moves column to replay")
            }
            Layout::Csv(columns) if columns.moves.is_some() && !scan.replays() && scan.filter.wants(Tag::Dropped) => {
                Some("'dropped' judges moves, which are played only with --replay")
            }
            _ => None,
        };
        let note = note.map(|note| Item::Note(format!("Note on {}: {note}.", printable(&name))));
        self.current = Some((Arc::new(Origin { name, layout }), reader));
        note
    }

    /// So that a chunk's output seldom fills a batch, which would make its thread wait.
    fn chunk_size(&self) -> usize {
        match self.scan.output {
            Output::Report(Format::Text | Format::Json | Format::Svg) => 4 * 1024,
            Output::Report(Format::Line) | Output::Original | Output::Count => 96 * 1024,
        }
    }
}

fn failed(place: &str, cause: String) -> Item {
    Item::Failed(format!("{}: {cause}", printable(place)))
}
