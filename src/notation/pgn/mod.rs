//! PGN as people write it. `docs/scan.md` states the rules.

#[cfg(feature = "cli")]
pub(crate) mod annotate;
mod brackets;
#[cfg(feature = "scan")]
pub(crate) mod cuts;
pub(crate) mod labels;
mod numbering;
mod prose;
mod reader;
mod remarks;
mod tags;
mod tokens;

pub(crate) use reader::Reader;
#[cfg(feature = "scan")]
pub(crate) use remarks::Remarks;
pub(crate) use tags::Tags;
