//! The words that change a board which is being set up.

use super::vocabulary;
use crate::board::{Color, PieceKind};
use crate::notation::moves::move_syntax;
use crate::notation::symbols;
use crate::text::{Error, ErrorKind, Result};

/// The first word of each edit, and of the two commands that an argument may also hold.
pub(crate) const NAMES: [&str; 8] = ["start", "clear", "turn", "castling", "move", "remove", "undo", "done"];

pub(crate) enum Edit<'a> {
    Start,
    Clear,
    Turn(Color),
    Castling(String),
    Move(String),
    Remove(&'a str),
}

/// A line's first word in lower case, and the others.
pub(crate) fn name_and_arguments(line: &str) -> (String, Vec<&str>) {
    let mut words = vocabulary::words(line);
    (words.next().unwrap_or_default().to_ascii_lowercase(), words.collect())
}

pub(crate) fn usage(name: &str, needs: &str, example: &str) -> Error {
    Error::new(ErrorKind::Usage, format!("'{name}' needs {needs}, as in '{name} {example}'."))
}

pub(crate) fn nothing_to(deed: &str) -> Error {
    Error::new(ErrorKind::Usage, format!("There is nothing to {deed}."))
}

impl Edit<'_> {
    /// `None` if the line is no edit, and an error if it is one with the wrong words after it.
    pub fn read(line: &str) -> Option<Result<Edit<'_>>> {
        let (name, arguments) = name_and_arguments(line);
        Some(match (name.as_str(), &arguments[..]) {
            ("start", []) => Ok(Edit::Start),
            ("clear" | "reset" | "new", []) => Ok(Edit::Clear),
            ("remove" | "delete", [square]) => Ok(Edit::Remove(square)),
            ("remove" | "delete", _) => Err(usage(&name, "one square", "e4")),
            ("castling", []) => Err(usage(&name, "the rights, or a dash for none", "KQkq")),
            ("castling", words) => Ok(Edit::Castling(words.concat())),
            ("move", []) => Err(usage(&name, "a move", "e2 e4")),
            ("move", words) => Ok(Edit::Move(typed_move(words))),
            ("turn", words) => {
                Color::named(&words.concat()).map(Edit::Turn).ok_or_else(|| usage(&name, "white or black", "black"))
            }
            _ => return None,
        })
    }
}

/// `e2 e4`, `knight to f3`, `1. e4` and `e7 e8 queen` as one word of notation.
pub(crate) fn typed_move(words: &[&str]) -> String {
    let mut text = String::new();
    for word in words.iter().filter(|word| !["to", "from", "takes"].iter().any(|it| word.eq_ignore_ascii_case(it))) {
        match PieceKind::named(word) {
            Some(kind) => text.push(symbols::kind_letter(kind)),
            None => text += word,
        }
    }
    String::from_utf8_lossy(move_syntax::without_number(text.as_bytes())).into_owned()
}
