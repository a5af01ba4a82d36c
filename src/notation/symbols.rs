//! The letters and the glyphs of the pieces.

use crate::board::{Color, Piece, PieceKind};

const LETTERS: [u8; 6] = *b"PNBRQK";
const GLYPHS: [[char; 6]; 2] = [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']];

const PIECE_OF_LETTER: [Option<Piece>; 256] = {
    let mut table = [None; 256];
    let mut index = 0;
    while index < PieceKind::ALL.len() {
        let kind = PieceKind::ALL[index];
        table[LETTERS[kind as usize] as usize] = Some(kind.of(Color::White));
        table[LETTERS[kind as usize].to_ascii_lowercase() as usize] = Some(kind.of(Color::Black));
        index += 1;
    }
    table
};

/// The upper-case letter of SAN.
pub(crate) fn kind_letter(kind: PieceKind) -> char {
    LETTERS[kind as usize].into()
}

/// The letter of FEN: upper case for White.
pub(crate) fn letter(piece: Piece) -> char {
    (LETTERS[piece.kind as usize] + (b'a' - b'A') * piece.color as u8).into()
}

pub(crate) fn glyph(piece: Piece) -> char {
    GLYPHS[piece.color as usize][piece.kind as usize]
}

pub(crate) const fn piece_of_letter(letter: u8) -> Option<Piece> {
    PIECE_OF_LETTER[letter as usize]
}

/// The piece that a FEN letter or a glyph stands for.
pub(crate) fn piece_of_symbol(symbol: char) -> Option<Piece> {
    match u8::try_from(symbol) {
        Ok(letter) => piece_of_letter(letter),
        Err(_) => PIECE_OF_LETTER.into_iter().flatten().find(|&piece| glyph(piece) == symbol),
    }
}

/// The character that starts the text, and its length. A byte that is no UTF-8 stands for itself, as in Windows-1252.
#[inline]
pub(crate) fn first_character(text: &[u8]) -> Option<(char, usize)> {
    if let [byte @ ..0x80, ..] = *text {
        return Some((byte.into(), 1));
    }
    let chunk = text[..text.len().min(4)].utf8_chunks().next()?;
    Some(match (chunk.valid().chars().next(), text[0]) {
        (Some(character), _) => (character, character.len_utf8()),
        (None, 0x85) => ('…', 1),
        (None, 0x86 | 0x87) => ('†', 1),
        (None, 0x91..=0x94) => ('“', 1),
        (None, 0x96 | 0x97) => ('–', 1),
        (None, byte) => (byte.into(), 1),
    })
}

pub(crate) fn characters(mut text: &[u8]) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let (character, length) = first_character(text)?;
        text = &text[length..];
        Some(character)
    })
}

pub(crate) fn is_dash(symbol: char) -> bool {
    matches!(symbol, '-' | '‐'..='―' | '−')
}

/// Whether a character belongs to a judgement such as `!?`, `+-`, `±` or `↑`. None that stands for a piece does,
/// in Unicode or in the chess fonts that reuse `¢£¤¥¦§`.
pub(crate) fn is_sign(symbol: char) -> bool {
    "+#!?=-/~.<>_|`±²³µ÷°©™Δ⌓".contains(symbol)
        || matches!(symbol, '‐'..='⁞' | '←'..='⋿' | '■'..='◿' | '⟀'..='⟿' | '⨀'..='⫿' | '⯹'..='⯾')
}
