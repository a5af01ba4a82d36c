//! Pages of HTML that need no other file, and print well.

#[cfg(feature = "cli")]
mod class;
mod document;
mod review;
mod worksheet;

pub(crate) use document::{Imprint, in_memory};
pub use review::review_html;
pub use worksheet::worksheet_html;
pub(crate) use worksheet::write_worksheet;
#[cfg(feature = "cli")]
pub(crate) use {
    class::{Sheets, write_index},
    review::write_review,
};
