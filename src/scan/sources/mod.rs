//! From a file or a stream to its texts: unpacked, decoded, and each with its format.

pub(crate) mod decode;
pub(crate) mod foreign;
pub(crate) mod input;
pub(crate) mod sniff;
pub(crate) mod texts;
pub(crate) mod zip;
