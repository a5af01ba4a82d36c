//! What an exercise asks for.

use std::fmt;
use std::str::FromStr;

use crate::board::PieceKind;
use crate::tactics::Tactic;
use crate::text::{Error, name_in, one_named};

/// It displays as, and parses from, its word in a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The squares of the pieces that give check.
    Checkers,
    /// The squares of the pieces that can be captured.
    Victims,
    Mate(u32),
    Win(Prize),
    /// Out of check, without loss.
    Escape,
    Parry,
    /// A move that loses nothing, where neither a check nor a threat says why most do.
    Hold,
    /// A draw in a lost game.
    Save,
    WinEnding,
    DrawEnding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prize {
    Pawn,
    Piece,
    Material,
}

const NAMED: [(Goal, &str); 11] = [
    (Goal::Checkers, "name-checkers"),
    (Goal::Victims, "name-captures"),
    (Goal::Win(Prize::Pawn), "win-pawn"),
    (Goal::Win(Prize::Piece), "win-piece"),
    (Goal::Win(Prize::Material), "win-material"),
    (Goal::Escape, "escape"),
    (Goal::Parry, "stop-threat"),
    (Goal::Hold, "good-move"),
    (Goal::Save, "save-game"),
    (Goal::WinEnding, "win-ending"),
    (Goal::DrawEnding, "draw-ending"),
];
const MATE_IN: &str = "mate-in-";

impl Goal {
    pub fn of(tactic: &Tactic) -> Goal {
        let has_officer = |taken: &[(usize, PieceKind)]| taken.iter().any(|&(_, kind)| kind != PieceKind::Pawn);
        let [won, lost] = &tactic.spoils.taken;
        match tactic.mate {
            Some(moves) => Goal::Mate(moves),
            None if has_officer(won) && !has_officer(lost) => Goal::Win(Prize::Piece),
            None if tactic.gain == Some(1) && !has_officer(won) => Goal::Win(Prize::Pawn),
            None => Goal::Win(Prize::Material),
        }
    }

    pub fn asks_for_squares(self) -> bool {
        matches!(self, Goal::Checkers | Goal::Victims)
    }

    pub fn is_tactic(self) -> bool {
        matches!(self, Goal::Mate(_) | Goal::Win(_))
    }

    pub fn is_defence(self) -> bool {
        matches!(self, Goal::Escape | Goal::Parry | Goal::Hold)
    }

    /// The row of a summary for an exercise that has no theme.
    pub fn subject(self) -> &'static str {
        match self {
            Goal::Checkers | Goal::Escape => "check",
            Goal::Victims => "capture",
            Goal::Mate(_) => "mate",
            Goal::Win(_) => "material",
            Goal::Parry | Goal::Hold | Goal::Save => "defence",
            Goal::WinEnding | Goal::DrawEnding => "ending",
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Goal::Mate(moves) => write!(f, "{MATE_IN}{moves}"),
            _ => f.write_str(name_in(&NAMED, self)),
        }
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(word: &str) -> Result<Goal, Error> {
        let moves = word.strip_prefix(MATE_IN).and_then(|moves| moves.parse().ok()).filter(|it| (1..=32).contains(it));
        moves.map_or_else(|| one_named(&NAMED, word, "goal"), |moves| Ok(Goal::Mate(moves)))
    }
}
