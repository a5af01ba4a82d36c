//! What every reader of text shares: its lines, the error type, and the parts of an error's message.

mod encoding;
mod error;
pub(crate) mod lines;
mod lists;
mod printable;
mod spelling;

pub(crate) use encoding::{Utf16, decoded};
pub use error::{Error, ErrorKind};
pub(crate) use error::{Misplaced, Result};
pub(crate) use lists::{capitalised, counted, in_words, joined, listed};
pub(crate) use printable::{is_unprintable, printable, quoted};
pub(crate) use spelling::{closest, did_you_mean, name_in, one_named};
