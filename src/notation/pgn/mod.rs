//! PGN as people write it. `docs/scan.md` states the rules.

#[cfg(feature = "cli")]
pub(crate) mod annotate;
mod brackets;
#[cfg(feature = "scan")]
pub(crate) mod cuts;
mod doubts;
mod first_move;
pub(crate) mod labels;
mod lexer;
pub(crate) mod notes;
mod numbering;
mod prose;
mod reader;
mod remarks;
pub(crate) mod signs;
mod tags;
mod tokens;
mod usual_moves;
pub(crate) mod writer;

pub(crate) use reader::Reader;
pub(crate) use tags::Tags;
#[cfg(feature = "scan")]
pub(crate) use {reader::Halts, remarks::Remarks};

/// The limit on a game's text.
#[cfg(feature = "scan")]
pub(crate) const LONGEST_GAME: usize = 4 * 1024 * 1024;
