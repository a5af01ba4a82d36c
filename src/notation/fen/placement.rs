//! The first field of a FEN: where the pieces stand.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x64};

use crate::board::{Board, Cell, Color, Piece, PieceKind, Pieces, Size, Small, Square};
use crate::notation::{size, symbols};
use crate::text::{Error, ErrorKind, Result, counted, quoted};

pub(super) fn ends_field(byte: u8) -> bool {
    byte <= b' ' || byte == b';'
}

/// A good 8×8 placement of under 64 bytes, and the text after it. All its bytes are looked at side by side.
#[inline(always)]
pub(super) fn read_standard(text: &[u8]) -> Option<(Pieces<Small>, &[u8])> {
    let mut padded = [0; 64];
    let bytes = text.first_chunk().unwrap_or_else(|| {
        padded[..text.len()].copy_from_slice(text);
        &padded
    });
    let (pieces, length) = dispatch!(Level::new(), simd => read_lanes(u8x64::load_array_ref(simd, bytes)))?;
    Some((pieces, &text[length..]))
}

#[inline(always)]
fn read_lanes<S: Simd>(bytes: u8x64<S>) -> Option<(Pieces<Small>, usize)> {
    const LOWER_CASE: u8 = b'a' - b'A';
    let all = |byte: u8| u8x64::splat(bytes.simd, byte);
    let length = bytes.simd_le(b' ').to_bitmask().trailing_zeros() as usize;
    let field = 1u64.checked_shl(length as u32)? - 1;

    let mut kinds = all(0);
    for kind in PieceKind::ALL {
        let (letter, cell) = (symbols::letter(kind.of(Color::Black)) as u8, Cell::of(kind.of(Color::White)));
        kinds = (bytes | LOWER_CASE).simd_eq(letter).select(all(cell.index() as u8), kinds);
    }
    let cells = (bytes.simd_ge(b'a').select(kinds | Cell::BLACK, kinds)).to_array();
    let widths = (bytes - b'1').simd_le(7).select(bytes - b'0', kinds.min(1));
    let lanes_of = |lanes: u8x64<S>, byte: u8| lanes.simd_eq(byte).to_bitmask() & field;
    let (mut pieces, slashes) = (field ^ lanes_of(kinds, 0), lanes_of(bytes, b'/'));

    // How many squares there are up to and with each byte.
    let mut ends = widths.saturating_add(widths.shift_elements_right::<1>(0));
    ends = ends.saturating_add(ends.shift_elements_right::<2>(0));
    ends = ends.saturating_add(ends.shift_elements_right::<4>(0));
    ends = ends.saturating_add(ends.shift_elements_right::<8>(0));
    ends = ends.saturating_add(ends.shift_elements_right::<16>(0));
    let ends = ends.saturating_add(ends.shift_elements_right::<32>(0)).to_array();

    let (mut rank_ends, mut is_good) = (slashes | (field + 1), lanes_of(widths, 0) == slashes);
    for rank in 1..=8 {
        is_good &= ends[rank_ends.trailing_zeros() as usize % 64] == 8 * rank;
        is_good &= (rank_ends == field + 1) == (rank == 8);
        rank_ends &= rank_ends.wrapping_sub(1);
    }
    if !is_good {
        return None;
    }
    let mut board = [0; 64];
    while pieces != 0 {
        let at = pieces.trailing_zeros() as usize;
        board[usize::from(ends[at].wrapping_sub(1)) % 64] = cells[at];
        pieces &= pieces - 1;
    }
    Some((Pieces::of_cells(u8x64::load_array(bytes.simd, board))?, length))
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

/// For each way to fill a rank of eight, what each byte of its text is, and how many there are.
/// 0 to 7 stand for the letter on that file, and 8 to 15 for the digits.
static RANK_FORMS: [([u8; 16], usize); 256] = {
    let (mut forms, mut filled) = ([([0; 16], 0); 256], 0);
    while filled < 256 {
        let ((picks, length), mut file) = (&mut forms[filled], 0);
        while file < 8 {
            (picks[*length], file) = match ((filled | 256) >> file).trailing_zeros() as u8 {
                0 => (file, file + 1),
                run => (7 + run, file + run),
            };
            *length += 1;
        }
        filled += 1;
    }
    forms
};

pub(super) fn write(board: &Board, out: &mut Vec<u8>) {
    dispatch!(Level::new(), simd => {
        for rank in (0..board.size().height()).rev() {
            match board.cells_of_rank(rank).try_into() {
                Ok(eight) => write_rank_of_eight(simd, eight, out),
                Err(_) => write_rank(board.cells_of_rank(rank), out),
            }
            out.push(b'/');
        }
    });
    out.pop();
}

#[inline(always)]
fn write_rank_of_eight<S: Simd>(simd: S, cells: [Cell; 8], out: &mut Vec<u8>) {
    const DIGITS: [u8; 16] = ((u64::from_le_bytes(*b"12345678") as u128) << 64).to_le_bytes();
    let ((picks, length), start) = (RANK_FORMS[usize::from(Cell::filled(cells))], out.len());
    let cells = u128::from(Cell::word(cells)).to_le_bytes();
    let symbols = u8x16::load_array(simd, LETTERS).swizzle_dyn(cells) | u8x16::load_array(simd, DIGITS);
    out.extend_from_slice(&symbols.swizzle_dyn(picks).to_array());
    out.truncate(start + length);
}

fn write_rank(cells: &[Cell], out: &mut Vec<u8>) {
    for run in cells.chunk_by(|&one, &next| one == Cell::EMPTY && next == Cell::EMPTY) {
        match run[0] {
            Cell::EMPTY => out.extend(itoa::Buffer::new().format(run.len()).as_bytes()),
            cell => out.push(LETTERS[cell.index()]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_reader_takes_just_what_the_full_one_takes_on_every_processor() {
        let (mut random, mut good) = (fastrand::Rng::with_seed(5), 0);
        let starts = ["rnbqkbnr/pp2pppp/8/2ppP3/8/8/PPPP1PPP/RNBQKBNR w", "8/8/44/8/8/1k6/8/7K", "8/8/8/8/8/8/8/8"];
        for start in starts.repeat(7000) {
            let mut text = start.as_bytes().to_vec();
            for _ in 0..random.usize(..4) {
                let at = random.usize(..=text.len());
                let byte = if random.u8(..8) == 0 { Some(random.u8(..)) } else { random.choice(*b"0112389//kKpQ ") };
                text.splice(at..text.len().min(at + random.usize(..2)), byte.filter(|_| random.u8(..4) > 0));
            }
            let full = read_any(&text, Some(Size::STANDARD)).ok().filter(|(_, rest)| !rest.starts_with(b";"));
            let quick = read_standard(&text);
            assert_eq!(quick.as_ref().map(|(it, rest)| (it.board().clone(), *rest)), full, "{}", text.escape_ascii());

            let expected = full.map(|(board, _)| format!("{:?}", Pieces::<Small>::new(board)));
            let padded = [&text[..], &[0; 64]].concat();
            let plainest = dispatch!(Level::baseline(), simd => read_lanes(u8x64::from_slice(simd, &padded[..64])));
            assert_eq!(plainest.map(|(pieces, _)| format!("{pieces:?}")), expected);
            assert_eq!(quick.map(|(pieces, _)| format!("{pieces:?}")), expected);
            good += usize::from(expected.is_some());
        }
        assert!(good > 5000, "{good}");
    }
}
