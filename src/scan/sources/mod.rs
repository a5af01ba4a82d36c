//! From a file or a stream to its texts: unpacked, decoded, and each with its format.

pub(crate) mod decode;
mod foreign;
pub(super) mod input;
#[cfg(feature = "cli")]
pub(super) mod script;
mod sniff;
pub(super) mod texts;
mod zip;
