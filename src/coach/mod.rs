//! The one judge: what each move is worth, which to play, which are mistakes, and what recurs in a player's games.

mod advice;
pub(crate) mod choices;
#[cfg(feature = "scan")]
pub(crate) mod class;
mod criterion;
mod endgame;
pub(crate) mod evaluation;
pub(crate) mod game_text;
mod judge;
pub(crate) mod mistake;
pub(crate) mod name;
mod outlook;
mod placement;
pub(crate) mod purpose;
pub(crate) mod rating;
mod reason;
mod reasoning;
pub(crate) mod replay;
mod review;
pub(crate) mod ruling;
mod second_opinion;
mod situation;
mod summary;
mod weakness;

pub use advice::Advice;
pub use criterion::Word;
pub use mistake::{Mistake, MistakeKind};
pub(crate) use outlook::Outlook;
pub use reason::Reason;
pub use review::{GameReview, ReviewOptions};
pub use summary::{Summary, Tally};
pub use weakness::Weakness;
