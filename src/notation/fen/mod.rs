//! A line of FEN: from the placement alone to six fields, with EPD operations, a label or `moves` after them.

pub(crate) mod epd;
pub(crate) mod fields;
pub(crate) mod pasted;
mod placement;

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use super::moves::{move_syntax, move_text};
use super::{Given, START, symbols};
use crate::board::{Color, Pieces, Size, Small, Square};
use crate::rules::{Core, Position, ProblemKind, Setup, with_core};
use crate::text::{Error, ErrorKind, Result, quoted};
use fields::after_moves_word;
use placement::ends_field;

/// All that one line of FEN or EPD says.
pub(crate) struct FenLine<'a> {
    pub position: Position,
    /// What follows the fields, unless that was `moves`.
    pub operations: Cow<'a, [u8]>,
}

/// Whether a line is meant as a FEN, be it a good one or not.
pub(crate) fn looks_like(line: &str, size: Option<Size>) -> bool {
    let Ok(unwrapped) = pasted::unwrap(line) else { return true };
    let mut words = unwrapped.fen.split_whitespace();
    let Some(first) = words.next() else { return false };
    let is_one_rank = first.bytes().all(|byte| byte.is_ascii_digit() || symbols::piece_of_letter(byte).is_some())
        && match (words.next(), words.next()) {
            (Some("w"), _) | (Some("b"), Some("-")) => true,
            // `Kb1` and `q1p1` are moves, unless they fill the rank.
            (None, _) => size.filter(|size| size.height() == 1).is_some_and(|size| {
                let is_move = move_syntax::parse(first.as_bytes(), size.width()).is_some();
                first.contains(char::is_numeric)
                    && (!is_move || placement::read_any(first.as_bytes(), Some(size)).is_ok())
            }),
            _ => false,
        };
    first.contains('/') || is_one_rank
}

/// More slashes than a date has, and no URL.
pub(crate) fn has_ranks(text: &[u8]) -> bool {
    let first_word = text.split(|&byte| ends_field(byte)).next().unwrap_or_default();
    memchr::memchr_iter(b'/', first_word).count() > 2 && !first_word.contains(&b':')
}

/// Reads a FEN, also as it is pasted from elsewhere.
#[inline(always)]
pub(crate) fn read(text: &[u8], given: Given) -> Result<FenLine<'_>> {
    match read_usual(text, given) {
        Some((pieces, setup, operations)) => {
            Ok(FenLine { position: Core::new(pieces, &setup).into(), operations: operations.into() })
        }
        None => read_unusual(text, given),
    }
}

/// The parts of a good 8×8 FEN, and its operations. Each `Result` that a whole position passes through copies it.
#[inline(always)]
pub(crate) fn read_usual(text: &[u8], given: Given) -> Option<(Pieces<Small>, Setup, &[u8])> {
    if given.turn.is_some() || given.size.is_some_and(|size| size != Size::STANDARD) {
        return None;
    }
    let (pieces, rest) = placement::read_standard(text)?;
    let (setup, operations) = fields::read(rest, Size::STANDARD).ok()?;
    (operations.is_empty() || is_plainly_epd(operations)).then_some((pieces, setup, operations))
}

fn is_plainly_epd(rest: &[u8]) -> bool {
    rest.ends_with(b";") && !rest.contains(&b'/') && after_moves_word(rest).is_none()
}

pub(crate) fn read_unusual(text: &[u8], given: Given) -> Result<FenLine<'_>> {
    let as_it_stands = match read_fields(text, given) {
        Ok(fields) => return fields.finish(text),
        Err(error) if text.trim_ascii_end().ends_with(b"/") => {
            error.with_hint("It ends after a slash. If it was wrapped there, join its lines.".to_owned())
        }
        Err(error) => error,
    };
    let unwrapped = pasted::unwrap(&String::from_utf8_lossy(text))?;
    if unwrapped.fen.as_bytes() == text {
        return Err(as_it_stands);
    }
    let given = Given { size: unwrapped.size.or(given.size), ..given };
    let fields = read_fields(unwrapped.fen.as_bytes(), given).map_err(Error::without_span)?;
    // Unwrapping changes the start of a text and leaves its end, where the moves are.
    if let Some(start) = text.strip_suffix(fields.rest) {
        return PartialFen { rest: &text[start.len()..], ..fields }.finish(text);
    }
    let line = fields.finish(unwrapped.fen.as_bytes()).map_err(Error::without_span)?;
    Ok(FenLine { operations: line.operations.into_owned().into(), position: line.position })
}

/// A FEN as far as its fields go.
struct PartialFen<'a> {
    position: Position,
    /// A given turn moves first where the FEN has none, and otherwise has the last word.
    overruling_turn: Option<Color>,
    rest: &'a [u8],
}

fn read_fields(text: &[u8], given: Given) -> Result<PartialFen<'_>> {
    let invalid = |error: Error| error.within("Invalid FEN");
    let standard = placement::read_standard(text).filter(|_| given.size.is_none_or(|size| size == Size::STANDARD));
    let (board, rest) = match standard {
        Some((pieces, rest)) => (pieces.board().clone(), rest),
        None => placement::read_any(text, given.size).map_err(invalid)?,
    };
    let (mut setup, rest) = fields::read(rest, board.size()).map_err(|error| invalid(error.inside(rest, text)))?;
    let overruling_turn = given.turn.filter(|_| setup.turn.is_some());
    setup.turn = setup.turn.or(given.turn);
    Ok(PartialFen { position: Position::new(board, &setup), overruling_turn, rest })
}

impl<'a> PartialFen<'a> {
    /// Takes what follows the fields in the text.
    fn finish(mut self, text: &[u8]) -> Result<FenLine<'a>> {
        let operations = read_rest(&mut self.position, self.rest).map_err(|error| error.inside(self.rest, text))?;
        if let Some(turn) = self.overruling_turn {
            self.position.set_turn(turn);
        }
        Ok(FenLine { position: self.position, operations: operations.into() })
    }
}

/// Plays `moves`, or returns the operations or label. Moves without that word, and a second FEN, are neither.
fn read_rest<'a>(position: &mut Position, rest: &'a [u8]) -> Result<&'a [u8]> {
    if let Some(moves) = after_moves_word(rest) {
        for word in move_syntax::moves_in(moves) {
            position.advance(move_text::read(position, word).map_err(|error| error.inside(word, rest))?);
        }
        return Ok(&[]);
    }
    let mut words = move_syntax::moves_in(rest).peekable();
    if words.peek().is_some() && words.all(move_syntax::looks_like) {
        return Err(stray(rest));
    }
    match second_fen(rest, position.size()) {
        Some(fen) => {
            Err(Error::new(ErrorKind::SeveralPositions, "A second FEN follows on the same line.").inside(fen, rest))
        }
        None => Ok(rest),
    }
}

/// The error for words after the fields that mean nothing there.
pub(crate) fn stray(rest: &[u8]) -> Error {
    Error::new(ErrorKind::Fen, format!("Invalid FEN: {} follows its last field.", quoted(rest)))
        .with_hint("To play moves from it, put the word 'moves' before them.".to_owned())
}

/// A FEN that is an operand or in a comment is none.
fn second_fen(rest: &[u8], size: Size) -> Option<&[u8]> {
    memchr::memchr(b'/', rest).filter(|_| !rest.starts_with(b"#"))?;
    let has_operations = rest.contains(&b';') || rest.contains(&b'"');
    for operation in rest.split(|&byte| byte == b';') {
        let words = operation.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'/');
        let mut words = words.filter(|word| !word.is_empty()).take(if has_operations { 1 } else { usize::MAX });
        if let Some(fen) = words.find(|word| word.contains(&b'/') && placement::read_any(word, Some(size)).is_ok()) {
            return Some(fen);
        }
    }
    None
}

/// Six fields, with X-FEN castling, and an en passant square only if that capture is legal.
pub(crate) fn write(position: &Position, out: &mut Vec<u8>) {
    placement::write(position.board(), out);
    with_core!(position, |core| fields::write(core, out));
}

pub(crate) fn of(position: &Position) -> String {
    let mut fen = Vec::with_capacity(START.len() * 2);
    write(position, &mut fen);
    String::from_utf8(fen).expect("a FEN is ASCII")
}

impl Position {
    /// Reads a FEN and nothing else: six fields, a square board, and no right that the board cannot have.
    /// Castling may be X-FEN or Shredder-FEN. [`str::parse`] takes every other form.
    ///
    /// ```
    /// use enprise::Position;
    ///
    /// assert!(Position::from_fen("4k3/8/8/8/8/8/8/4K2R w K - 0 1").is_ok());
    /// assert!(Position::from_fen("4k3/8/8/8/8/8/8/4K2R w KQ - 0 1").is_err());
    /// assert!(Position::from_fen("4k3/8/8/8/8/8/8/4K2R w").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is anything else. The message names the fault.
    pub fn from_fen(fen: &str) -> Result<Position> {
        let invalid = |fault: String| Error::new(ErrorKind::Fen, fault).within("Invalid FEN");
        let PartialFen { position, rest, .. } = read_fields(fen.as_bytes(), Given::default())?;
        let (fields, written) = (fen.split(' ').collect::<Vec<_>>(), position.to_string());
        if fields.len() != 6 || !rest.is_empty() {
            return Err(invalid("It must be six fields with one space between them.".to_owned()).inside(fen, fen));
        }
        let problems = with_core!(position, |core| core.problems());
        let is_square = |field: &str| Square::named(field).is_some_and(|square| square.name().as_str() == field);
        for (index, (&field, expected)) in fields.iter().zip(written.split(' ')).enumerate() {
            // Each of the two rights has more than one spelling.
            let has_problem = |kind| problems.iter().any(|problem| problem.kind == kind);
            let is_right = match index {
                2 => !has_problem(ProblemKind::BadCastling) && field.len() == expected.len(),
                3 => !has_problem(ProblemKind::BadEnPassant) && (field == expected || is_square(field)),
                _ => field == expected,
            };
            if !is_right {
                return Err(invalid(format!("{} should be '{expected}'.", quoted(field))).inside(field, fen));
            }
        }
        Ok(position)
    }
}

impl Default for Position {
    /// The starting position.
    fn default() -> Position {
        static START_POSITION: LazyLock<Position> =
            LazyLock::new(|| Position::from_fen(START).expect("the starting FEN is valid"));
        START_POSITION.clone()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&of(self))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
