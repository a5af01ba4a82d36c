//! Cuts a stream into chunks of whole records, in bounded memory, without waiting for more than it needs.

use std::io;

use super::layout::Layout;
use crate::scan::sources::decode::{self, Stream};
use crate::text::lines::{self, unterminated};

pub(crate) const READ_SIZE: usize = 256 * 1024;
/// How far past a limit the reader looks, to see a record end or the next one start.
const LOOKAHEAD: usize = 1024;

/// Whole records, one after the other.
#[derive(Default)]
pub(crate) struct Chunk {
    bytes: Vec<u8>,
    /// The length of each record, and the number of its first line.
    records: Vec<(usize, usize)>,
}

impl Chunk {
    /// For records that are runs of lines: each line with its number.
    pub fn lines(&self) -> impl Iterator<Item = (&[u8], usize)> {
        self.records().flat_map(|(run, first)| lines::split(run, true).zip(first..))
    }

    pub fn push(&mut self, record: &[u8], line: usize) {
        self.bytes.extend(record);
        self.records.push((record.len(), line));
    }

    pub fn records(&self) -> impl Iterator<Item = (&[u8], usize)> {
        let mut rest = &self.bytes[..];
        self.records.iter().map_while(move |&(length, line)| Some((rest.split_off(..length)?, line)))
    }
}

pub(crate) enum Cut {
    Chunk(Chunk),
    OverLimit { line: usize },
}

pub(crate) struct RecordReader {
    stream: Stream,
    buffer: Vec<u8>,
    /// What has been read and not yet handed out.
    start: usize,
    end: usize,
    line: usize,
    bytes_read: u64,
    is_end: bool,
    /// A failed read is told after the good part.
    failure: Option<io::Error>,
    is_inside_refused_record: bool,
    /// How many unread bytes make it worth looking for the end of a long record again.
    retry_at: usize,
}

impl RecordReader {
    pub fn open(stream: Stream) -> io::Result<RecordReader> {
        Ok(RecordReader {
            stream: decode::open(stream)?,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            line: 1,
            bytes_read: 0,
            is_end: false,
            failure: None,
            is_inside_refused_record: false,
            retry_at: 0,
        })
    }

    /// Up to `most` unread bytes, and whether no more will be shown.
    pub fn window(&self, most: usize) -> (&[u8], bool) {
        let unread = &self.buffer[self.start..self.end];
        // Whether this is a bare CR or half of a CRLF, the next byte will tell.
        let unread = unread.strip_suffix(b"\r").filter(|_| !self.is_end).unwrap_or(unread);
        let length = unread.len().min(most);
        let length = length + usize::from(length > 0 && unread[length - 1..].starts_with(b"\r\n"));
        (&unread[..length], self.is_end || length >= most)
    }

    /// All that has not been handed out.
    pub fn into_rest(self) -> Stream {
        Box::new(io::Read::chain(io::Cursor::new(self.buffer[self.start..self.end].to_vec()), self.stream))
    }

    pub fn skip(&mut self, length: usize) {
        self.line += lines::count_breaks(&self.buffer[self.start..][..length]);
        self.start += length;
    }

    /// One read, of whatever has arrived.
    pub fn fill(&mut self) {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        self.buffer.resize(self.buffer.len().max(self.end + READ_SIZE), 0);
        match self.stream.read(&mut self.buffer[self.end..][..READ_SIZE]) {
            Ok(0) => self.is_end = true,
            Ok(count) => (self.end, self.bytes_read) = (self.end + count, self.bytes_read + count as u64),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                // Half a FEN can be a FEN, so the broken line is dropped.
                self.end = memchr::memrchr2(b'\n', b'\r', &self.buffer[..self.end]).map_or(0, |at| at + 1);
                (self.is_end, self.failure) = (true, Some(error));
            }
        }
    }

    /// The number of the line that comes next.
    pub fn line(&self) -> usize {
        self.line
    }

    /// How much of what has been read has been handed out, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        1.0 - (self.end - self.start) as f64 / self.bytes_read.max(1) as f64
    }

    /// The records at hand, up to about `size` bytes of them. Reads only if there are none.
    pub fn next(&mut self, layout: &Layout, size: usize) -> io::Result<Option<Cut>> {
        loop {
            if self.is_inside_refused_record {
                self.skip_to_next_record(layout);
            }
            if let Some(piece) = self.cut(layout, size) {
                return Ok(Some(piece));
            }
            if self.is_end {
                return self.failure.take().map_or(Ok(None), Err);
            }
            self.fill();
        }
    }

    fn cut(&mut self, layout: &Layout, size: usize) -> Option<Cut> {
        let (first, limit) = (self.start, layout.limit());
        let mut records = Vec::new();
        // Reading a long game again for each few bytes that arrive would take quadratic time.
        if (lines::LONGEST..self.retry_at.min(limit + LOOKAHEAD)).contains(&(self.end - first)) && !self.is_end {
            return None;
        }
        while self.start - first < size {
            let (text, is_all) = self.window(limit + LOOKAHEAD);
            let wanted = size - (self.start - first);
            let Some(length) = (!text.is_empty()).then(|| layout.record_length(text, is_all, wanted)).flatten() else {
                self.retry_at = 2 * text.len();
                break;
            };
            let record = &text[..length];
            if length > limit && unterminated(record).len() > limit {
                return records.is_empty().then(|| self.refuse(length)).or_else(|| Some(self.chunk(first, records)));
            }
            let lines = lines::count_breaks(record);
            records.push((length, self.line));
            (self.start, self.line) = (self.start + length, self.line + lines);
            self.retry_at = 0;
            // Whatever game follows a run of them is most likely cut off.
            if matches!(layout, Layout::Pgn { .. }) && 2 * length > size {
                break;
            }
        }
        (!records.is_empty()).then(|| self.chunk(first, records))
    }

    fn chunk(&self, first: usize, records: Vec<(usize, usize)>) -> Cut {
        Cut::Chunk(Chunk { bytes: self.buffer[first..self.start].to_vec(), records })
    }

    /// Leaves the record's last line ending, so that the line after it is seen to start.
    fn refuse(&mut self, length: usize) -> Cut {
        let line = self.line;
        self.skip(unterminated(&self.buffer[self.start..][..length]).len());
        self.is_inside_refused_record = true;
        Cut::OverLimit { line }
    }

    fn skip_to_next_record(&mut self, layout: &Layout) {
        loop {
            let (text, _) = self.window(usize::MAX);
            match lines::first_length(text) {
                Some(length) if layout.resumes_at(&text[length..]) => {
                    self.skip(length);
                    break;
                }
                Some(length) if self.is_end || text.len() - length >= LOOKAHEAD => self.skip(length),
                Some(_) => self.fill(),
                None => {
                    self.skip(text.len());
                    if self.is_end {
                        break;
                    }
                    self.fill();
                }
            }
        }
        self.is_inside_refused_record = false;
    }
}
