//! Spreads the review of games over threads. A scan reads the games, and a second pipeline judges their moves.

pub(super) mod gather;
mod options;
mod start;
mod tasks;
pub(super) mod worker;

pub use options::Review;
