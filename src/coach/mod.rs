//! Judges moves: what each one leads to, which are mistakes, and what recurs in a player's games.

pub(crate) mod choices;
mod criterion;
pub(crate) mod evaluation;
mod exercise;
mod judge;
mod mistake;
mod natural;
mod outlook;
pub(crate) mod rating;
pub(crate) mod replay;
mod review;
mod search_cache;
mod second_opinion;
mod summary;

pub use criterion::Word;
pub use exercise::Exercise;
pub use mistake::{Mistake, MistakeKind};
pub(crate) use outlook::Outlook;
pub use review::{GameReview, ReviewOptions};
pub use summary::{Summary, Tally, Weakness};
