//! Reads the values of flags into the core's types.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use crate::text::Error;

/// Takes one of the named values. Help and completions list the names.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(named: &'static [(T, &str)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(named.iter().map(|&(_, name)| name)).try_map(|word| {
        named.iter().find(|(_, name)| name.eq_ignore_ascii_case(&word)).map(|&(value, _)| value).ok_or("no such value")
    })
}

/// `WORD,WORD`: a position matches if it matches any of them.
#[derive(Clone)]
pub(crate) struct AnyOf<T>(pub Vec<T>);

impl<T: Copy> AnyOf<T> {
    /// The words of a flag that may repeat.
    pub fn all(lists: &[AnyOf<T>]) -> Vec<T> {
        lists.iter().flat_map(|list| &list.0).copied().collect()
    }
}

/// Takes some of the named values, with commas between them.
#[derive(Clone)]
pub(crate) struct SomeOf<T: 'static>(pub &'static [(T, &'static str)]);

impl<T: Copy + Send + Sync> TypedValueParser for SomeOf<T> {
    type Value = AnyOf<T>;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<AnyOf<T>, clap::Error> {
        let read = |word: &str| one_of(self.0).parse_ref(command, arg, word.trim().as_ref());
        value.to_string_lossy().split(',').map(read).collect::<Result<_, _>>().map(AnyOf)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(self.0.iter().map(|&(_, name)| name.into())))
    }
}

pub(super) fn player(text: &str) -> Result<String, &'static str> {
    text.contains(|symbol| !matches!(symbol, ' ' | ',')).then(|| text.to_owned()).ok_or("the name is empty")
}

pub(super) fn name(text: &str) -> Result<String, &'static str> {
    Some(text.trim().to_owned()).filter(|name| !name.is_empty()).ok_or("the name is empty")
}

/// Reads a value whose error has a hint, which clap would leave out.
pub(super) fn with_hint<T: FromStr<Err = Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: Error| error.in_full())
}

/// `600-1200`, of which either end may be left out.
pub(super) fn rating(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let end = |text: &str, open: u32| if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() };
    let range = text.split_once(['-', '–']).and_then(|(low, high)| Some(end(low, 0)?..=end(high, u32::MAX)?));
    range.filter(|range| !range.is_empty()).ok_or("a range is the lower rating and the higher, as in 600-1200")
}

/// The address of the page, without what it holds.
pub(super) fn page(url: &str) -> Result<String, &'static str> {
    let bare = url.split(['?', '#']).next().unwrap_or_default();
    let is_address = (bare.starts_with("http://") || bare.starts_with("https://"))
        && !bare.contains(|it: char| it.is_whitespace() || it.is_control());
    is_address.then(|| bare.to_owned()).ok_or("an address starts with http:// or https://, and has no spaces")
}
