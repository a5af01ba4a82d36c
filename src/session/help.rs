//! `help WORD`, and the hint under a line that is neither a command nor a position.

use super::command::{ALIASES, COMMANDS, command_names, names_in};
use crate::board::PieceKind;
use crate::explain::{self, example::Example};
use crate::setup::{Draft, hints, vocabulary};
use crate::text::{Error, ErrorKind, Result, closest, joined, quoted};
use crate::words::glossary;

/// Words that a learner tries, each group with the command that comes nearest.
const WISHES: [(&str, &str); 8] = [
    ("rematch restart again game computer level", "'play' begins a game against the program."),
    ("puzzle puzzles train exercise exercises drill", "'practise' sets exercises."),
    ("lesson lessons learn teach tutorial course rules", "'practise list' names the lessons of the course."),
    ("analyse analyze analysis evaluate eval", "'show' gives the report, and 'review' the game's mistakes."),
    ("take takeback previous", "'undo' takes back the last move, and a capture is written as in 'Nxe5'."),
    ("castle", "'O-O' castles on the king's side, and 'O-O-O' on the queen's."),
    ("history score export", "'pgn' prints the game."),
    ("stop bye leave", "'quit' leaves."),
];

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

/// Adds to the error of a line that was read as pieces. One that names no piece always gets a way on.
pub(super) fn with_hint(error: Error, line: &str, draft: &Draft) -> Error {
    let first = vocabulary::words(line).next().unwrap_or_default().to_ascii_lowercase();
    let names_a_piece = vocabulary::words(line).any(|word| PieceKind::named(word).is_some());
    let wish = WISHES.iter().find(|(words, _)| words.split(' ').any(|word| word == first));
    if let Some((_, hint)) = wish.filter(|_| error.hint().is_none()) {
        return error.with_hint(format!("{hint} 'help' lists the commands."));
    }
    let error = hints::for_line(error, line, draft, &command_names());
    match glossary::term(line) {
        _ if error.hint().is_some() || error.misplaced().is_some() || names_a_piece => error,
        Some(_) => error.with_hint(format!("'help {line}' explains that word.")),
        None => error.with_hint("'help' lists the commands.".to_owned()),
    }
}
