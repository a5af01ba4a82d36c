//! CSV: finds the columns, and the end of a row.

use super::cells::Cells;
use super::row;
use crate::notation::Given;
use crate::notation::fen::{self, has_ranks};
use crate::notation::moves::move_syntax;
use crate::text::decoded;
use crate::text::lines;

const DELIMITERS: [u8; 3] = *b",;\t";

/// Lichess's files of puzzles had no header at first, and a part that is cut from one has none.
const PUZZLE_HEADER: &[u8] = b"PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";

/// Where a file keeps what.
#[derive(Clone)]
pub(crate) struct CsvColumns {
    delimiter: u8,
    pub names: Vec<String>,
    pub fen: usize,
    /// The columns of the fields that follow a FEN's placement, for where its own cell has only that.
    pub fen_fields: [Option<usize>; 5],
    pub id: Option<usize>,
    pub moves: Option<usize>,
    /// The header line, byte for byte.
    pub header: Option<Vec<u8>>,
    pub is_puzzles: bool,
}

impl CsvColumns {
    /// The columns, if `line` is a header that names FEN or a row that holds one, and the length of
    /// what comes before the first row.
    pub fn find(above: &[&[u8]], line: &[u8], given: Given) -> Option<(CsvColumns, usize)> {
        let opening = has_odd_quotes(line).then(|| above.iter().rposition(|line| has_odd_quotes(line))).flatten();
        // The line may end a quoted cell that began above it.
        let as_end = |at| CsvColumns::find_in_row(&above[..at], &[&above[at..].concat(), line].concat(), given);
        opening.and_then(as_end).or_else(|| CsvColumns::find_in_row(above, line, given))
    }

    fn find_in_row(above: &[&[u8]], line: &[u8], given: Given) -> Option<(CsvColumns, usize)> {
        let present = DELIMITERS.into_iter().filter(|delimiter| line.contains(delimiter) || *delimiter == b',');
        let mut splits: Vec<Cells> = present.map(|delimiter| Cells::of(line, delimiter)).collect();
        splits.sort_by_key(|fields| std::cmp::Reverse(fields.len()));

        if let Some((names, fen)) = splits.iter().find_map(|names| Some((names, names.column(row::FEN)?))) {
            return Some((CsvColumns::under_header(names, line, fen), above.concat().len() + line.len()));
        }
        let holds_fen =
            |field: &[u8]| field.contains(&b'/') && fen::read(field, given).is_ok_and(|it| it.operations.is_empty());
        let (row, fen) = splits.iter().find_map(|row| Some((row, row.iter().position(holds_fen)?)))?;
        // From a header or a bad FEN on, lines are records, and not titles to be passed over in silence.
        let mut length = 0;
        for line in above {
            let fields = Cells::of(line, row.delimiter);
            if fields.get(fen).is_some_and(has_ranks) {
                break;
            }
            length += line.len();
            // A spreadsheet pads a title with empty cells.
            let is_named = |column| fields.get(column).is_some_and(|name| !name.is_empty());
            let is_header = fields.len() == row.len() && row.len() > 1 && is_named(fen) && is_named(row.len() - 1);
            if is_header && !is_comment(line) {
                return Some((CsvColumns::under_header(&fields, line, fen), length));
            }
        }
        Some((CsvColumns::without_header(row, fen), length))
    }

    fn under_header(names: &Cells, line: &[u8], fen: usize) -> CsvColumns {
        CsvColumns {
            delimiter: names.delimiter,
            names: names.iter().map(|name| decoded(name).into_owned()).collect(),
            fen,
            fen_fields: row::FEN_FIELDS.map(|field| names.column(field)),
            id: names.column(row::ID),
            moves: names.column(row::MOVES),
            header: Some(line.to_vec()),
            is_puzzles: names.column(row::PUZZLE_ID).is_some(),
        }
    }

    fn without_header(row: &Cells, fen: usize) -> CsvColumns {
        let cell = |column| row.get(column).unwrap_or_default();
        let is_number = |cell: &[u8]| !cell.is_empty() && cell.iter().all(u8::is_ascii_digit);
        let has_moves = move_syntax::split(cell(fen + 1)).next().is_some_and(move_syntax::looks_like);
        let is_puzzle_id = cell(0).len() == 5 && cell(0).iter().all(u8::is_ascii_alphanumeric);
        if is_puzzle_id && fen == 1 && has_moves && is_number(cell(3)) {
            let named = CsvColumns::under_header(&Cells::of(PUZZLE_HEADER, b','), b"", fen);
            return CsvColumns { delimiter: row.delimiter, header: None, ..named };
        }
        let fits = |(index, cell): &(usize, &[u8])| match index {
            0 => row::turn_letter(cell).is_some(),
            1 => !cell.is_empty() && cell.iter().all(|byte| b"KQkq-".contains(byte)),
            2 => matches!(cell, [b'-'] | [b'a'..=b'h', b'3' | b'6']),
            _ => is_number(cell),
        };
        let fields = row.iter().skip(fen + 1).enumerate().take_while(fits).count();
        CsvColumns {
            delimiter: row.delimiter,
            names: Vec::new(),
            fen,
            fen_fields: std::array::from_fn(|index| {
                (index < fields && row::is_bare(cell(fen))).then_some(fen + 1 + index)
            }),
            id: None,
            moves: has_moves.then_some(fen + 1),
            header: None,
            is_puzzles: false,
        }
    }

    pub fn has_split_fen(&self) -> bool {
        self.fen_fields[0].is_some()
    }

    /// Whether a record is blank, a comment or the header again.
    pub fn is_no_row(&self, record: &[u8]) -> bool {
        let record = lines::trim(record);
        record.iter().all(|&byte| byte <= b' ' || byte == b'"' || byte == self.delimiter)
            || self.header.as_deref().map(lines::trim) == Some(record)
            || (is_comment(record) && !Cells::of(record, self.delimiter).get(self.fen).is_some_and(has_ranks))
    }

    pub fn cells(&self) -> Cells {
        Cells::new(self.delimiter)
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
            if !has_odd_quotes(line) && Cells::of(line, self.delimiter).get(self.fen).is_some_and(has_ranks) {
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

fn has_odd_quotes(line: &[u8]) -> bool {
    !memchr::memchr_iter(b'"', line).count().is_multiple_of(2)
}

/// A spreadsheet's `#N/A` is no comment.
pub(crate) fn is_comment(line: &[u8]) -> bool {
    matches!(lines::trim(line), [b'#'] | [b'#', b' ' | b'#' | b'a'..=b'z', ..])
}
