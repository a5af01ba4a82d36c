//! Some squares of a board, from either kind of storage.

use super::Square;
use super::bit_tables::square_at;

pub(crate) enum Squares {
    Bits(u64),
    /// Last to first.
    List(Vec<Square>),
}

impl Squares {
    #[cold]
    pub(super) fn listed(mut squares: Vec<Square>) -> Squares {
        squares.reverse();
        Squares::List(squares)
    }
}

impl Default for Squares {
    fn default() -> Squares {
        Squares::Bits(0)
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        match self {
            Squares::Bits(0) => None,
            Squares::Bits(bits) => Some(square_at(std::mem::replace(bits, *bits & (*bits - 1)).trailing_zeros())),
            Squares::List(squares) => squares.pop(),
        }
    }
}
