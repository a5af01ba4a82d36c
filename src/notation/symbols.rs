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
