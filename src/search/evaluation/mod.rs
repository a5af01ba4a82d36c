//! The static evaluation: named terms for any size of board, tapered from middlegame to endgame, in integers.

mod army;
mod endgame;
mod feature;
mod geometry;
mod king;
mod pawns;
mod tally;
mod threats;
mod total;
mod weights;

pub(super) use army::pawn_attacks;
pub(super) use endgame::WHOLE;
pub(crate) use pawns::passed_pawns;
pub(super) use tally::Tally;
pub(super) use total::Count;
pub(crate) use total::{evaluate, material};
pub(super) use weights::Feature;
