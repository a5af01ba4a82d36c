//! How a game ends.

use super::{Draw, Position, Status};
use crate::board::Color;

/// The end of a game, or a draw that the mover may claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Checkmate {
        winner: Color,
    },
    Stalemate,
    /// Neither side has enough material to mate.
    DeadPosition,
    FivefoldRepetition,
    SeventyFiveMoves,
    /// The game goes on unless a player claims the draw.
    ThreefoldRepetition,
    /// Likewise.
    FiftyMoves,
    /// One of those two has been claimed.
    Claimed(Draw),
    Resignation {
        winner: Color,
    },
    /// The board shows no end, but the game's record has a result: a resignation, a flag or an agreed draw.
    Recorded {
        winner: Option<Color>,
    },
}

impl Outcome {
    /// Whether the game is over, as opposed to a draw that has yet to be claimed.
    pub fn is_final(self) -> bool {
        !matches!(self, Outcome::ThreefoldRepetition | Outcome::FiftyMoves)
    }

    /// As it is once any draw has been claimed that can be.
    pub fn claimed(self) -> Outcome {
        match self {
            Outcome::ThreefoldRepetition => Outcome::Claimed(Draw::Repetition),
            Outcome::FiftyMoves => Outcome::Claimed(Draw::FiftyMoves),
            other => other,
        }
    }

    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Checkmate { winner } | Outcome::Resignation { winner } => Some(winner),
            Outcome::Recorded { winner } => winner,
            _ => None,
        }
    }
}

impl Position {
    /// Whether the rules have ended the game, given the keys of its earlier positions.
    pub(crate) fn is_finished(&self, earlier: &[u64]) -> bool {
        let key = self.key();
        self.outcome(1 + earlier.iter().filter(|&&other| other == key).count()).is_some_and(Outcome::is_final)
    }

    /// The outcome by the rules, when the position has stood that many times in its game. An illegal one has none.
    pub(crate) fn outcome(&self, occurrences: usize) -> Option<Outcome> {
        Some(match (self.status(), self.draw()) {
            (Status::Illegal, _) => return None,
            (Status::Checkmate, _) => Outcome::Checkmate { winner: !self.turn() },
            (Status::Stalemate, _) => Outcome::Stalemate,
            (_, Some(Draw::Material)) => Outcome::DeadPosition,
            _ if occurrences >= 5 => Outcome::FivefoldRepetition,
            _ if self.halfmove_clock() >= 150 => Outcome::SeventyFiveMoves,
            _ if occurrences >= 3 => Outcome::ThreefoldRepetition,
            (_, Some(Draw::FiftyMoves)) => Outcome::FiftyMoves,
            _ => return None,
        })
    }
}
