//! The commands of the prompt.

use crate::notation::Result;
use crate::notation::edit::{self, Edit};

/// Each command as it is typed, with what it does.
pub(crate) const COMMANDS: [(&str, &str); 12] = [
    ("done", "print the report and finish"),
    ("show", "print the report so far"),
    ("why SQUARE", "explain what bears on a square"),
    ("undo", "take back the last change"),
    ("remove SQUARE", "take a piece off"),
    ("move MOVE", "play a legal move: move e2 e4, move Nf3"),
    ("turn COLOUR", "say who moves: turn white, turn black"),
    ("clear", "empty the board"),
    ("start", "set up the starting position"),
    ("fen", "print the board as a FEN"),
    ("help", "print this list"),
    ("quit", "leave without a report"),
];

/// The first word of each of the `COMMANDS`.
pub(crate) fn command_names() -> impl Iterator<Item = &'static str> {
    COMMANDS.into_iter().filter_map(|(usage, _)| usage.split(' ').next())
}

pub(crate) enum Command<'a> {
    Edit(Edit<'a>),
    Done,
    Show,
    Why(&'a str),
    Undo,
    Fen,
    Help,
    Quit,
}

impl Command<'_> {
    /// `None` if the line is no command, and an error if it is one with the wrong words after it.
    pub fn read(line: &str) -> Option<Result<Command<'_>>> {
        let (name, arguments) = edit::name_and_arguments(line);
        Some(Ok(match (name.as_str(), &arguments[..]) {
            ("done", []) => Command::Done,
            ("show", []) => Command::Show,
            ("undo", []) => Command::Undo,
            ("fen", []) => Command::Fen,
            ("help" | "?", []) => Command::Help,
            ("quit" | "exit", []) => Command::Quit,
            ("why", [square]) => Command::Why(square),
            ("why", _) => return Some(Err(edit::usage(&name, "one square", "e4"))),
            _ => return Edit::read(line).map(|edit| edit.map(Command::Edit)),
        }))
    }
}
