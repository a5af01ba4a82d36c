//! The commands of the prompt.

use super::terms::Terms;
use crate::board::Color;
use crate::practice::Lesson;
use crate::setup::edit::{self, Edit};
use crate::text::{Error, ErrorKind, Result};

/// Commands as they are typed, with what they do. With the forms of a position they fit a screen of 24 rows.
pub(super) const COMMANDS: [(&str, &str); 19] = [
    ("done, next", "print the report, and leave or go on to another board"),
    ("show, show all", "print the report so far, cut to fit or whole"),
    ("best, hint, solve", "tell what to play, hint at it, or solve an ending"),
    ("why SQUARE", "explain what bears on a square"),
    ("moves, moves SQUARE", "list the legal moves as winning, safe or losing"),
    ("try MOVE, move MOVE", "judge a move, or also play it: try Nxe5, move e2 e4"),
    ("play, resign", "play against the program: play level 3 black"),
    ("undo, redo", "take back the last change, or bring it back"),
    ("remove SQUARE", "take a piece off"),
    ("turn COLOUR", "say who moves: turn white, turn black"),
    ("castling RIGHTS", "say who may castle: castling KQkq, castling -"),
    ("clear, start", "empty the board, or set up the starting position"),
    ("board, flip", "draw the board, or turn it round"),
    ("fen, pgn", "print the board as a FEN, or the game as PGN"),
    ("review, practise", "list the game's mistakes, or drill them or a lesson"),
    ("goto 12, keep", "go to a move, or make the variation the game"),
    ("save FILE, load FILE", "keep the board in a file, or the game in FILE.pgn"),
    ("help, help WORD", "list these, or explain a word: help fork, help terms"),
    ("quit", "leave without a report"),
];

/// The forms of a position, in the same way.
const FORMS: [(&str, &str); 3] = [
    ("rook e4", "add a piece: White's if White has none, else Black's"),
    ("white: Kg1, Rf1, g2", "add pieces of one colour, as in a book"),
    ("a FEN, a grid, a PGN", "set the whole board; then a bare move plays: Nf3"),
];

/// All that can be typed. A page has no files, and cannot be left by a command.
pub(super) fn usages(is_page: bool) -> Vec<(&'static str, &'static str)> {
    let is_usable =
        |(usage, _): &(&str, &str)| !is_page || !names_in(usage).any(|name| matches!(name, "save" | "quit"));
    FORMS.into_iter().chain(COMMANDS).filter(is_usable).collect()
}

/// Other names, each with the command that it stands for.
pub(super) const ALIASES: [(&str, &str); 6] = [
    ("practice", "practise"),
    ("back", "undo"),
    ("delete", "remove"),
    ("exit", "quit"),
    ("new", "clear"),
    ("reset", "clear"),
];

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
    Hint,
    Solve,
    Why(&'a str),
    Moves(Option<&'a str>),
    Try(String),
    Board,
    Flip,
    Fen,
    Pgn,
    Review,
    GoTo(Place),
    Keep,
    Play(Terms),
    Resign,
    Practise(Practice),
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
            ("hint", []) => Command::Hint,
            ("solve", []) => Command::Solve,
            ("best" | "hint" | "solve", _) => {
                return Some(Err(Error::new(ErrorKind::Usage, format!("'{name}' takes nothing after it."))));
            }
            ("why", [square]) => Command::Why(square),
            ("why", _) => return usage("one square", "e4"),
            ("moves", [] | [_]) => Command::Moves(arguments.first().copied()),
            ("try", []) => return usage("a move", "Nf3"),
            ("try", words) => Command::Try(edit::typed_move(words)),
            ("board", []) => Command::Board,
            ("flip", []) => Command::Flip,
            ("fen", []) => Command::Fen,
            ("pgn", []) => Command::Pgn,
            ("review", []) => Command::Review,
            ("keep", []) => Command::Keep,
            ("play", words) => return Some(Terms::read(words).map(Command::Play)),
            ("practise" | "practice", words) => return Some(Practice::read(words).map(Command::Practise)),
            ("resign", []) => Command::Resign,
            ("goto", words) => match Place::read(&words.concat()) {
                Some(place) => Command::GoTo(place),
                None => return usage("'start', 'end', or a move's number with three dots for Black's", "12..."),
            },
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

    /// Whether a strict script refuses it after a rejected line.
    pub fn asks_about_board(&self) -> bool {
        use Command::{Best, Hint, Moves, Pgn, Review, Show, Solve, Try, Why};
        matches!(self, Show { .. } | Best | Hint | Solve | Why(_) | Moves(_) | Try(_) | Pgn | Review)
    }

    /// Whether the line gets its one object in JSON even if it is rejected, as `hint`, `solve` and those about a game do.
    pub fn always_answers(line: &str) -> bool {
        match edit::name_and_arguments(line).0.as_str() {
            "save" | "load" => is_pgn_file(file_name(line)),
            name => matches!(
                name,
                "hint" | "solve" | "pgn" | "review" | "goto" | "keep" | "play" | "resign" | "practise" | "practice"
            ),
        }
    }
}

/// What `practise` is to set.
#[derive(Clone, Copy)]
pub(crate) enum Practice {
    /// The mistakes of the game on the board, or else its position.
    Board,
    /// That lesson, or what is due and then the next one.
    Deck(Option<Lesson>),
    List,
    Summary,
}

impl Practice {
    fn read(words: &[&str]) -> Result<Practice> {
        let text = words.join(" ").to_ascii_lowercase();
        Ok(match text.trim_start_matches('-').trim_start_matches("lesson ") {
            "" => Practice::Board,
            "due" => Practice::Deck(None),
            "list" | "lessons" => Practice::List,
            "summary" => Practice::Summary,
            name => Practice::Deck(Some(name.parse()?)),
        })
    }
}

/// A place in a game.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Start,
    End,
    /// Where that side is to play its move of that number.
    Before(u32, Color),
}

impl Place {
    /// `12` is White's move and `12...` Black's. The move itself may follow, as a review prints it.
    fn read(word: &str) -> Option<Place> {
        let (digits, rest) = word.split_at(word.find(|it: char| !it.is_ascii_digit()).unwrap_or(word.len()));
        Some(match word.to_ascii_lowercase().as_str() {
            "start" | "0" => Place::Start,
            "end" => Place::End,
            _ if rest.starts_with("..") || rest.starts_with('…') => Place::Before(digits.parse().ok()?, Color::Black),
            _ if rest.is_empty() || rest.starts_with('.') => Place::Before(digits.parse().ok()?, Color::White),
            _ => return None,
        })
    }
}

/// Whether `save` writes the game to a file of this name, and not the position.
pub(crate) fn is_pgn_file(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".pgn")
}

/// All after the first word, since it may have spaces. A file that is dragged onto a terminal arrives in quotes.
fn file_name(line: &str) -> &str {
    let name = line.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim());
    ['"', '\''].into_iter().find_map(|quote| name.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(name)
}
