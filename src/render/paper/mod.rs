//! Pages of HTML that need no other file, and print well.

#[cfg(feature = "cli")]
mod class;
mod document;
mod review;
mod worksheet;

pub use review::review_html;
pub use worksheet::worksheet_html;
#[cfg(feature = "cli")]
pub(crate) use {
    class::{Sheets, write_index},
    document::Imprint,
    review::write_review,
    worksheet::write_worksheet,
};
