//! Exercises at a terminal and in a pipe, and the file of the deck.

mod deck_file;
mod overview;
mod sitting;
mod supply;

pub(super) use deck_file::DeckFile;
pub(super) use overview::{list_lessons, sum_up};
pub(super) use sitting::Sitting;
pub(super) use supply::Supply;
