//! From a file or a stream to its texts: unpacked, decoded, and each with its format.

pub(crate) mod decode;
mod folders;
mod foreign;
pub(super) mod input;
mod monthly;
#[cfg(feature = "cli")]
pub(super) mod script;
mod sniff;
pub(super) mod texts;
mod zip;
