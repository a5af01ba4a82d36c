//! The first field of a FEN: where the pieces stand.

use super::words::{counted, quoted};
use super::{Error, Result, size, symbols};
use crate::board::{Board, Color, PieceKind, Size, Square};

/// Reads the placement at the start of `text`, and returns the rest.
#[inline]
pub(super) fn read(text: &[u8], given: Option<Size>) -> Result<(Board, &[u8])> {
    let likeliest = given.unwrap_or(Size::STANDARD);
    if let Some(found) = read_sized(text, likeliest) {
        return Ok(found);
    }
    let field = &text[..text.iter().position(|&byte| ends_field(byte)).unwrap_or(text.len())];
    let size = measure(field, given)?;
    read_sized(text, size).ok_or_else(|| Error::new(format!("{} is no board of {size}.", quoted(field))))
}

pub(super) fn ends_field(byte: u8) -> bool {
    byte <= b' ' || byte == b';'
}

/// On 8×8 adjacent digits add up, as board scanners write them. Elsewhere they make one number.
fn digits_add_up(size: Size) -> bool {
    size == Size::STANDARD
}

/// One pass that says nothing about what is wrong: `measure` does that.
#[inline]
fn read_sized(text: &[u8], size: Size) -> Option<(Board, &[u8])> {
    let mut board = Board::empty(size);
    let (mut file, mut rank) = (0, size.height() - 1);
    let mut rest = text;
    while let [byte, after @ ..] = rest {
        if let Some(piece) = symbols::piece_of_letter(*byte) {
            board.place(Square::new(file, rank), piece).ok()?;
            (file, rest) = (file + 1, after);
        } else if let Some((run, after)) = empty_run(rest, digits_add_up(size)) {
            (file, rest) = (file.checked_add(run)?, after);
        } else if *byte == b'/' && file == size.width() {
            (file, rank, rest) = (0, rank.checked_sub(1)?, after);
        } else {
            break;
        }
    }
    let is_complete = (file, rank) == (size.width(), 0) && rest.first().is_none_or(|&byte| ends_field(byte));
    is_complete.then_some((board, rest))
}

#[inline]
fn empty_run(text: &[u8], digits_add_up: bool) -> Option<(u16, &[u8])> {
    match text {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', rest @ ..] if !digits_add_up => {
            Some((u16::from(tens - b'0') * 10 + u16::from(ones - b'0'), rest))
        }
        [digit @ b'1'..=b'9', rest @ ..] => Some((u16::from(digit - b'0'), rest)),
        _ => None,
    }
}

/// The size of a placement, or what is wrong with it.
#[cold]
fn measure(field: &[u8], given: Option<Size>) -> Result<Size> {
    let ranks: Vec<&[u8]> = field.split(|&byte| byte == b'/').collect();
    let height = ranks.len();
    // Without a run of ten, `1111p111` with a lost rank is still told as a rank of eight.
    let add_up = given.map_or_else(|| height <= 9 && !field.contains(&b'0'), digits_add_up);
    let widths = (ranks.iter().zip((1..=height).rev()))
        .map(|(rank, number)| rank_width(rank, number, add_up))
        .collect::<Result<Vec<_>>>()?;
    let width = size::usual_width(&widths, given.map_or(height, |size| size.width().into()));
    if let Some(odd) = widths.iter().position(|&other| other != width) {
        let (number, text, squares) = (height - odd, quoted(ranks[odd]), counted(widths[odd], "square"));
        return Err(Error::new(format!("Rank {number} ({text}) has {squares}, not {width}.")));
    }
    for color in Color::BOTH {
        let is_king = |byte: &&u8| symbols::piece_of_letter(**byte) == Some(PieceKind::King.of(color));
        if field.iter().filter(is_king).count() > 1 {
            return Err(Error::new(format!("There is a second {color} king.")));
        }
    }
    size::confirm(width, height, given, "rank")
}

fn rank_width(rank: &[u8], number: usize, digits_add_up: bool) -> Result<usize> {
    let (mut width, mut rest) = (0, rank);
    while let [byte, after @ ..] = rest {
        let piece = symbols::piece_of_letter(*byte).map(|_| (1, after));
        let Some((squares, after)) = piece.or_else(|| empty_run(rest, digits_add_up)) else {
            let stray = quoted(String::from_utf8_lossy(rest).chars().take(1).collect::<String>());
            return Err(Error::new(format!("{stray} on rank {number} is neither a piece nor a run of empty squares.")));
        };
        (width, rest) = (width + usize::from(squares), after);
    }
    Ok(width)
}

pub(super) fn write(board: &Board, out: &mut String) {
    for rank in (0..board.size().height()).rev() {
        let mut run = 0;
        for square in board.rank(rank) {
            if let Some(piece) = square {
                write_run(std::mem::take(&mut run), out);
                out.push(symbols::letter(piece));
            } else {
                run += 1;
            }
        }
        write_run(run, out);
        if rank > 0 {
            out.push('/');
        }
    }
}

fn write_run(run: u8, out: &mut String) {
    if run >= 10 {
        out.push((b'0' + run / 10).into());
    }
    if run > 0 {
        out.push((b'0' + run % 10).into());
    }
}
