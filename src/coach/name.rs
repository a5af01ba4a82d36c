//! When two names are one player's.

use unicode_normalization::UnicodeNormalization;

use crate::text::{joined, printable};

pub(crate) const UNKNOWN: &str = "?";

/// As it is shown.
pub(crate) fn tidied(name: &str) -> String {
    let name = joined(name.split_whitespace(), " ");
    if name.is_empty() { UNKNOWN.to_owned() } else { printable(&name).into_owned() }
}

/// The same for a name in any case and spacing.
pub(crate) fn identity(name: &str) -> String {
    words(name).concat()
}

/// In lower case. Letters that look the same are the same, however they are encoded.
pub(crate) fn words(name: &str) -> Vec<String> {
    let name: String = name.nfkc().collect();
    name.split(|it: char| it.is_whitespace() || it == ',').filter(|it| !it.is_empty()).map(str::to_lowercase).collect()
}
