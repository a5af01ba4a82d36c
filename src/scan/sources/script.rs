//! The lines of a script, decoded and bounded as those of a scanned file are.

use std::io;

use super::decode::Stream;
use super::sniff;
use crate::scan::formats::layout::Layout;
use crate::scan::formats::reader::{Cut, READ_SIZE, RecordReader};
use crate::text::Result;
use crate::text::decoded;
use crate::text::lines::{self, unterminated};

pub(crate) struct ScriptLines(RecordReader);

impl ScriptLines {
    pub fn open(stream: Stream) -> io::Result<ScriptLines> {
        let mut reader = RecordReader::open(stream)?;
        sniff::refuse_known_binary(&mut reader).map_err(io::Error::other)?;
        Ok(ScriptLines(reader))
    }

    /// The numbered lines that have arrived; none at the end of the input.
    pub fn at_hand(&mut self) -> io::Result<Vec<(usize, Result<String>)>> {
        let text = |line: &[u8]| Ok(decoded(unterminated(line)).into_owned());
        Ok(match self.0.next(&Layout::Lines, READ_SIZE)? {
            Some(Cut::Chunk(chunk)) => chunk.lines().map(|(line, number)| (number, text(line))).collect(),
            Some(Cut::OverLimit { line }) => vec![(line, Err(lines::too_long("line")))],
            None => Vec::new(),
        })
    }
}
