//! PGN as people write it. `docs/scan.md` states the rules.

mod brackets;
#[cfg(feature = "scan")]
pub(crate) mod cuts;
mod numbering;
mod prose;
mod reader;
mod tags;
mod tokens;

pub(crate) use reader::Reader;
pub(crate) use tags::Tags;
