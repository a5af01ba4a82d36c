//! A report as text, a line, JSON, SVG or a page to print.

pub(crate) mod diagram;
mod exercise;
mod field;
pub(crate) mod json;
pub(crate) mod json_writer;
mod kept;
pub(crate) mod key;
mod line;
pub(crate) mod paper;
pub(crate) mod plain;
mod report;
#[cfg(feature = "cli")]
pub(crate) mod review_pgn;
pub(crate) mod review_text;
mod room;
mod style;
pub(crate) mod svg;
mod wrap;

pub use field::Field;
#[cfg(feature = "scan")]
pub(crate) use kept::Kept;
pub use report::Report;
pub(crate) use report::Source;
pub(crate) use style::Style;
