//! A bitboard: a set of squares. The rules are written once against this, and each storage supplies its own.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Board, Cell, Piece, Size, Square};

/// `!set` also holds squares beyond the board, and so may `attacks`, `ray`, `rank`, `file`, `shifted`,
/// `neighbours` and `ahead`.
pub(crate) trait SquareSet:
    Copy
    + Debug
    + Eq
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    const EMPTY: Self;
    /// The dark squares.
    const DARK: Self;
    /// The most squares that a board of this storage has.
    const CAPACITY: usize;
    /// How many nodes of a budget one position counts for, which is roughly how much longer it takes.
    const NODE_COST: u64;

    fn of(square: Square) -> Self;
    fn rank(rank: u16) -> Self;
    fn file(file: u16) -> Self;
    fn has(self, square: Square) -> bool;
    fn len(self) -> usize;
    fn has_many(self) -> bool;
    /// Takes out the first square as one reads a diagram.
    fn pop(&mut self) -> Option<Square>;
    /// Each square moved by a pawn's step: up to one file, and one rank up or down.
    fn shifted(self, files: i16, ranks: i16) -> Self;
    /// The squares that are a king's step from one of these.
    fn neighbours(self) -> Self;
    /// The squares on the same files that lie further up (1) or down (-1).
    fn ahead(self, ranks: i16) -> Self;
    /// One square moved by a pawn's step, or by two ranks, to another of the board.
    fn step(square: Square, files: i16, ranks: i16) -> Square;
    /// What a piece attacks from a square. A line ends with its first occupied square.
    fn attacks(piece: Piece, from: Square, occupied: Self, size: Size) -> Self;
    /// What it would attack on an empty board.
    fn range(piece: Piece, from: Square) -> Self;
    /// From the square after `from`, through the other, to the edge. Empty unless the two share a line.
    fn ray(from: Square, through: Square) -> Self;
    /// The set's bits, for a hash.
    fn words(self) -> impl Iterator<Item = u64>;
    /// A cell of a board that has this storage.
    fn cell(board: &Board, square: Square) -> Cell;
    fn cell_mut(board: &mut Board, square: Square) -> &mut Cell;

    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    fn has_both_colours(self) -> bool {
        self.meets(Self::DARK) & self.meets(!Self::DARK)
    }

    /// What pawns on these squares attack, if they move up (1) or down (-1).
    fn diagonally_ahead(self, ranks: i16) -> Self {
        self.shifted(-1, ranks) | self.shifted(1, ranks)
    }

    fn first(mut self) -> Option<Square> {
        self.pop()
    }

    /// As one reads a diagram: the highest rank first, left to right.
    fn iter(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || self.pop())
    }

    /// By file, then by rank, as lists of squares are reported.
    fn sorted(self) -> Vec<Square> {
        let mut squares: Vec<Square> = self.iter().collect();
        squares.sort_unstable();
        squares
    }

    /// Does some work with all the instructions that this processor has, where they make it faster. A default x86-64
    /// build has none that count bits. Only what is inlined into the work gains.
    #[inline(always)]
    fn accelerated<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    fn between(one: Square, other: Square) -> Self {
        Self::ray(one, other) & Self::ray(other, one)
    }

    fn area(size: Size) -> Self {
        let ranks = (0..size.height()).fold(Self::EMPTY, |all, rank| all | Self::rank(rank));
        let files = (0..size.width()).fold(Self::EMPTY, |all, file| all | Self::file(file));
        ranks & files
    }
}

/// The operators of a set, given how to combine two of them word by word.
macro_rules! set_operators {
    ($set:ty) => {
        set_operators!($set, BitAnd::bitand, BitAndAssign::bitand_assign);
        set_operators!($set, BitOr::bitor, BitOrAssign::bitor_assign);
        set_operators!($set, BitXor::bitxor, BitXorAssign::bitxor_assign);

        impl std::ops::Not for $set {
            type Output = $set;

            fn not(self) -> $set {
                self.combined(self, |word, _| !word)
            }
        }
    };
    ($set:ty, $operator:ident::$apply:ident, $assignment:ident::$assign:ident) => {
        impl std::ops::$operator for $set {
            type Output = $set;

            fn $apply(self, other: $set) -> $set {
                self.combined(other, std::ops::$operator::$apply)
            }
        }

        impl std::ops::$assignment for $set {
            fn $assign(&mut self, other: $set) {
                *self = std::ops::$operator::$apply(*self, other);
            }
        }
    };
}

pub(super) use set_operators;
