//! The first field of a FEN: where the pieces stand.

use super::words::{counted, quoted};
use super::{Error, Result, size, symbols};
use crate::board::{Board, Cell, Filling, Piece, Size, Square};

/// Reads the placement at the start of `text`, and returns the rest.
#[inline]
pub(super) fn read(text: &[u8], given: Option<Size>) -> Result<(Board, &[u8])> {
    let standard = given.is_none_or(|size| size == Size::STANDARD).then(|| read_standard(text)).flatten();
    standard.map_or_else(|| read_any(text, given), Ok)
}

pub(super) fn ends_field(byte: u8) -> bool {
    byte <= b' ' || byte == b';'
}

/// What a byte of an 8×8 placement puts on its square, and how many squares it covers.
const STANDARD_SYMBOLS: [Option<(Cell, u8)>; 256] = {
    let (mut table, mut byte) = ([None; 256], 0);
    while byte < 128 {
        table[byte as usize] = match (byte, symbols::piece_of_letter(byte)) {
            (_, piece @ Some(_)) => Some((Cell::of(piece), 1)),
            (b'1'..=b'8', _) => Some((Cell::of(None), byte - b'0')),
            (b'/', _) => Some((Cell::of(None), 0)),
            _ => None,
        };
        byte += 1;
    }
    table
};

/// A good 8×8 placement, in one pass without a branch on its content. `read_any` says what is wrong with the rest.
#[inline]
fn read_standard(text: &[u8]) -> Option<(Board, &[u8])> {
    let mut filling = Filling::new();
    let (mut square, mut length, mut slashes, mut misplaced) = (0, 0, 0, 0);
    while let Some((cell, covered)) = text.get(length).and_then(|&byte| STANDARD_SYMBOLS[usize::from(byte)]) {
        filling.put(square, cell);
        let is_slash = usize::from(covered == 0);
        slashes += is_slash;
        misplaced |= is_slash * (square ^ (slashes * 8));
        (square, length) = (square + usize::from(covered), length + 1);
    }
    let rest = &text[length..];
    let is_whole = (square, slashes, misplaced) == (64, 7, 0) && rest.first().is_none_or(|&byte| ends_field(byte));
    Some((Board::filled(&filling).filter(|_| is_whole)?, rest))
}

fn empty_run(text: &[u8], digits_add_up: bool) -> Option<(u16, &[u8])> {
    match text {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', rest @ ..] if !digits_add_up => {
            Some((u16::from(tens - b'0') * 10 + u16::from(ones - b'0'), rest))
        }
        [digit @ b'1'..=b'9', rest @ ..] => Some((u16::from(digit - b'0'), rest)),
        _ => None,
    }
}

#[cold]
fn read_any(text: &[u8], given: Option<Size>) -> Result<(Board, &[u8])> {
    let (field, rest) = text.split_at(text.iter().position(|&byte| ends_field(byte)).unwrap_or(text.len()));
    let texts: Vec<&[u8]> = field.split(|&byte| byte == b'/').collect();
    let height = texts.len();
    // On 8×8 adjacent digits add up, as board scanners write them. Elsewhere they make one number,
    // but one that is too large for so few ranks still gets the error of a lost rank.
    let digits_add_up = given.map_or_else(|| height <= 8 && !has_long_runs(&texts), |size| size == Size::STANDARD);
    let ranks = (texts.iter().zip((1..=height).rev()))
        .map(|(text, number)| read_rank(text, number, digits_add_up))
        .collect::<Result<Vec<_>>>()?;
    let widths: Vec<usize> = ranks.iter().map(|rank| rank.width).collect();
    let width = size::usual_width(&widths, given.map_or(height, |size| size.width().into()));
    if let Some(odd) = widths.iter().position(|&other| other != width) {
        let (number, text, squares) = (height - odd, quoted(texts[odd]), counted(widths[odd], "square"));
        return Err(Error::new(format!("Rank {number} ({text}) has {squares}, not {width}.")));
    }
    let mut board = Board::empty(size::confirm(width, height, given, "rank")?);
    for (rank, number) in ranks.iter().rev().zip(0..) {
        for &(file, piece) in &rank.pieces {
            let square = Square::new(file as u16, number);
            board.place(square, piece).map_err(|_| Error::new(format!("There is a second {piece}, on {square}.")))?;
        }
    }
    Ok((board, rest))
}

/// Whether some rank is a bare number of two digits, as `12` is on a board of twelve files.
fn has_long_runs(ranks: &[&[u8]]) -> bool {
    ranks.iter().any(|rank| matches!(rank, [b'1'..=b'2', b'0'..=b'9']) || rank.contains(&b'0') && rank.contains(&b'1'))
}

struct Rank {
    width: usize,
    pieces: Vec<(usize, Piece)>,
}

fn read_rank(mut text: &[u8], number: usize, digits_add_up: bool) -> Result<Rank> {
    let mut rank = Rank { width: 0, pieces: Vec::new() };
    while let [byte, after @ ..] = text {
        let piece = symbols::piece_of_letter(*byte);
        let Some((squares, after)) = piece.map(|_| (1, after)).or_else(|| empty_run(text, digits_add_up)) else {
            let stray = quoted(String::from_utf8_lossy(text).chars().take(1).collect::<String>());
            return Err(Error::new(format!("{stray} on rank {number} is neither a piece nor a run of empty squares.")));
        };
        rank.pieces.extend(piece.map(|piece| (rank.width, piece)));
        (rank.width, text) = (rank.width + usize::from(squares), after);
    }
    Ok(rank)
}

pub(super) fn write(board: &Board, out: &mut Vec<u8>) {
    let size = board.size();
    let mut next = Square::new(0, size.height() - 1);
    for (square, piece) in board.pieces() {
        write_gap(next, square, size, out);
        out.push(symbols::letter(piece) as u8);
        next = square.shifted(1, 0);
    }
    write_gap(next, Square::new(size.width(), 0), size, out);
}

/// The empty squares from one square up to another.
#[inline]
fn write_gap(from: Square, to: Square, size: Size, out: &mut Vec<u8>) {
    let mut file = from.file();
    for _ in to.rank()..from.rank() {
        write_run(size.width() - std::mem::take(&mut file), out);
        out.push(b'/');
    }
    write_run(to.file() - file, out);
}

#[inline]
fn write_run(run: u16, out: &mut Vec<u8>) {
    if run >= 10 {
        out.push(b'0' + (run / 10) as u8);
    }
    // Writing a zero and taking it back is faster than a branch that cannot be predicted.
    out.push(b'0' + (run % 10) as u8);
    out.truncate(out.len() - usize::from(run == 0));
}
