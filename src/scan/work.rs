//! Turns the inputs, one after the other, into pieces of work.

use std::collections::VecDeque;
use std::sync::Arc;

use super::batch::Item;
use super::layout::Layout;
use super::reader::{Chunk, Piece, Reader};
use super::{Fault, Input, Job, Note, Output, sniff};
use crate::analysis::Tag;
use crate::notation::{Error, Result};
use crate::tactics::Word;

/// What the chunks of one input share.
pub(super) struct Origin {
    pub name: String,
    pub layout: Layout,
}

impl Origin {
    pub fn rejection(&self, line: usize, error: Error) -> Item {
        Item::Rejected(Fault { file: self.name.clone(), line: Some(line), error: error.without_span() })
    }
}

pub(super) enum Work {
    Records(Arc<Origin>, Chunk),
    Tell(Item),
}

pub(super) struct Supply {
    job: Arc<Job>,
    inputs: VecDeque<Input>,
    current: Option<(Arc<Origin>, Reader)>,
}

impl Iterator for Supply {
    type Item = Work;

    fn next(&mut self) -> Option<Work> {
        loop {
            let chunk_size = self.chunk_size();
            let Some((origin, reader)) = &mut self.current else {
                let input = self.inputs.pop_front()?;
                let file = input.name.clone();
                match self.open(input) {
                    Ok(None) => continue,
                    Ok(Some(item)) => return Some(Work::Tell(item)),
                    Err(error) => return Some(Work::Tell(Item::Failed(Fault { file, line: None, error }))),
                }
            };
            match reader.next(&origin.layout, chunk_size) {
                Ok(Some(Piece::Chunk(chunk))) => return Some(Work::Records(Arc::clone(origin), chunk)),
                Ok(Some(Piece::OverLimit { line })) => {
                    return Some(Work::Tell(origin.rejection(line, origin.layout.over_limit())));
                }
                Ok(None) => self.current = None,
                Err(error) => {
                    let fault = Fault { file: origin.name.clone(), line: Some(reader.line()), error: error.into() };
                    self.current = None;
                    return Some(Work::Tell(Item::Failed(fault)));
                }
            }
        }
    }
}

impl Supply {
    pub fn new(job: Arc<Job>, inputs: Vec<Input>) -> Supply {
        Supply { job, inputs: inputs.into(), current: None }
    }

    /// Makes it the current input, and returns what there is to say about it.
    fn open(&mut self, input: Input) -> Result<Option<Item>> {
        let (scan, name) = (&self.job.scan, input.name.clone());
        let mut reader = Reader::open(input.open()?)?;
        let mut layout = sniff::layout(&mut reader, scan.input, scan.given())?;
        let judges_moves = |word| matches!(word, Word::Tag(Tag::Dropped) | Word::Blunder | Word::Missed);
        let note = |note| Some(Item::Note(name.clone(), note));
        let item = match &mut layout {
            Layout::Csv(columns) if columns.is_puzzles && !scan.replays() => note(Note::PuzzlesNotReplayed),
            Layout::Csv(columns) if columns.moves.is_none() && scan.replays() => note(Note::NoMoves),
            Layout::Csv(columns) if columns.moves.is_some() && !scan.replays() && scan.words().any(judges_moves) => {
                note(Note::MovesNotReplayed)
            }
            Layout::Pgn { with_gap } if self.job.output == Output::Original => {
                *with_gap = true;
                Some(Item::OtherGames)
            }
            _ => None,
        };
        self.current = Some((Arc::new(Origin { name, layout }), reader));
        Ok(item)
    }

    /// So that a chunk's output seldom fills a batch, which would make its thread wait.
    fn chunk_size(&self) -> usize {
        match self.job.output {
            // One record at a time, so that all threads have work to the end.
            _ if self.job.scan.searches() => 1,
            Output::Text | Output::Json | Output::Svg => 8 * 1024,
            Output::Line | Output::Original | Output::Count => 256 * 1024,
        }
    }
}
