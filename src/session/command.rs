//! The commands of the prompt.

use crate::setup::edit::{self, Edit};
use crate::text::Result;

/// Commands as they are typed, with what they do. With the forms of a position they fit a screen of 24 rows.
pub(crate) const COMMANDS: [(&str, &str); 17] = [
    ("done, next", "print the report, and leave or go on to another board"),
    ("show, show all", "print the report so far, cut to fit or whole"),
    ("best", "tell what wins, and what the other side threatens"),
    ("why SQUARE", "explain what bears on a square"),
    ("moves, moves SQUARE", "list the legal moves as winning, safe or losing"),
    ("try MOVE", "judge a move without playing it: try Nxe5, try f3 e5"),
    ("move MOVE", "play a move and judge it: move e2 e4, move Nf3"),
    ("undo, redo", "take back the last change, or bring it back"),
    ("remove SQUARE", "take a piece off"),
    ("turn COLOUR", "say who moves: turn white, turn black"),
    ("castling RIGHTS", "say who may castle: castling KQkq, castling -"),
    ("clear, start", "empty the board, or set up the starting position"),
    ("board, flip", "draw the board, or turn it round"),
    ("fen", "print the board as a FEN"),
    ("save FILE, load FILE", "keep the board in a file, or read one from a file"),
    ("help, help WORD", "list these, or explain a word: help fork, help terms"),
    ("quit", "leave without a report"),
];

/// Other names, each with the command that it stands for.
pub(super) const ALIASES: [(&str, &str); 5] =
    [("back", "undo"), ("delete", "remove"), ("exit", "quit"), ("new", "clear"), ("reset", "clear")];

pub(super) fn names_in(usage: &str) -> impl Iterator<Item = &str> {
    usage.split(", ").filter_map(|form| form.split(' ').next())
}

/// The first word of each command, and the other names.
pub(crate) fn command_names() -> Vec<&'static str> {
    let mut names: Vec<_> = COMMANDS.into_iter().flat_map(|(usage, _)| names_in(usage)).collect();
    names.dedup();
    names.extend(ALIASES.map(|(alias, _)| alias));
    names
}

pub(crate) enum Command<'a> {
    Edit(Edit<'a>),
    Undo,
    Redo,
    Done,
    Next,
    Show { is_whole: bool },
    Best,
    Why(&'a str),
    Moves(Option<&'a str>),
    Try(String),
    Board,
    Flip,
    Fen,
    Save(&'a str),
    Load(&'a str),
    Help(Option<String>),
    Quit,
}

impl Command<'_> {
    /// `None` if the line is no command, and an error if it is one with the wrong words after it.
    pub fn read(line: &str) -> Option<Result<Command<'_>>> {
        let (name, arguments) = edit::name_and_arguments(line);
        let usage = |needs, example| Some(Err(edit::usage(&name, needs, example)));
        Some(Ok(match (name.as_str(), &arguments[..]) {
            ("undo" | "back", []) => Command::Undo,
            ("redo", []) => Command::Redo,
            ("done", []) => Command::Done,
            ("next", []) => Command::Next,
            ("show", []) => Command::Show { is_whole: false },
            ("show", [all]) if all.eq_ignore_ascii_case("all") => Command::Show { is_whole: true },
            ("best", []) => Command::Best,
            ("why", [square]) => Command::Why(square),
            ("why", _) => return usage("one square", "e4"),
            ("moves", [] | [_]) => Command::Moves(arguments.first().copied()),
            ("try", []) => return usage("a move", "Nf3"),
            ("try", words) => Command::Try(edit::typed_move(words)),
            ("board", []) => Command::Board,
            ("flip", []) => Command::Flip,
            ("fen", []) => Command::Fen,
            ("save" | "load", _) => match file_name(line) {
                "" => return usage("a file name", "lesson.fen"),
                file if name == "save" => Command::Save(file),
                file => Command::Load(file),
            },
            ("help" | "?", words) => Command::Help((!words.is_empty()).then(|| words.join(" "))),
            ("quit" | "exit", []) => Command::Quit,
            _ => return Edit::read(line).map(|edit| edit.map(Command::Edit)),
        }))
    }
}

/// All after the first word, since it may have spaces. A file that is dragged onto a terminal arrives in quotes.
fn file_name(line: &str) -> &str {
    let name = line.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim());
    ['"', '\''].into_iter().find_map(|quote| name.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(name)
}
