//! The geometry of `direction.rs` as sets of squares, worked out at compile time.
//!
//! Bit 0 is a8 and bit 63 is h1, so that bits count as one reads a diagram or a FEN.

use super::{Color, Direction, PieceKind, Size, Square};

/// The square is one of the 8×8 board's.
#[inline]
pub(super) const fn index_of(square: Square) -> usize {
    ((square.rank() as usize * 8 + square.file() as usize) ^ 56) % 64
}

#[inline]
pub(super) const fn square_at(index: u32) -> Square {
    Square::new(index as u16 % 8, 7 - index as u16 / 8 % 8)
}

/// A `for` over `0..end`, which a `const` cannot have.
macro_rules! each {
    ($index:ident < $end:expr, $body:block) => {{
        let mut $index = 0;
        while $index < $end {
            $body
            $index += 1;
        }
    }};
}

/// What a piece attacks in one direction on an empty board.
const fn attacks_along(from: usize, direction: Direction, kind: PieceKind, color: Color) -> u64 {
    let mut set = 0;
    each!(skipped < 7, {
        let to = direction.advance(square_at(from as u32), skipped + 1);
        if Size::STANDARD.contains(to) && kind.of(color).reaches(direction, skipped + 1) {
            set |= 1 << index_of(to);
        }
    });
    set
}

/// In place of a direction, for two squares that share no line. Its ray is empty.
pub(super) const NO_LINE: usize = 8;

/// By square and direction: the squares from there to the edge.
pub(super) static RAYS: [[u64; 16]; 64] = {
    let mut rays = [[0; 16]; 64];
    each!(from < 64, {
        each!(line < NO_LINE, {
            rays[from][line] = attacks_along(from, Direction::ALL[line], PieceKind::Queen, Color::White);
        })
    });
    rays
};

/// By two squares: the direction of the line from the first to the second.
pub(super) static LINES: [[u8; 64]; 64] = {
    let mut lines = [[NO_LINE as u8; 64]; 64];
    each!(from < 64, {
        each!(to < 64, {
            if let Some(line) = Direction::line_between(square_at(from as u32), square_at(to as u32)) {
                lines[from][to] = line.index() as u8;
            }
        })
    });
    lines
};

/// By square, colour and kind: what that piece attacks on an empty board.
#[expect(long_running_const_eval, reason = "86,016 steps, a fraction of a second")]
pub(super) static ATTACKS: [[[u64; 6]; 2]; 64] = {
    let mut attacks = [[[0; 6]; 2]; 64];
    each!(from < 64, {
        each!(piece < 12, {
            let (kind, color) = (PieceKind::ALL[piece / 2], Color::BOTH[piece % 2]);
            each!(direction < 16, {
                let along = attacks_along(from, Direction::ALL[direction], kind, color);
                attacks[from][color as usize][kind as usize] |= along;
            })
        })
    });
    attacks
};
