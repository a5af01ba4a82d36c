//! Splits a row of CSV into its cells.

use std::ops::Range;

use super::row;
use crate::text::lines::{self, unterminated};

/// The cells of one row, in buffers that serve for the next row too.
pub(crate) struct Cells {
    pub delimiter: u8,
    /// Built when a row first has a quote, since that takes as long as reading many rows.
    unquoter: Option<Box<csv_core::Reader>>,
    bytes: Vec<u8>,
    ranges: Vec<Range<usize>>,
}

impl Cells {
    pub fn new(delimiter: u8) -> Cells {
        Cells { delimiter, unquoter: None, bytes: Vec::new(), ranges: Vec::new() }
    }

    pub fn of(row: &[u8], delimiter: u8) -> Cells {
        let mut fields = Cells::new(delimiter);
        fields.read(row);
        fields
    }

    pub fn read(&mut self, row: &[u8]) {
        let mut row = unterminated(row);
        self.bytes.clear();
        self.bytes.extend(row);
        self.ranges.clear();
        let mut start = 0;
        if !row.contains(&b'"') {
            for end in memchr::memchr_iter(self.delimiter, row).chain([row.len()]) {
                self.ranges.push(std::mem::replace(&mut start, end + 1)..end);
            }
            return;
        }
        let build = || Box::new(csv_core::ReaderBuilder::new().delimiter(self.delimiter).build());
        let unquoter = self.unquoter.get_or_insert_with(build);
        unquoter.reset();
        let mut end = 0;
        loop {
            let (result, consumed, written) = unquoter.read_field(row, &mut self.bytes[end..]);
            (row, end) = (&row[consumed..], end + written);
            match result {
                csv_core::ReadFieldResult::InputEmpty => {}
                csv_core::ReadFieldResult::Field { .. } => self.ranges.push(std::mem::replace(&mut start, end)..end),
                csv_core::ReadFieldResult::OutputFull | csv_core::ReadFieldResult::End => return,
            }
        }
    }

    pub fn len(&self) -> usize {
        self.ranges.len()
    }

    pub fn get(&self, column: usize) -> Option<&[u8]> {
        let field = lines::trim(&self.bytes[self.ranges.get(column)?.clone()]);
        // After `, ` a quote is no quote to a strict reader.
        Some(if let [b'"', inner @ .., b'"'] = field { inner } else { field })
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len()).filter_map(|column| self.get(column))
    }

    pub fn column(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| self.iter().position(|field| row::is_named(field, name)))
    }
}
