//! The storage of a board of up to 8×8: a set is one word, and attacks are looked up.

use super::bit_tables::{A_FILE, ACROSS, DIAGONALS, DOWN, RANGES, RAYS, index_of, square_at};
use super::set::set_operators;
use super::{Board, Cell, Piece, PieceKind, Size, Square, SquareSet};

/// Bit 0 is a8 and bit 63 is h1, so that bits count as one reads a diagram or a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Small(pub(super) u64);

set_operators!(Small);

impl Small {
    fn combined(self, other: Small, combine: impl Fn(u64, u64) -> u64) -> Small {
        Small(combine(self.0, other.0))
    }
}

/// Gathers the lowest bit of each byte into one byte.
pub(super) fn gathered(bytes: u64) -> u64 {
    (bytes & A_FILE).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// The pieces on a line are squeezed into a byte, whose inner six bits index a table ("kindergarten bitboards").
/// This is for a line with one square on each file.
fn along(line: u64, from: usize, occupied: u64) -> u64 {
    let by_file = (occupied & line).wrapping_mul(A_FILE) >> 56;
    ACROSS[from % 8][by_file as usize / 2 % 64] & line
}

fn diagonal_attacks(from: usize, occupied: u64) -> u64 {
    let [rising, falling] = DIAGONALS[from];
    along(rising, from, occupied) | along(falling, from, occupied)
}

fn straight_attacks(from: usize, occupied: u64) -> u64 {
    let (row, file) = (from / 8, from % 8);
    let by_row = gathered(occupied >> file);
    along(0xff << (8 * row), from, occupied) | DOWN[row][by_row as usize / 2 % 64] << file
}

impl SquareSet for Small {
    const EMPTY: Small = Small(0);

    fn of(square: Square) -> Small {
        Small(1 << index_of(square))
    }

    fn rank(rank: u16) -> Small {
        Small(0xff << index_of(Square::new(0, rank)))
    }

    fn file(file: u16) -> Small {
        Small(A_FILE << (file % 8))
    }

    fn has(self, square: Square) -> bool {
        self.0 >> index_of(square) & 1 == 1
    }

    fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    fn has_many(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    fn pop(&mut self) -> Option<Square> {
        let index = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(square_at(index as usize))
    }

    fn shifted(self, files: i16, ranks: i16) -> Small {
        let moved = if ranks > 0 { self.0 >> 8 } else { self.0 << 8 };
        Small(match files {
            0 => moved,
            1.. => moved << 1 & !A_FILE,
            _ => (moved & !A_FILE) >> 1,
        })
    }

    #[inline]
    fn attacks(piece: Piece, from: Square, occupied: Small, size: Size) -> Small {
        let index = index_of(from);
        match piece.kind {
            PieceKind::Bishop => Small(diagonal_attacks(index, occupied.0)),
            PieceKind::Rook => Small(straight_attacks(index, occupied.0)),
            PieceKind::Queen => Small(diagonal_attacks(index, occupied.0) | straight_attacks(index, occupied.0)),
            PieceKind::Pawn | PieceKind::Knight | PieceKind::King => Small::range(piece, from, size),
        }
    }

    fn range(piece: Piece, from: Square, _: Size) -> Small {
        Small(RANGES[index_of(from)][piece.color as usize][piece.kind as usize])
    }

    fn ray(from: Square, through: Square) -> Small {
        Small(RAYS[index_of(from)][index_of(through)])
    }

    fn words(self) -> impl Iterator<Item = u64> {
        [self.0].into_iter()
    }

    fn cell(board: &Board, square: Square) -> Cell {
        board.small[index_of(square)]
    }

    fn cell_mut(board: &mut Board, square: Square) -> &mut Cell {
        &mut board.small[index_of(square)]
    }
}
