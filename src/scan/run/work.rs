//! Turns the inputs, one after the other, into pieces of work.

use std::sync::Arc;

use super::shard::Dealer;
use crate::analysis::Tag;
use crate::coach::Word;
use crate::scan::formats::layout::Layout;
use crate::scan::formats::reader::{Chunk, Cut, RecordReader};
use crate::scan::formats::row;
use crate::scan::formats::values::JsonRecord;
use crate::scan::job::{Job, ScanFormat};
use crate::scan::output::batch::Item;
use crate::scan::sources::input::Input;
use crate::scan::sources::texts::{Text, Texts};
use crate::scan::{Fault, Note, Ply};
use crate::text::{Error, decoded, lines};

/// What the chunks of one input share.
pub(crate) struct InputFile {
    pub name: String,
    pub layout: Layout,
}

impl InputFile {
    pub fn rejection(&self, line: usize, error: Error) -> Item {
        Item::Rejected(Fault { file: self.name.clone(), line: Some(line), error: error.without_span() })
    }
}

pub(crate) enum Work {
    /// `reached` is about how many stored bytes of all inputs lie before the chunk's end.
    Records {
        origin: Arc<InputFile>,
        chunk: Chunk,
        reached: u64,
    },
    Tell(Item),
}

pub(crate) struct Supply {
    job: Arc<Job>,
    texts: Texts,
    dealer: Option<Dealer>,
    /// With the number of stored bytes before it.
    current: Option<(Arc<InputFile>, RecordReader, u64)>,
}

impl Iterator for Supply {
    type Item = Work;

    fn next(&mut self) -> Option<Work> {
        loop {
            let chunk_size = self.chunk_size();
            let Some((origin, reader, offset)) = &mut self.current else {
                let Some(text) = self.texts.next() else {
                    let count = Some(self.texts.take_passed_over()).filter(|&count| count > 0)?;
                    return Some(Work::Tell(Item::Note(None, Note::PassedOver(count))));
                };
                match text.map(|text| self.begin(text)) {
                    Ok(None) => continue,
                    Ok(Some(item)) => return Some(Work::Tell(item)),
                    Err(fault) => return Some(Work::Tell(Item::Failed(fault))),
                }
            };
            match reader.next(&origin.layout, chunk_size) {
                Ok(Some(Cut::Chunk(mut chunk))) => {
                    if let Some(dealer) = &mut self.dealer {
                        chunk = dealer.share_of(&chunk, &origin.layout);
                    }
                    let done = (self.texts.stored_bytes() - *offset) as f64 * reader.share_done();
                    return Some(Work::Records { origin: Arc::clone(origin), chunk, reached: *offset + done as u64 });
                }
                Ok(Some(Cut::OverLimit { line })) => {
                    if self.dealer.as_mut().is_none_or(Dealer::takes_next) {
                        return Some(Work::Tell(origin.rejection(line, origin.layout.over_limit())));
                    }
                }
                Ok(None) => self.current = None,
                Err(error) => {
                    let fault = Fault { file: origin.name.clone(), line: Some(reader.line()), error: error.into() };
                    self.current = None;
                    self.texts.note_failure();
                    return Some(Work::Tell(Item::Failed(fault)));
                }
            }
        }
    }
}

impl Supply {
    pub fn new(job: Arc<Job>, inputs: Vec<Input>) -> Supply {
        let texts = Texts::new(inputs, job.scan.input, job.scan.given());
        Supply { dealer: job.scan.shard.map(Dealer::new), job, texts, current: None }
    }

    /// Makes it the current text, and returns what there is to say about it.
    fn begin(&mut self, Text { name, mut layout, reader, offset }: Text) -> Option<Item> {
        let scan = &self.job.scan;
        let judges_moves = |word| matches!(word, Word::Tag(Tag::Dropped) | Word::Blunder | Word::Missed);
        let note = |note| Some(Item::Note(Some(name.clone()), note));
        let item = match &mut layout {
            _ if self.job.output == ScanFormat::Practice => None,
            Layout::Csv(columns) if columns.is_puzzles && !scan.replays() => note(Note::PuzzlesNotReplayed),
            Layout::JsonLines if !scan.replays() && starts_with_puzzle(&reader) => note(Note::PuzzlesNotReplayed),
            Layout::Csv(columns) if columns.moves.is_none() && scan.replays() && scan.ply != Some(Ply::Last) => {
                note(Note::NoMoves)
            }
            Layout::Csv(columns) if columns.moves.is_some() && !scan.replays() && scan.words().any(judges_moves) => {
                note(Note::MovesNotReplayed)
            }
            Layout::Pgn { with_gap } if matches!(self.job.output, ScanFormat::Original | ScanFormat::Everything) => {
                *with_gap = true;
                Some(Item::OtherGames)
            }
            _ => None,
        };
        self.current = Some((Arc::new(InputFile { name, layout }), reader, offset));
        item
    }

    /// So that a chunk's output seldom fills a batch, which would make its thread wait.
    fn chunk_size(&self) -> usize {
        match self.job.output {
            // One record at a time, so that all threads have work to the end.
            _ if self.job.searches() => 1,
            ScanFormat::Games | ScanFormat::Practice | ScanFormat::Everything => 1,
            ScanFormat::Json if self.job.scan.fields.is_empty() => 8 * 1024,
            ScanFormat::Text | ScanFormat::Svg | ScanFormat::Worksheet | ScanFormat::Link => 8 * 1024,
            ScanFormat::Csv | ScanFormat::Json => 64 * 1024,
            ScanFormat::Line | ScanFormat::Original | ScanFormat::Count => 256 * 1024,
        }
    }
}

fn starts_with_puzzle(reader: &RecordReader) -> bool {
    let line = decoded(lines::first(lines::trim(reader.window(lines::LONGEST).0)));
    JsonRecord::read(&line)
        .is_ok_and(|object| object.text(row::PUZZLE_ID).is_some() && object.text(row::MOVES).is_some())
}
