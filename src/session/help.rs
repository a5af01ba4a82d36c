//! `help WORD`: a command, a term, or both.

use super::command::{ALIASES, COMMANDS, command_names, names_in};
use crate::explain::{self, example::Example};
use crate::text::{Error, ErrorKind, Result, closest, joined, quoted};
use crate::words::glossary;

pub(crate) struct Help {
    pub lines: Vec<String>,
    pub example: Option<Example>,
}

/// All that `help` can be asked about.
pub(crate) fn help_words() -> Vec<&'static str> {
    let mut words: Vec<_> = glossary::names().chain(command_names()).chain(["terms"]).collect();
    words.sort_unstable();
    words.dedup();
    words
}

pub(super) fn on(topic: &str) -> Result<Help> {
    let word = topic.trim_matches(['\'', '"', ':', '.', '?']).to_ascii_lowercase().replace(' ', "-");
    if word == "terms" {
        return Ok(Help {
            lines: vec![format!("'help' explains: {}.", joined(glossary::names(), ", "))],
            example: None,
        });
    }
    let name = ALIASES.iter().find(|(alias, _)| *alias == word).map_or(word.as_str(), |(_, name)| name);
    let command = COMMANDS.iter().find(|(usage, _)| names_in(usage).any(|other| other == name));
    let term = glossary::term(&word);
    let mut lines = Vec::from_iter(command.map(|(usage, effect)| format!("{usage}: {effect}.")));
    lines.extend(term.map(|term| term.meaning.to_owned()));
    if lines.is_empty() {
        let hint = closest(&word, help_words())
            .map_or("'help terms' lists the words.".to_owned(), |word| format!("Did you mean 'help {word}'?"));
        return Err(Error::new(ErrorKind::Usage, format!("There is no help on {}.", quoted(topic))).with_hint(hint));
    }
    Ok(Help { lines, example: term.and_then(|term| explain::example(term.sample?)) })
}
