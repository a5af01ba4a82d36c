//! The storage of a board of up to 8×8: a set is one word, and attacks are looked up.

use super::bit_tables::{A_FILE, ACROSS, BETWEEN, DIAGONALS, DOWN, RANGES, RAYS, gathered, offset};
use super::set::set_operators;
use super::{Board, Cell, Piece, PieceKind, Size, Square, SquareSet};

/// Bit 0 is a8 and bit 63 is h1, so that bits count as one reads a diagram or a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Small(pub(super) u64);

set_operators!(Small);

impl Small {
    pub const ALL: Small = Small(u64::MAX);
    pub const FILES: [Small; 8] = Small::lines(A_FILE, 1);
    pub const RANKS: [Small; 8] = Small::lines(0xff << 56, 56);

    /// Eight lines, each of which is the one before it rotated by some bits.
    const fn lines(first: u64, bits: u32) -> [Small; 8] {
        let (mut lines, mut index) = ([Small(first); 8], 1);
        while index < 8 {
            lines[index] = Small(lines[index - 1].0.rotate_left(bits));
            index += 1;
        }
        lines
    }

    fn combined(self, other: Small, combine: impl Fn(u64, u64) -> u64) -> Small {
        Small(combine(self.0, other.0))
    }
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
    const DARK: Small = Small(0x55aa_55aa_55aa_55aa);
    const CAPACITY: usize = 64;
    const NODE_COST: u64 = 1;

    fn of(square: Square) -> Small {
        Small(1 << square.bit())
    }

    fn rank(rank: u16) -> Small {
        Small::RANKS[usize::from(rank % 8)]
    }

    fn file(file: u16) -> Small {
        Small::FILES[usize::from(file % 8)]
    }

    fn has(self, square: Square) -> bool {
        self.0 >> square.bit() & 1 == 1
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
        Some(Square::of_bit(index as usize))
    }

    fn shifted(self, files: i16, ranks: i16) -> Small {
        let moved = if ranks > 0 { self.0 >> 8 } else { self.0 << 8 };
        Small(match files {
            0 => moved,
            1.. => moved << 1 & !A_FILE,
            _ => (moved & !A_FILE) >> 1,
        })
    }

    fn neighbours(self) -> Small {
        let beside = self.0 << 1 & !A_FILE | (self.0 & !A_FILE) >> 1;
        Small(beside | (beside | self.0) << 8 | (beside | self.0) >> 8)
    }

    fn ahead(self, ranks: i16) -> Small {
        let moved = |squares: u64, bits: u32| if ranks > 0 { squares >> bits } else { squares << bits };
        Small([8, 16, 32].into_iter().fold(moved(self.0, 8), |filled, bits| filled | moved(filled, bits)))
    }

    fn step(square: Square, files: i16, ranks: i16) -> Square {
        Square::of_bit(square.bit().wrapping_add_signed((files - 8 * ranks).into()))
    }

    // Most callers know the kind, and so are left with one arm.
    #[inline(always)]
    fn attacks(piece: Piece, from: Square, occupied: Small, _: Size) -> Small {
        let index = from.bit();
        match piece.kind {
            PieceKind::Bishop => Small(diagonal_attacks(index, occupied.0)),
            PieceKind::Rook => Small(straight_attacks(index, occupied.0)),
            PieceKind::Queen => Small(diagonal_attacks(index, occupied.0) | straight_attacks(index, occupied.0)),
            PieceKind::Pawn | PieceKind::Knight | PieceKind::King => Small::range(piece, from),
        }
    }

    fn range(piece: Piece, from: Square) -> Small {
        Small(RANGES[from.bit()][piece.color as usize][piece.kind as usize])
    }

    fn ray(from: Square, through: Square) -> Small {
        Small(RAYS[from.bit()][through.bit()])
    }

    fn between(one: Square, other: Square) -> Small {
        Small(BETWEEN[offset(one.bit(), other.bit())].rotate_left(one.bit() as u32))
    }

    #[inline(always)]
    fn accelerated<T>(work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
            return fearless_simd::Simd::vectorize(avx2, work);
        }
        work()
    }

    fn words(self) -> impl Iterator<Item = u64> {
        [self.0].into_iter()
    }

    fn cell(board: &Board, square: Square) -> Cell {
        board.small[square.bit()]
    }

    fn cell_mut(board: &mut Board, square: Square) -> &mut Cell {
        &mut board.small[square.bit()]
    }
}
