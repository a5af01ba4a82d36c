//! Spreads the review of games over threads. A scan reads the games, and a second pipeline judges their moves.

mod options;
mod start;
mod tasks;
mod worker;

pub use options::Review;
