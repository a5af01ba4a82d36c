//! The texts of the inputs, one after the other. A zip archive has one for each member.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::decode::{self, Stream};
use super::input::Input;
use super::zip::{self, Archive};
use super::{foreign, sniff};
use crate::notation::Given;
use crate::scan::Fault;
use crate::scan::formats::layout::{InputFormat, Layout};
use crate::scan::formats::reader::RecordReader;
use crate::text::{Error, ErrorKind, Result};

/// A text whose format is known, at its first record.
pub(crate) struct Text {
    pub name: String,
    pub layout: Layout,
    pub reader: RecordReader,
    /// How many stored bytes had been read before it.
    pub offset: u64,
}

pub(crate) struct Texts {
    inputs: VecDeque<Input>,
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
                None => {
                    let input = self.inputs.pop_front()?;
                    (input.name.clone(), self.open_input(input))
                }
            };
            if let Some(outcome) = outcome.transpose() {
                return Some(outcome.map_err(|error| Fault { file: name, line: None, error }));
            }
        }
    }
}

impl Texts {
    pub fn new(inputs: Vec<Input>, format: Option<InputFormat>, given: Given) -> Texts {
        Texts { inputs: inputs.into(), format, given, archive: None, stored_bytes: Arc::default() }
    }

    /// How many bytes have been read of all inputs, as they are stored.
    pub fn stored_bytes(&self) -> u64 {
        self.stored_bytes.load(Ordering::Relaxed)
    }

    /// So that damage to an archive is told once.
    pub fn note_failure(&mut self) {
        self.archive.iter_mut().for_each(|archive| archive.is_damaged = true);
    }

    fn open_input(&mut self, input: Input) -> Result<Option<Text>> {
        let (name, offset) = (input.name.clone(), self.stored_bytes());
        let (head, stream) = decode::peek(Box::new(Counted(input.open()?, Arc::clone(&self.stored_bytes))))?;
        if head != zip::MEMBER && head != zip::END_OF_DIRECTORY {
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
            Err(error) if error.kind() == ErrorKind::Binary => Ok(None),
            outcome => outcome,
        };
        open.has_text |= !matches!(outcome, Ok(None));
        open.is_damaged = outcome.is_err();
        self.archive = Some(open);
        (name, outcome)
    }

    fn open_text(&self, name: String, stream: Stream, offset: u64) -> Result<Text> {
        let mut reader = RecordReader::open(stream)?;
        Ok(Text { layout: sniff::layout(&mut reader, self.format, self.given)?, name, reader, offset })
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
