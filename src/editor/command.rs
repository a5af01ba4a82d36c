//! The commands of the prompt.

use crate::board::{Color, PieceKind};
use crate::notation::{Error, Result, piece_line, symbols};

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

pub(super) enum Command<'a> {
    Done,
    Show,
    Why(&'a str),
    Undo,
    Remove(&'a str),
    Move(String),
    Turn(Color),
    Clear,
    Start,
    Fen,
    Help,
    Quit,
}

impl Command<'_> {
    /// `None` if the line is no command, and an error if it is one with the wrong words after it.
    pub fn read(line: &str) -> Option<Result<Command<'_>>> {
        let mut words = piece_line::words(line);
        let name = words.next()?.to_ascii_lowercase();
        let arguments: Vec<&str> = words.collect();
        let usage = |needs, example| Error::new(format!("'{name}' needs {needs}, as in '{name} {example}'."));
        Some(Ok(match (name.as_str(), &arguments[..]) {
            ("done", []) => Command::Done,
            ("show", []) => Command::Show,
            ("undo", []) => Command::Undo,
            ("clear", []) => Command::Clear,
            ("start", []) => Command::Start,
            ("fen", []) => Command::Fen,
            ("help" | "?", []) => Command::Help,
            ("quit" | "exit", []) => Command::Quit,
            ("why", [square]) => Command::Why(square),
            ("remove", [square]) => Command::Remove(square),
            ("why" | "remove", _) => return Some(Err(usage("one square", "e4"))),
            ("move", []) => return Some(Err(usage("a move", "e2 e4"))),
            ("move", words) => Command::Move(move_text(words)),
            ("turn", _) => match Color::named(&arguments.concat()) {
                Some(color) => Command::Turn(color),
                None => return Some(Err(usage("white or black", "black"))),
            },
            _ => return None,
        }))
    }
}

/// `e2 e4`, `knight to f3` and `e7 e8 queen` as one word of notation.
fn move_text(words: &[&str]) -> String {
    let notation =
        |word: &&str| PieceKind::named(word).map_or(word.to_string(), |kind| symbols::kind_letter(kind).into());
    words.iter().filter(|word| !word.eq_ignore_ascii_case("to")).map(notation).collect()
}
