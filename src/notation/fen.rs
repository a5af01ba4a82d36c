//! FEN, from the placement alone to six fields, with EPD operations or `moves` after them.

use std::borrow::Cow;
use std::fmt;

use super::placement::{self, ends_field};
use super::words::quoted;
use super::{Error, Given, LastMove, Result, epd, move_syntax, pasted, symbols};
use crate::board::{Color, Size, Square, file_name, file_of_letter};
use crate::rules::{CastlingClaim, Position, Setup, Wing};

pub(crate) const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// All that one line of FEN or EPD says.
pub(crate) struct FenLine<'a> {
    pub position: Position,
    /// What follows the fields, unless that was `moves`.
    pub operations: Cow<'a, [u8]>,
    pub last_move: Option<Box<LastMove>>,
}

/// Whether a line is meant as a FEN, be it a good one or not.
pub(crate) fn looks_like(line: &str, size: Option<Size>) -> bool {
    let unwrapped = pasted::unwrap(line);
    let mut words = unwrapped.split_whitespace();
    let Some(first) = words.next() else { return false };
    let is_one_rank = first.bytes().all(|byte| byte.is_ascii_digit() || symbols::piece_of_letter(byte).is_some())
        && match (words.next(), words.next()) {
            (Some("w"), _) | (Some("b"), Some("-")) => true,
            (None, _) => size.is_some_and(|size| size.height() == 1) && first.contains(char::is_numeric),
            _ => false,
        };
    first.contains('/') || is_one_rank
}

/// Reads a FEN, also as it is pasted from elsewhere.
#[inline(always)]
pub(crate) fn read(text: &[u8], given: Given) -> Result<FenLine<'_>> {
    read_or(text, given, |_| read_pasted(text, given))
}

#[cold]
fn read_pasted(text: &[u8], given: Given) -> Result<FenLine<'static>> {
    let unwrapped = pasted::unwrap(&String::from_utf8_lossy(text));
    let line = read_or(unwrapped.as_bytes(), given, |error| Err(error.within("Invalid FEN")))?;
    Ok(FenLine { operations: line.operations.into_owned().into(), position: line.position, last_move: line.last_move })
}

/// Takes its fallback as an argument, since each `Result` that a board passes through copies it.
#[inline(always)]
fn read_or<'a>(text: &'a [u8], given: Given, fallback: impl Fn(Error) -> Result<FenLine<'a>>) -> Result<FenLine<'a>> {
    let (board, rest) = match placement::read(text, given.size) {
        Ok(found) => found,
        Err(error) => return fallback(error),
    };
    let mut setup = Setup::default();
    let rest = match read_fields(rest, board.size(), &mut setup) {
        Ok(rest) => rest,
        Err(error) => return fallback(error),
    };
    // `--turn` says who moves first where the FEN does not, and otherwise has the last word.
    let overruling_turn = given.turn.filter(|_| setup.turn.is_some());
    setup.turn = setup.turn.or(given.turn);
    let mut position = Position::new(board, &setup);
    let (last_move, operations) = match after_moves_word(rest) {
        Some(moves) => (play_all(&mut position, moves)?, Cow::default()),
        None => (None, rest.into()),
    };
    if let Some(turn) = overruling_turn {
        position.set_turn(turn);
    }
    Ok(FenLine { position, operations, last_move })
}

fn after_moves_word(text: &[u8]) -> Option<&[u8]> {
    text.strip_prefix(b"moves").filter(|moves| moves.first().is_none_or(|&byte| ends_field(byte)))
}

fn play_all(position: &mut Position, moves: &[u8]) -> Result<Option<Box<LastMove>>> {
    let mut last = LastMove::before_any(position);
    for word in move_syntax::split(moves).take_while(|word| !word.starts_with(b"#")) {
        last.read_and_play(position, word)?;
    }
    Ok((last.ply > 0).then(|| Box::new(last)))
}

/// The text after the placement, taken one field at a time.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    /// The first byte of the next field, unless the fields have ended.
    #[inline(always)]
    fn peek(&mut self) -> Option<u8> {
        while let [..=b' ', rest @ ..] = self.0 {
            self.0 = rest;
        }
        let first = *self.0.first()?;
        (first != b';' && first != b'#' && (first != b'm' || after_moves_word(self.0).is_none())).then_some(first)
    }

    #[inline(always)]
    fn word(&mut self) -> &'a [u8] {
        self.take(self.0.iter().position(|&byte| ends_field(byte)).unwrap_or(self.0.len()))
    }

    /// A dash is a field by itself, since some files glue the next one to it.
    #[inline(always)]
    fn word_or_dash(&mut self) -> Option<&'a [u8]> {
        Some(if self.peek()? == b'-' { self.take(1) } else { self.word() })
    }

    #[inline(always)]
    fn take(&mut self, length: usize) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(length);
        self.0 = rest;
        taken
    }

    /// A counter, or `None` where a dash, an EPD operation or a label stands in its place.
    #[inline(always)]
    fn counter(&mut self, name: &str) -> Result<Option<u32>> {
        let Some(first) = self.peek() else { return Ok(None) };
        let is_opcode = first.is_ascii_alphabetic() && self.0.get(1).is_some_and(|&next| !ends_field(next));
        if is_opcode || matches!(first, b'[' | b'|' | b'"') {
            return Ok(None);
        }
        let word = self.word();
        if word == b"-" {
            return Ok(None);
        }
        number(word).map(Some).ok_or_else(|| bad_field(name, word, "a whole number from 0 to 4294967295"))
    }
}

/// Reads what follows the placement into `setup`, and returns what follows that.
fn read_fields<'a>(text: &'a [u8], size: Size, setup: &mut Setup) -> Result<&'a [u8]> {
    let mut fields = Fields(text);
    setup.turn = match fields.word_or_dash() {
        None => None,
        Some(&[letter @ (b'w' | b'W' | b'b' | b'B')]) => {
            Some(Color::BOTH[usize::from(letter.eq_ignore_ascii_case(&b'b'))])
        }
        Some(word) => return Err(bad_field("side to move", word, "w or b")),
    };
    if let Some(word) = fields.word_or_dash().filter(|word| word != b"-") {
        for &letter in word {
            castling_claim(letter)
                .and_then(|claim| setup.castling.try_push(claim).ok())
                .ok_or_else(|| bad_field("castling field", word, "a dash or up to four of KQkq, A-H and a-h"))?;
        }
    }
    if let Some(word) = fields.word_or_dash().filter(|word| word != b"-") {
        let square = str::from_utf8(word).ok().and_then(Square::named);
        let square = square.filter(|&square| size.contains(square));
        let refusal = || bad_field("en passant field", word, "a dash or a square of the board");
        setup.en_passant = Some(square.ok_or_else(refusal)?);
    }
    let halfmoves = fields.counter("halfmove clock")?;
    let fullmove = fields.counter("move number")?;
    fields.peek();
    let from_operation = |opcode| epd::operand(fields.0, opcode).and_then(|operand| number(&operand));
    setup.clocks.halfmoves = halfmoves.or_else(|| from_operation("hmvc")).unwrap_or(0);
    setup.clocks.fullmove = fullmove.or_else(|| from_operation("fmvn")).unwrap_or(1).max(1);
    Ok(fields.0)
}

#[cold]
fn bad_field(name: &str, found: &[u8], expected: &str) -> Error {
    Error::new(format!("The {name} is {}, not {expected}.", quoted(found)))
}

#[inline]
fn number(digits: &[u8]) -> Option<u32> {
    let append = |value: u32, &digit| value.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?);
    digits.iter().try_fold(0, append).filter(|_| !digits.is_empty())
}

fn castling_claim(letter: u8) -> Option<CastlingClaim> {
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    match letter.to_ascii_lowercase() {
        b'k' => Some(CastlingClaim::Outermost(color, Wing::King)),
        b'q' => Some(CastlingClaim::Outermost(color, Wing::Queen)),
        file @ b'a'..=b'h' => Some(CastlingClaim::OnFile(color, file_of_letter(file)?)),
        _ => None,
    }
}

fn castling_letter(claim: CastlingClaim) -> u8 {
    let (color, letter) = match claim {
        CastlingClaim::Outermost(color, Wing::King) => (color, b'k'),
        CastlingClaim::Outermost(color, Wing::Queen) => (color, b'q'),
        CastlingClaim::OnFile(color, file) => (color, file_name(file).as_bytes()[0]),
    };
    if color == Color::White { letter.to_ascii_uppercase() } else { letter }
}

/// Six fields, with X-FEN castling, and an en passant square only if that capture is legal.
pub(crate) fn write(position: &Position, out: &mut Vec<u8>) {
    placement::write(position.board(), out);
    out.extend(if position.turn() == Color::White { b" w " } else { b" b " });
    position.castling_claims().for_each(|claim| out.push(castling_letter(claim)));
    out.extend((out.last() == Some(&b' ')).then_some(b'-'));
    out.push(b' ');
    match position.legal_en_passant() {
        Some(capture) => out.extend(capture.to.name().as_bytes()),
        None => out.push(b'-'),
    }
    for count in [position.clocks().halfmoves, position.clocks().fullmove] {
        out.push(b' ');
        out.extend(itoa::Buffer::new().format(count).as_bytes());
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fen = Vec::with_capacity(START.len() * 2);
        write(self, &mut fen);
        f.pad(str::from_utf8(&fen).map_err(|_| fmt::Error)?)
    }
}
