//! A board being built from piece lines, a FEN or a grid, and the edits to it.

mod any_form;
mod book;
pub(crate) mod castling;
mod draft;
pub(crate) mod edit;
mod entered;
pub(crate) mod hints;
mod loose_moves;
pub(crate) mod misplaced;
pub(crate) mod piece_line;
pub(crate) mod statements;
pub(crate) mod vocabulary;

pub(crate) use any_form::read;
pub(crate) use draft::{Draft, Settings};
pub use entered::Entered;
