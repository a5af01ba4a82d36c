//! The texts of the inputs, one after the other. A zip archive has one for each member.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::decode::{self, Stream};
use super::folders::{Claim, Inputs};
use super::input::Input;
use super::monthly::{self, MonthlyGames};
use super::zip::{self, Archive};
use super::{foreign, sniff};
use crate::notation::Given;
use crate::scan::Fault;
use crate::scan::formats::layout::{InputFormat, Layout};
use crate::scan::formats::reader::RecordReader;
use crate::text::{Error, ErrorKind, Result, lines};

/// A text whose format is known, at its first record.
pub(crate) struct Text {
    pub name: String,
    pub layout: Layout,
    pub reader: RecordReader,
    /// How many stored bytes had been read before it.
    pub offset: u64,
}

pub(crate) struct Texts {
    inputs: Inputs,
    /// That of the input which is being read.
    claim: Claim,
    format: Option<InputFormat>,
    given: Given,
    archive: Option<OpenArchive>,
    stored_bytes: Arc<AtomicU64>,
}

struct OpenArchive {
    name: String,
    archive: Archive,
    has_text: bool,
    /// Reading the last member failed, and that has been told.
    is_damaged: bool,
}

impl Iterator for Texts {
    type Item = std::result::Result<Text, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (name, outcome) = match self.archive.take() {
                Some(archive) => self.open_member(archive),
                None => match self.inputs.next()? {
                    Ok((input, claim)) => {
                        self.claim = claim;
                        (input.name.clone(), self.open_input(input))
                    }
                    Err(fault) => return Some(Err(fault)),
                },
            };
            match outcome.transpose() {
                Some(outcome) if self.claim == Claim::ByContent && is_of_other_kind(&outcome, self.given) => {
                    self.inputs.passed_over += 1;
                }
                Some(outcome) => return Some(outcome.map_err(|error| Fault { file: name, line: None, error })),
                None => {}
            }
        }
    }
}

impl Texts {
    pub fn new(inputs: Vec<Input>, format: Option<InputFormat>, given: Given) -> Texts {
        Texts {
            inputs: Inputs::new(inputs),
            claim: Claim::Sure,
            format,
            given,
            archive: None,
            stored_bytes: Arc::default(),
        }
    }

    /// How many bytes have been read of all inputs, as they are stored.
    pub fn stored_bytes(&self) -> u64 {
        self.stored_bytes.load(Ordering::Relaxed)
    }

    /// How many files in folders have been of other kinds, since this was last asked.
    pub fn take_passed_over(&mut self) -> usize {
        std::mem::take(&mut self.inputs.passed_over)
    }

    /// So that damage to an archive is told once.
    pub fn note_failure(&mut self) {
        self.archive.iter_mut().for_each(|archive| archive.is_damaged = true);
    }

    fn open_input(&mut self, input: Input) -> Result<Option<Text>> {
        let (name, offset) = (input.name.clone(), self.stored_bytes());
        let (head, stream) = decode::peek(Box::new(Counted(input.open()?, Arc::clone(&self.stored_bytes))))?;
        if !zip::STARTS.contains(&&head[..]) {
            return self.open_text(name, stream, offset).map(Some);
        }
        self.archive = Some(OpenArchive { name, archive: Archive::new(stream), has_text: false, is_damaged: false });
        Ok(None)
    }

    /// The name to tell a fault by, and the next member if it is text. The archive stays open unless it has ended.
    fn open_member(&mut self, mut open: OpenArchive) -> (String, Result<Option<Text>>) {
        let offset = self.stored_bytes();
        let (member, stream) = match open.archive.next_member() {
            Ok(Some((member, _))) if foreign::is_part_of_office_file(&member) => {
                return (open.name, Err(foreign::office_file()));
            }
            Ok(Some(member)) => member,
            Ok(None) if !open.has_text => {
                return (open.name, Err(Error::new(ErrorKind::Binary, "This zip archive holds no text.")));
            }
            Err(error) if !open.is_damaged => return (open.name, Err(decode::in_plain_words(error).into())),
            Ok(None) | Err(_) => return (open.name, Ok(None)),
        };
        let name = format!("{}/{member}", open.name);
        // Folders, and what a file manager hides in them.
        let is_content = !member.rsplit('/').next().is_some_and(|last| last.is_empty() || last.starts_with('.'));
        let outcome = match is_content.then(|| self.open_text(name.clone(), stream, offset)).transpose() {
            Err(error) if error.kind() == ErrorKind::Binary && !member.to_lowercase().ends_with(".zip") => Ok(None),
            outcome => outcome,
        };
        open.has_text |= !matches!(outcome, Ok(None));
        open.is_damaged = outcome.is_err();
        self.archive = Some(open);
        (name, outcome)
    }

    fn open_text(&self, name: String, stream: Stream, offset: u64) -> Result<Text> {
        let mut reader = RecordReader::open(stream)?;
        let layout = sniff::layout(&mut reader, self.format, self.given);
        if monthly::is_archive(reader.window(lines::LONGEST).0) {
            let mut reader = RecordReader::open(Box::new(MonthlyGames::new(reader.into_rest())))?;
            let layout = sniff::layout(&mut reader, Some(InputFormat::Pgn), self.given)?;
            return Ok(Text { layout, name, reader, offset });
        }
        Ok(Text { layout: layout?, name, reader, offset })
    }
}

/// Whether a text shows no game and no position at its start. One that cannot be read at all may hold either.
fn is_of_other_kind(outcome: &Result<Text>, given: Given) -> bool {
    match outcome {
        Ok(text) => !sniff::shows_chess(&text.layout, text.reader.window(lines::LONGEST).0, given),
        Err(error) => {
            error.kind() == ErrorKind::Binary || (error.kind() == ErrorKind::Format && error.hint().is_some())
        }
    }
}

struct Counted(Stream, Arc<AtomicU64>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}
