//! Words chosen from a list, and what a misspelt one was meant as.

use super::{Error, ErrorKind, Result, joined, quoted};

/// The value with this name, in any case. The error calls it a `noun`, and lists the names.
pub(crate) fn one_named<T: Copy>(named: &[(T, &str)], word: &str, noun: &str) -> Result<T> {
    let found = named.iter().find(|(_, name)| name.eq_ignore_ascii_case(word.trim()));
    found.map(|&(value, _)| value).ok_or_else(|| {
        let names = named.iter().map(|&(_, name)| name);
        let message = format!("{} is no {noun}. Choose from: {}.", quoted(word), joined(names.clone(), ", "));
        Error::new(ErrorKind::Usage, message).with_hint(did_you_mean(word, names))
    })
}

/// The name that a value has in such a list.
pub(crate) fn name_in<T: PartialEq>(named: &[(T, &'static str)], value: &T) -> &'static str {
    named.iter().find(|(other, _)| other == value).map_or("", |&(_, name)| name)
}

pub(crate) fn did_you_mean<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<String> {
    closest(word, choices).map(|name| format!("Did you mean '{name}'?"))
}

/// The choice that a word is most likely a slip for.
pub(crate) fn closest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let allowed_slips = match word.len() {
        0..=2 | 16.. => return None,
        3..=4 => 1,
        _ => 2,
    };
    let word = word.to_ascii_lowercase();
    let scored = choices.into_iter().map(|choice| (strsim::osa_distance(&word, choice), choice));
    scored.filter(|&(slips, _)| slips <= allowed_slips).min_by_key(|&(slips, _)| slips).map(|(_, choice)| choice)
}
