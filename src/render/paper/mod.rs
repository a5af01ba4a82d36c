//! Pages of HTML that need no other file, and print well.

mod document;
mod review;
mod worksheet;

pub use review::review_html;
pub use worksheet::worksheet_html;
#[cfg(feature = "cli")]
pub(crate) use {review::write_review, worksheet::write_worksheet};
