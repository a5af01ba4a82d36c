//! Reads a typed line as a command or a move.

use super::game::{CheckersGame, Path};
use super::refusal;
use crate::queens;
use crate::session::UndoStack;
use crate::text::{Error, ErrorKind, Result, did_you_mean, lines, quoted};

/// Each command, with what it does.
pub(crate) const COMMANDS: [(&str, &str); 4] = [
    ("moves", "list the legal moves"),
    ("undo", "take back the last move"),
    ("help", "print this list"),
    ("quit", "leave"),
];

pub(crate) enum CheckersReply {
    Nothing,
    Board,
    Moves(Vec<Path>),
    Help,
    Quit,
}

pub(crate) struct CheckersSession {
    game: CheckersGame,
    earlier: UndoStack<CheckersGame>,
}

impl CheckersSession {
    pub fn new(game: CheckersGame) -> CheckersSession {
        CheckersSession { game, earlier: UndoStack::default() }
    }

    pub fn game(&self) -> &CheckersGame {
        &self.game
    }

    /// A rejected line changes nothing.
    pub fn feed(&mut self, line: &str) -> Result<CheckersReply> {
        if line.len() > lines::LONGEST {
            return Err(lines::too_long("line"));
        }
        let line = line.split('#').next().unwrap_or_default().trim();
        Ok(match line.to_ascii_lowercase().as_str() {
            "" => CheckersReply::Nothing,
            "moves" => CheckersReply::Moves(self.game().legal_moves()),
            "help" | "?" => CheckersReply::Help,
            "quit" | "exit" => CheckersReply::Quit,
            "undo" => self
                .earlier
                .undo(|earlier| std::mem::replace(&mut self.game, earlier))
                .map(|()| CheckersReply::Board)?,
            _ => self.play(&read_path(line)?).map(|()| CheckersReply::Board)?,
        })
    }

    fn play(&mut self, path: &Path) -> Result<()> {
        if !self.game().legal_moves().contains(path) {
            return Err(Error::new(ErrorKind::IllegalMove, refusal::reason(self.game(), path)));
        }
        let after = self.game.after(path);
        self.earlier.push(std::mem::replace(&mut self.game, after));
        Ok(())
    }
}

/// `A3B4`, `a3 b4`, `A3-B4`, `C3xE5xG7`.
fn read_path(line: &str) -> Result<Path> {
    let not_a_move = || {
        let hint = did_you_mean(line, COMMANDS.map(|(name, _)| name));
        Error::new(ErrorKind::NotAMove, format!("{} is not a move. Write two squares, such as A3B4.", quoted(line)))
            .with_hint(hint)
    };
    let mut names = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let number = rest.strip_prefix(|symbol: char| symbol.is_ascii_alphabetic()).ok_or_else(not_a_move)?;
        let digits = number.bytes().take_while(u8::is_ascii_digit).count();
        let (name, after) = rest.split_at(1 + digits);
        names.push(Some(name).filter(|_| digits > 0).ok_or_else(not_a_move)?);
        rest = after.trim_start_matches([' ', '\t', '-', ',']);
        if let [b'x' | b'X', b' ' | b'A'..=b'z', ..] = rest.as_bytes() {
            rest = rest[1..].trim_start();
        }
    }
    if names.len() < 2 {
        return Err(not_a_move());
    }
    let off_board = |name| {
        Error::new(ErrorKind::UnknownSquare, format!("{} is off the board, which goes from A1 to H8.", quoted(name)))
    };
    let squares =
        names.into_iter().map(|name| queens::Square::create(name).map(|it| it.0).map_err(|_| off_board(name)));
    squares.collect::<Result<_>>().map(Path)
}
