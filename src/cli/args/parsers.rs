//! Reads the values of flags into the core's types.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use crate::render::Field;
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

pub(super) fn field(name: &str) -> Result<Field, String> {
    name.parse().map_err(|error: Error| format!("{error} {}", error.hint().unwrap_or_default()).trim_end().to_owned())
}
