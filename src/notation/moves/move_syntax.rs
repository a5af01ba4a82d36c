//! Moves as people write them: SAN, long algebraic or UCI, with figurines or without. Asks no position.

use crate::board::{Board, PieceKind, Size, Square, file_of_letter};
use crate::notation::GameResult;
use crate::notation::symbols;
use crate::rules::{PROMOTIONS, Wing};

/// What the text says, before the position is asked.
#[derive(Clone, Copy)]
pub(crate) enum Written {
    Null,
    Castling(Wing),
    Step(Step),
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub piece: Option<PieceKind>,
    pub file: Option<u16>,
    pub rank: Option<u16>,
    pub to: Square,
    pub promotion: Option<PieceKind>,
}

impl Step {
    pub fn origin(self) -> Option<Square> {
        self.file.zip(self.rank).map(|(file, rank)| Square::new(file, rank))
    }

    /// The kind that moves. Without a letter it is a pawn, or in UCI whatever stands on the first square.
    pub fn piece_on(self, board: &Board) -> PieceKind {
        let on_origin = || Some(board.piece_at(self.origin()?)?.kind);
        self.piece.or_else(on_origin).unwrap_or(PieceKind::Pawn)
    }
}

/// The moves of a plain list, without their numbers.
pub(crate) fn split(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    list.split(|&byte| byte <= b' ' || byte == b',').map(without_number).filter(|word| !word.is_empty())
}

/// The same, up to a comment or a result.
pub(crate) fn moves_in(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    split(list).take_while(|word| !word.starts_with(b"#") && !GameResult::is_marker(word))
}

/// Takes `12.`, `12...` or `...` off the front of a word. Of a bare number nothing is left.
pub(crate) fn without_number(word: &[u8]) -> &[u8] {
    let mut rest = &word[word.iter().take_while(|byte| byte.is_ascii_digit()).count()..];
    if !matches!(rest, [] | [b'.', ..] | [0xe2, 0x80, 0xa6, ..]) || word == b"0000" {
        return word;
    }
    // The three bytes are an ellipsis.
    while let [b'.', after @ ..] | [0xe2, 0x80, 0xa6, after @ ..] = rest {
        rest = after;
    }
    rest
}

/// Whether a word has the shape of a move on 8×8.
pub(crate) fn looks_like(word: &[u8]) -> bool {
    match parse(word, 8).or_else(|| parse(&to_ascii(word), 8)) {
        Some(Written::Step(step)) => Size::STANDARD.contains(step.to),
        other => other.is_some(),
    }
}

pub(crate) fn parse(text: &[u8], width: u16) -> Option<Written> {
    let text = without_suffix(text);
    parse_step(text, width).map(Written::Step).or_else(|| parse_special(text))
}

fn without_suffix(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., b'+' | b'#' | b'!' | b'?']
    | [rest @ .., b'e', b'p']
    | [rest @ .., b'e', b'.', b'p']
    | [rest @ .., b'e', b'.', b'p', b'.'] = text
    {
        text = rest;
    }
    text
}

fn parse_special(text: &[u8]) -> Option<Written> {
    if matches!(text, b"--" | b"Z0" | b"0000" | b"@@@@") {
        return Some(Written::Null);
    }
    let is_circle = |byte: &&u8| matches!(byte, b'O' | b'o' | b'0');
    let is_castling = text.iter().all(|byte| is_circle(&byte) || *byte == b'-');
    match text.iter().filter(is_circle).count() {
        2 if is_castling => Some(Written::Castling(Wing::King)),
        3 if is_castling => Some(Written::Castling(Wing::Queen)),
        _ => None,
    }
}

/// Reads from the end, where the target square is the one part that every notation has.
fn parse_step(text: &[u8], width: u16) -> Option<Step> {
    let (text, promotion) = match text {
        [.., b'0'..=b'9'] => (text, None),
        [rest @ .., b'(', letter, b')'] | [rest @ .., b'=' | b'/', letter] | [rest @ .., letter] => (
            rest,
            Some(symbols::piece_of_letter(*letter).map(|piece| piece.kind).filter(|kind| PROMOTIONS.contains(kind))?),
        ),
        [] => return None,
    };
    let (text, to_rank) = split_rank(text);
    let (&to_file, text) = text.split_last()?;
    let to = Square::new(file_of_letter(to_file)?, to_rank?);
    let text = if let [rest @ .., b'x' | b'-' | b':' | b'X'] = text { rest } else { text };
    let (text, rank) = split_rank(text);
    let file_of = |letter| file_of_letter(letter).filter(|&file| file < width);
    let kind_of = |letter| symbols::piece_of_letter(letter).map(|piece| piece.kind);
    // A lower-case letter is a file where the board has that file, and else may be a piece.
    let (piece, file) = match *text {
        [] => (None, None),
        [letter] if file_of(letter).is_some() => (None, file_of(letter)),
        [letter] => (Some(kind_of(letter)?), None),
        [letter, file] => (Some(kind_of(letter)?), Some(file_of(file)?)),
        _ => return None,
    };
    Some(Step { piece, file, rank, to, promotion })
}

fn split_rank(text: &[u8]) -> (&[u8], Option<u16>) {
    match text {
        [rest @ .., tens @ b'1'..=b'2', ones @ b'0'..=b'9'] => {
            (rest, Some(u16::from(tens - b'0') * 10 + u16::from(ones - b'0') - 1))
        }
        [rest @ .., digit @ b'1'..=b'9'] => (rest, Some(u16::from(digit - b'1'))),
        _ => (text, None),
    }
}

/// Turns figurines and the printer's signs into what `parse` knows, and drops glued evaluations.
#[cold]
pub(crate) fn to_ascii(text: &[u8]) -> Vec<u8> {
    let plain = |symbol| match (symbol, symbols::piece_of_symbol(symbol)) {
        (_, Some(piece)) if !symbol.is_ascii() => symbols::kind_letter(piece.kind),
        ('×', _) => 'x',
        _ if symbols::is_dash(symbol) => '-',
        _ => symbol,
    };
    let text: String = symbols::characters(text).filter(|&symbol| symbol != '\u{fe0e}').map(plain).collect();
    text.trim_end_matches(symbols::is_sign).into()
}

/// Whether a word would be a move if the letters at its start or its end were an English piece's.
pub(crate) fn has_foreign_letter(word: &[u8]) -> bool {
    let word = String::from_utf8_lossy(&to_ascii(word)).into_owned();
    let is_foreign = |letter: char| letter.is_alphabetic() && !"KQRBNPabcdefghx".contains(letter);
    let (tail, head) = (word.trim_start_matches(is_foreign), word.trim_end_matches(is_foreign));
    let is_mended = |part: &str, mended: String| {
        (1..=2).contains(&(word.chars().count() - part.chars().count())) && looks_like(mended.as_bytes())
    };
    is_mended(tail, format!("N{tail}")) || (is_mended(head, format!("{head}Q")) && head.ends_with(['=', '1', '8']))
}
