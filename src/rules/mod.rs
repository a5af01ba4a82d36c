//! A position: whose turn it is, the rights to castle and take en passant, and the legal moves.

mod castling;
mod en_passant;
mod legality;
mod moves;
mod position;
mod problems;
mod status;
#[cfg(test)]
mod tests;

pub(crate) use castling::{CastlingClaim, Wing};
pub(crate) use moves::{Move, MoveKind, PROMOTIONS};
pub use position::Position;
pub(crate) use position::Setup;
pub use problems::{Problem, ProblemKind};
pub use status::Status;

use crate::board::Size;

/// A position has at most this many files and ranks, so that each file is one letter.
pub(crate) const LONGEST_SIDE: usize = 26;

/// The size, if a position can have it.
pub(crate) fn playable_size(width: usize, height: usize) -> Option<Size> {
    Size::new(width, height).filter(|_| width.max(height) <= LONGEST_SIDE)
}
