//! Safe, check, checkmate, stalemate or illegal.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Core, Position, with_core};
use crate::board::SquareSet;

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

impl<S: SquareSet> Core<S> {
    pub fn status(&self) -> Status {
        if self.is_illegal() {
            return Status::Illegal;
        }
        let is_stuck = self.king().is_some() && !self.has_legal_move();
        match (self.is_checked(), is_stuck) {
            (true, true) => Status::Checkmate,
            (true, false) => Status::Check,
            (false, true) => Status::Stalemate,
            (false, false) => Status::Safe,
        }
    }

    /// The pieces that attack the king of the side that is not to move.
    pub fn opposite_checkers(&self) -> S {
        let king = self.pieces().king(!self.turn()).filter(|_| self.is_illegal());
        king.map_or(S::EMPTY, |king| self.pieces().attackers(king, self.turn()))
    }

    /// The pieces that attack either king.
    pub fn all_checkers(&self) -> S {
        self.checkers() | self.opposite_checkers()
    }
}

impl Position {
    /// How the kings stand.
    pub fn status(&self) -> Status {
        with_core!(self, |core| core.status())
    }

    pub(crate) fn is_illegal(&self) -> bool {
        with_core!(self, |core| core.is_illegal())
    }

    /// Whether the mover's king is attacked, in an illegal position too.
    pub(crate) fn is_checked(&self) -> bool {
        with_core!(self, |core| core.is_checked())
    }

    /// Whether the status is check or checkmate, without the work of telling which.
    pub(crate) fn is_check(&self) -> bool {
        self.is_checked() && !self.is_illegal()
    }
}
