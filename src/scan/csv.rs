//! CSV: finds the columns, the end of a row, and its fields.

use std::ops::Range;

use super::reader::unterminated;
use crate::notation::fen::has_ranks;
use crate::notation::{Given, fen, lines, move_syntax};

const DELIMITERS: [u8; 3] = *b",;\t";

/// Where a file keeps what.
#[derive(Clone)]
pub(super) struct Columns {
    delimiter: u8,
    pub fen: usize,
    pub id: Option<usize>,
    pub moves: Option<usize>,
    /// The header line, byte for byte.
    pub header: Option<Vec<u8>>,
    pub is_puzzles: bool,
}

impl Columns {
    /// The columns, if `line` is a header that names FEN or a row that holds one, and the length of
    /// what comes before the first row.
    pub fn find(above: &[&[u8]], line: &[u8], given: Given) -> Option<(Columns, usize)> {
        let present = DELIMITERS.into_iter().filter(|delimiter| line.contains(delimiter) || *delimiter == b',');
        let mut splits: Vec<Fields> = present.map(|delimiter| Fields::of(line, delimiter)).collect();
        splits.sort_by_key(|fields| std::cmp::Reverse(fields.len()));

        if let Some((names, fen)) = splits.iter().find_map(|names| Some((names, names.column(&["fen"])?))) {
            return Some((Columns::under_header(names, line, fen), above.concat().len() + line.len()));
        }
        let holds_fen =
            |field: &[u8]| field.contains(&b'/') && fen::read(field, given).is_ok_and(|it| it.operations.is_empty());
        let (row, fen) = splits.iter().find_map(|row| Some((row, row.iter().position(holds_fen)?)))?;
        // From a header or a bad FEN on, lines are records, and not titles to be passed over in silence.
        let mut length = 0;
        for line in above {
            let fields = Fields::of(line, row.delimiter);
            if fields.get(fen).is_some_and(has_ranks) {
                break;
            }
            length += line.len();
            // A spreadsheet pads a title with empty cells.
            let is_named = |column| fields.get(column).is_some_and(|name| !name.is_empty());
            let is_header = fields.len() == row.len() && row.len() > 1 && is_named(fen) && is_named(row.len() - 1);
            if is_header && !is_comment(line) {
                return Some((Columns::under_header(&fields, line, fen), length));
            }
        }
        let starts_with_move = |field| move_syntax::split(field).next().is_some_and(move_syntax::looks_like);
        let moves = row.get(fen + 1).is_some_and(starts_with_move).then_some(fen + 1);
        Some((Columns { delimiter: row.delimiter, fen, id: None, moves, header: None, is_puzzles: false }, length))
    }

    fn under_header(names: &Fields, line: &[u8], fen: usize) -> Columns {
        Columns {
            delimiter: names.delimiter,
            fen,
            id: names.column(&["id", "puzzleid"]),
            moves: names.column(&["moves"]),
            header: Some(line.to_vec()),
            is_puzzles: names.column(&["puzzleid"]).is_some(),
        }
    }

    pub fn fields(&self) -> Fields {
        Fields::new(self.delimiter)
    }

    /// A quoted field may span lines. One that is never closed ends with its own line, so that it
    /// swallows no other row.
    pub fn record_length(&self, text: &[u8], is_end: bool) -> Option<usize> {
        let mut lines = lines::split(text, is_end);
        let first = lines.next()?;
        if self.quoting_after(first, Quoting::Outside) != Quoting::Inside {
            return Some(first.len());
        }
        let mut length = first.len();
        for line in lines {
            let is_balanced = memchr::memchr_iter(b'"', line).count().is_multiple_of(2);
            if is_balanced && Fields::of(line, self.delimiter).get(self.fen).is_some_and(has_ranks) {
                return Some(first.len());
            }
            length += line.len();
            match self.quoting_after(line, Quoting::Inside) {
                Quoting::Inside => {}
                Quoting::Outside => return Some(length),
                Quoting::Broken => return Some(first.len()),
            }
        }
        is_end.then_some(first.len())
    }

    pub fn has_unclosed_quote(&self, record: &[u8]) -> bool {
        self.quoting_after(record, Quoting::Outside) == Quoting::Inside
    }

    fn quoting_after(&self, line: &[u8], mut quoting: Quoting) -> Quoting {
        let mut quotes = memchr::memchr_iter(b'"', line);
        while let Some(at) = quotes.next() {
            quoting = match (quoting, line.get(at + 1)) {
                (Quoting::Inside, Some(b'"')) => quotes.next().map_or(quoting, |_| Quoting::Inside),
                (Quoting::Inside, Some(&next)) if next != self.delimiter && next > b' ' => return Quoting::Broken,
                (Quoting::Inside, _) => Quoting::Outside,
                _ if at == 0 || line[at - 1] == self.delimiter => Quoting::Inside,
                _ => quoting,
            };
        }
        quoting
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quoting {
    Outside,
    Inside,
    /// A closing quote with more of the field after it.
    Broken,
}

/// A spreadsheet's `#N/A` is no comment.
pub(super) fn is_comment(line: &[u8]) -> bool {
    matches!(lines::trim(line), [b'#'] | [b'#', b' ' | b'#' | b'a'..=b'z', ..])
}

/// A cell of moves as PGN. It may be written as a list of a programming language or a database: `{e2e4,e7e5}`.
pub(super) fn as_movetext(cell: &[u8]) -> Vec<u8> {
    let list = match cell {
        [b'{' | b'[' | b'(', inner @ .., b'}' | b']' | b')'] if !inner.iter().any(|byte| b"{[(".contains(byte)) => {
            inner
        }
        _ => cell,
    };
    list.iter().map(|&byte| if b";|'\"".contains(&byte) { b' ' } else { byte }).collect()
}

/// The fields of one row, in buffers that serve for the next row too.
pub(super) struct Fields {
    delimiter: u8,
    /// Built when a row first has a quote, since that takes as long as reading many rows.
    unquoter: Option<Box<csv_core::Reader>>,
    bytes: Vec<u8>,
    ranges: Vec<Range<usize>>,
}

impl Fields {
    fn new(delimiter: u8) -> Fields {
        Fields { delimiter, unquoter: None, bytes: Vec::new(), ranges: Vec::new() }
    }

    fn of(row: &[u8], delimiter: u8) -> Fields {
        let mut fields = Fields::new(delimiter);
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

    fn len(&self) -> usize {
        self.ranges.len()
    }

    pub fn get(&self, column: usize) -> Option<&[u8]> {
        let field = lines::trim(&self.bytes[self.ranges.get(column)?.clone()]);
        // After `, ` a quote is no quote to a strict reader.
        Some(if let [b'"', inner @ .., b'"'] = field { inner } else { field })
    }

    fn iter(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len()).filter_map(|column| self.get(column))
    }

    pub fn are_blank(&self) -> bool {
        self.iter().all(<[u8]>::is_empty)
    }

    /// Case, spaces and underscores in a header do not count.
    fn column(&self, names: &[&str]) -> Option<usize> {
        self.iter().position(|field| {
            let bare = field.iter().filter(|byte| !b" _#".contains(byte)).map(u8::to_ascii_lowercase);
            names.iter().any(|name| bare.clone().eq(name.bytes()))
        })
    }
}
