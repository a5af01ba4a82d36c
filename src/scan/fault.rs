//! What a scan tells besides its results: faults and notes.

use std::fmt;

use crate::text::{Error, counted, printable, quoted};

/// An error with its place. It displays as `file:line: cause`, and then the hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The name of the input. It is empty for a fault of no one input.
    pub file: String,
    /// The first line of the record, or the line at which reading failed.
    pub line: Option<usize>,
    /// The cause.
    pub error: Error,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let colon = if self.file.is_empty() { "" } else { ": " };
        write!(f, "{}{line}{colon}{}", printable(&self.file), self.error.in_full())
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault { file: String::new(), line: None, error }
    }
}

/// Something about an input that may not be as the user expects. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Note {
    /// It holds Lichess puzzles, and their moves are not played.
    #[error("a Lichess puzzle starts after the first of its moves, not at its FEN")]
    PuzzlesNotReplayed,
    /// Its moves are to be played, and it has none.
    #[error("there is no Moves column to replay")]
    NoMoves,
    /// A filter judges moves, and its moves are not played.
    #[error("the filter judges moves, which are played only when asked for")]
    MovesNotReplayed,
    /// No game has this player.
    #[error("no game that was read has a player named {}", quoted(.0))]
    NoPlayer(String),
    /// No record has a value of this name, to keep or to choose by.
    #[error("no record that was read has a value named {}", quoted(.0))]
    NotKept(String),
    /// The folders had so many files that are neither games nor positions.
    #[error("{} of another kind {} passed over", counted(*.0, "file"), if *.0 == 1 { "was" } else { "were" })]
    PassedOver(usize),
}
