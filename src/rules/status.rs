//! Safe, check, checkmate, stalemate or illegal.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Position;
use crate::board::{Color, Square};

/// How the kings stand. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// No king is attacked, and the mover has a legal move or no king.
    Safe,
    /// The mover's king is attacked and has a way out.
    Check,
    /// The mover's king is attacked and has no way out.
    Checkmate,
    /// The mover has a king that is not attacked, and no legal move.
    Stalemate,
    /// The side that is not to move is in check.
    Illegal,
}

impl Status {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Status::Safe => "safe",
            Status::Check => "check",
            Status::Checkmate => "checkmate",
            Status::Stalemate => "stalemate",
            Status::Illegal => "illegal",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Position {
    /// How the kings stand.
    pub fn status(&self) -> Status {
        if self.is_illegal() {
            return Status::Illegal;
        }
        let is_stuck = self.board().king(self.turn()).is_some() && !self.has_legal_move();
        match (self.is_check(), is_stuck) {
            (true, true) => Status::Checkmate,
            (true, false) => Status::Check,
            (false, true) => Status::Stalemate,
            (false, false) => Status::Safe,
        }
    }

    pub(crate) fn is_illegal(&self) -> bool {
        self.is_checked(!self.turn())
    }

    /// Whether the status is check or checkmate, without the work of telling which.
    pub(crate) fn is_check(&self) -> bool {
        self.is_checked(self.turn()) && !self.is_illegal()
    }

    /// The squares of all pieces that attack a king, sorted.
    pub(crate) fn checkers(&self) -> Vec<Square> {
        let checked = Color::BOTH.into_iter().filter(|&color| self.is_checked(color));
        let mut squares: Vec<_> = checked.flat_map(|color| self.board().checkers_of(color)).collect();
        squares.sort_unstable();
        squares
    }
}
