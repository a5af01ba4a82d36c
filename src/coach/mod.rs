//! Judges moves: what each one comes to, which are mistakes, and what recurs in a game.

pub(crate) mod choices;
mod criterion;
#[cfg_attr(not(feature = "scan"), expect(dead_code, reason = "evaluations come with files"))]
pub(crate) mod evaluation;
#[cfg(feature = "scan")]
mod exercise;
mod mistake;
mod natural;
mod outlook;
pub(crate) mod rating;
#[cfg(feature = "cli")]
pub(crate) mod summary;

pub use criterion::Word;
#[cfg(feature = "scan")]
pub(crate) use exercise::Exercise;
pub use mistake::{Mistake, MistakeKind};
#[cfg(feature = "scan")]
pub(crate) use outlook::Findings;
pub(crate) use outlook::Outlook;
