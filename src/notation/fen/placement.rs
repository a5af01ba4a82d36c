//! The first field of a FEN: where the pieces stand.

use std::hint::select_unpredictable;

use crate::board::{Board, Cell, Piece, Pieces, Size, Small, Square};
use crate::notation::{size, symbols};
use crate::text::{Error, ErrorKind, Result, counted, quoted};

pub(super) fn ends_field(byte: u8) -> bool {
    byte <= b' ' || byte == b';'
}

/// In `read_standard` a rank has nine cells, of which its slash fills the last.
const STRIDE: usize = 9;
/// Added for each slash, so that one sum counts both the cells and the slashes.
const SLASH: u32 = 1 << 12;
/// Added for a byte that has no place in an 8×8 placement, so that the sum cannot come out right.
const STRAY: u32 = 1 << 24;

/// For each byte, how far it moves on and what it puts in its cell.
static STANDARD_SYMBOLS: ([u32; 256], [Cell; 256]) = {
    let (mut advances, mut cells, mut byte) = ([STRAY; 256], [Cell::EMPTY; 256], 0);
    while byte < 128 {
        (advances[byte as usize], cells[byte as usize]) = match (byte, symbols::piece_of_letter(byte)) {
            (_, Some(piece)) => (1, Cell::of(piece)),
            (b'1'..=b'8', _) => ((byte - b'0') as u32, Cell::EMPTY),
            (b'/', _) => (1 + SLASH, Cell::BEYOND_EDGE),
            _ => (STRAY, Cell::EMPTY),
        };
        byte += 1;
    }
    (advances, cells)
};

/// A good 8×8 placement, and the text after it. The only branch on its content is at its end.
#[inline(always)]
pub(super) fn read_standard(text: &[u8]) -> Option<(Pieces<Small>, &[u8])> {
    const CELLS: usize = 8 * STRIDE - 1;
    let (mut cells, mut sum, mut length) = ([Cell::EMPTY; 256], 0, 0);
    for &byte in text.get(..CELLS).unwrap_or(text).iter().take_while(|&&byte| byte > b' ') {
        cells[usize::from(sum as u8)] = STANDARD_SYMBOLS.1[usize::from(byte)];
        sum += STANDARD_SYMBOLS.0[usize::from(byte)];
        length += 1;
    }
    let rest = &text[length..];
    let has_slashes = (1..8).fold(true, |all, rank| all & (cells[rank * STRIDE - 1] == Cell::BEYOND_EDGE));
    if rest.first().is_some_and(|&byte| byte > b' ') || sum != CELLS as u32 + 7 * SLASH || !has_slashes {
        return None;
    }
    let mut ranks = [[Cell::EMPTY; 8]; 8];
    ranks.iter_mut().zip(cells.chunks(STRIDE)).for_each(|(rank, cells)| rank.copy_from_slice(&cells[..8]));
    Some((Pieces::of_ranks(&ranks)?, rest))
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

/// A placement of any size and the text after it, or what is wrong with it.
#[cold]
pub(super) fn read_any(text: &[u8], given: Option<Size>) -> Result<(Board, &[u8])> {
    let (field, rest) = text.split_at(text.iter().position(|&byte| ends_field(byte)).unwrap_or(text.len()));
    let texts: Vec<&[u8]> = field.split(|&byte| byte == b'/').collect();
    let height = texts.len();
    let fault = |index: usize, message| Error::new(ErrorKind::Fen, message).inside(texts[index], text);

    let digits_add_up = given.map_or_else(|| is_meant_as_standard(&texts), |size| size == Size::STANDARD);
    let mut ranks = Vec::new();
    for (index, rank) in texts.iter().enumerate() {
        ranks.push(read_rank(rank, height - index, digits_add_up).map_err(|error| error.inside(rank, text))?);
    }
    let widths: Vec<usize> = ranks.iter().map(|rank| rank.width).collect();
    let width = size::usual_width(&widths, given.map_or(height, |size| size.width().into()));
    if let Some(odd) = widths.iter().position(|&other| other != width) {
        let (number, text, squares) = (height - odd, quoted(texts[odd]), counted(widths[odd], "square"));
        return Err(fault(odd, format!("Rank {number} ({text}) has {squares}, not {width}.")));
    }

    let mut board =
        Board::empty(size::confirm(width, height, given, "rank").map_err(|error| error.inside(field, text))?);
    for (index, rank) in ranks.iter().enumerate().rev() {
        for &(file, piece) in &rank.pieces {
            let square = Square::new(file as u16, (height - 1 - index) as u16);
            board.place(square, piece).map_err(|_| fault(index, format!("There is a second {piece}, on {square}.")))?;
        }
    }
    Ok((board, rest))
}

/// On 8×8 adjacent digits add up, as board scanners write them. Elsewhere they make one number.
/// A rank too many or too few is still told as a fault of an 8×8 board.
fn is_meant_as_standard(ranks: &[&[u8]]) -> bool {
    let adds_up_to_eight = |text: &&&[u8]| read_rank(text, 0, true).is_ok_and(|rank| rank.width == 8);
    (7..=9).contains(&ranks.len()) && ranks.iter().filter(adds_up_to_eight).count() > ranks.len() / 2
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
            let message = format!("{stray} on rank {number} is neither a piece nor a run of empty squares.");
            return Err(Error::new(ErrorKind::Fen, message));
        };
        rank.pieces.extend(piece.map(|piece| (rank.width, piece)));
        (rank.width, text) = (rank.width + usize::from(squares), after);
    }
    Ok(rank)
}

/// The letter of each cell, and 0 for an empty one.
static LETTERS: [u8; 16] = {
    let (mut letters, mut byte) = ([0; 16], 0);
    while byte < 128 {
        if let Some(piece) = symbols::piece_of_letter(byte) {
            letters[Cell::of(piece).index()] = byte;
        }
        byte += 1;
    }
    letters
};

/// An empty square writes its run again over the last one, so that there is no branch on the board's content.
pub(super) fn write(board: &Board, out: &mut Vec<u8>) {
    let (size, start) = (board.size(), out.len());
    out.resize(start + size.area() + usize::from(size.height()), 0);
    let (text, mut length) = (&mut out[start..], 0);
    for rank in (0..size.height()).rev() {
        let mut run = 0;
        for cell in board.cells_of_rank(rank) {
            let letter = LETTERS[cell.index()];
            run = select_unpredictable(letter == 0, run + 1, 0);
            length -= usize::from(run > 1);
            let mut ones = run;
            if run >= 10 {
                length += usize::from(run == 10);
                (text[length - 1], ones) = (b'0' + run / 10, run % 10);
            }
            text[length] = select_unpredictable(letter == 0, b'0' + ones, letter);
            length += 1;
        }
        text[length] = b'/';
        length += 1;
    }
    out.truncate(start + length - 1);
}
