//! The five fields of a FEN that follow its placement.

use super::epd;
use super::placement::ends_field;
use crate::board::{Color, Size, Square, SquareSet, file_of_letter};
use crate::rules::{CastlingClaim, Core, Setup, Wing};
use crate::text::{Error, ErrorKind, Result, quoted};

/// Reads as many fields as there are, and returns what follows them.
#[inline(always)]
pub(crate) fn read(text: &[u8], size: Size) -> Result<(Setup, &[u8])> {
    let (mut fields, mut setup) = (FieldReader { text, rest: text }, Setup::default());
    setup.turn = match fields.word_or_dash() {
        None => None,
        Some(&[letter @ (b'w' | b'W' | b'b' | b'B')]) => {
            Some(Color::BOTH[usize::from(letter.eq_ignore_ascii_case(&b'b'))])
        }
        Some(word) => return Err(fields.bad("side to move", word, "w or b")),
    };
    let castling = fields.castling();
    if !add_castling_claims(castling, &mut setup) {
        return Err(fields.bad("castling field", castling, "a dash or up to four of KQkq, A-H and a-h"));
    }
    if let Some(word) = fields.word_or_dash().filter(|word| word != b"-") {
        let square = str::from_utf8(word).ok().and_then(Square::named).filter(|&square| size.contains(square));
        let refusal = || fields.bad("en passant field", word, "a dash or a square of the board");
        setup.en_passant = Some(square.ok_or_else(refusal)?);
    }
    setup.clocks.halfmoves = fields.counter("halfmove clock", "hmvc")?.unwrap_or(0);
    setup.clocks.fullmove = fields.counter("move number", "fmvn")?.unwrap_or(1).max(1);
    fields.peek();
    Ok((setup, fields.rest))
}

pub(crate) fn after_moves_word(text: &[u8]) -> Option<&[u8]> {
    text.strip_prefix(b"moves").filter(|moves| moves.first().is_none_or(|&byte| ends_field(byte)))
}

/// The text after the placement, taken one field at a time.
struct FieldReader<'a> {
    text: &'a [u8],
    rest: &'a [u8],
}

impl<'a> FieldReader<'a> {
    /// The first byte of the next field, unless the fields have ended.
    #[inline]
    fn peek(&mut self) -> Option<u8> {
        while let [..=b' ', rest @ ..] = self.rest {
            self.rest = rest;
        }
        let first = *self.rest.first()?;
        (first != b';' && first != b'#' && (first != b'm' || after_moves_word(self.rest).is_none())).then_some(first)
    }

    #[inline]
    fn word(&mut self) -> &'a [u8] {
        self.take(self.rest.iter().position(|&byte| ends_field(byte)).unwrap_or(self.rest.len()))
    }

    /// A dash is a field by itself, since some files glue the next one to it.
    #[inline]
    fn word_or_dash(&mut self) -> Option<&'a [u8]> {
        Some(if self.peek()? == b'-' { self.take(1) } else { self.word() })
    }

    /// Some programs keep a dash for each right that is gone: `--kq`.
    #[inline]
    fn castling(&mut self) -> &'a [u8] {
        let Some(first) = self.peek() else { return &[] };
        let dashes = self.rest.iter().take_while(|&&byte| byte == b'-').count();
        let holds_places = dashes == 4 || matches!(self.rest.get(dashes), Some(b'K' | b'Q' | b'k' | b'q'));
        if first == b'-' && !holds_places { self.take(1) } else { self.word() }
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// A counter, from its field or else from its EPD operation.
    #[inline(always)]
    fn counter(&mut self, name: &str, opcode: &str) -> Result<Option<u32>> {
        let (value, rest) = match *self.rest {
            [b' ', ones @ b'0'..=b'9', ref rest @ ..] if matches!(rest, [] | [b' ', ..]) => (ones - b'0', rest),
            [b' ', tens @ b'0'..=b'9', ones @ b'0'..=b'9', ref rest @ ..] if matches!(rest, [] | [b' ', ..]) => {
                ((tens - b'0') * 10 + (ones - b'0'), rest)
            }
            _ => return self.unusual_counter(name, opcode),
        };
        self.rest = rest;
        Ok(Some(value.into()))
    }

    fn unusual_counter(&mut self, name: &str, opcode: &str) -> Result<Option<u32>> {
        const EXPECTED: &str = "a whole number from 0 to 4294967295";
        let field = self.peek().filter(|&first| !self.is_operation_or_label(first)).map(|_| self.word());
        if let Some(word) = field.filter(|word| word != b"-") {
            return number(word).map(Some).ok_or_else(|| self.bad(name, word, EXPECTED));
        }
        let Some(operand) = epd::operand(self.rest, opcode) else { return Ok(None) };
        number(operand.strip_prefix(b"+").unwrap_or(&operand))
            .map(Some)
            .ok_or_else(|| self.bad(name, &operand, EXPECTED))
    }

    /// One letter without a semicolon after it is more likely a mistyped digit.
    fn is_operation_or_label(&self, first: u8) -> bool {
        let is_one_letter = || self.rest.get(1).is_none_or(|&next| ends_field(next));
        matches!(first, b'[' | b'|' | b'"')
            || (first.is_ascii_alphabetic() && (!is_one_letter() || self.rest.contains(&b';')))
    }

    #[cold]
    fn bad(&self, name: &str, found: &[u8], expected: &str) -> Error {
        Error::new(ErrorKind::Fen, format!("The {name} is {}, not {expected}.", quoted(found))).inside(found, self.text)
    }
}

#[inline]
pub(crate) fn number(digits: &[u8]) -> Option<u32> {
    let append = |value: u32, &digit| value.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?);
    digits.iter().try_fold(0, append).filter(|_| !digits.is_empty())
}

/// False if the letters are not those of up to four rights.
#[inline(always)]
pub(crate) fn add_castling_claims(letters: &[u8], setup: &mut Setup) -> bool {
    let mut letters = letters.iter().filter(|&&letter| letter != b'-');
    letters.all(|&letter| castling_claim(letter).is_some_and(|claim| setup.castling.try_push(claim).is_ok()))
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
        CastlingClaim::OnFile(color, file) => (color, b'a' + file as u8),
    };
    if color == Color::White { letter.to_ascii_uppercase() } else { letter }
}

pub(crate) fn write<S: SquareSet>(position: &Core<S>, out: &mut Vec<u8>) {
    out.extend(if position.turn() == Color::White { b" w " } else { b" b " });
    match &position.castling_claims()[..] {
        [] => out.push(b'-'),
        claims => out.extend(claims.iter().map(|&claim| castling_letter(claim))),
    }
    out.push(b' ');
    match position.legal_en_passant() {
        Some(capture) => out.extend(capture.to().name().as_bytes()),
        None => out.push(b'-'),
    }
    let clocks = position.state().clocks;
    for count in [clocks.halfmoves, clocks.fullmove] {
        out.push(b' ');
        out.extend(itoa::Buffer::new().format(count).as_bytes());
    }
}
