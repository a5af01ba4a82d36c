//! A learner's exercises and answers, as lines of JSON that are only ever added to. `docs/practice.md` has the format.

pub(crate) mod lines;
mod reading;
mod schedule;
pub(crate) mod summary;

pub(crate) use reading::Deck;
