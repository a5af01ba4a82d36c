//! A move that a coach would point at.

use std::fmt;

use serde::{Serialize, Serializer};

use super::evaluation::Advantage;
use crate::analysis::NamedMove;
use crate::board::Color;
use crate::rules::Position;
use crate::tactics::{Tactic, Theme};

/// What kind of mistake a move is. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MistakeKind {
    /// It gave the opponent a tactic, and another move came out at least 2 better or avoided the mate.
    Blunder,
    /// It passed over a tactic of the mover's own, and came out at least 2 worse or let the mate go.
    Missed,
    /// Only an engine's evaluations show it.
    Deep,
}

/// A move that a coach would point at. It serialises as the JSON key `mistake`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mistake {
    /// What kind it is.
    pub kind: MistakeKind,
    /// Who made it.
    pub side: Color,
    /// How many pawns worse it came out than the better move, unless either leads to mate.
    pub loss: Option<i32>,
    /// The move to play instead.
    pub better: Option<NamedMove>,
    /// The tactic that it gave the opponent.
    pub reply: Option<Tactic>,
    /// The tactic that the mover had, which starts with `better`.
    pub missed: Option<Tactic>,
    /// The position after it.
    pub(crate) position: Position,
    pub(super) ply: u32,
    /// For a deep one: its side's evaluations before and after it, and the engine's line from `better` on.
    pub(crate) evaluated: Option<([Advantage; 2], Vec<NamedMove>)>,
}

impl Mistake {
    /// The position after it.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Which half-move it is, from 1: of the game under review, or else since the position was set up.
    pub fn ply(&self) -> u32 {
        self.ply
    }

    /// The tactic that was allowed or missed.
    pub(crate) fn tactic(&self) -> Option<&Tactic> {
        if self.kind == MistakeKind::Missed { self.missed.as_ref() } else { self.reply.as_ref() }
    }

    pub(super) fn misses_short_mate(&self) -> bool {
        self.missed.as_ref().and_then(|tactic| tactic.mate).is_some_and(|moves| moves <= 2)
    }

    /// The themes of the tactic that was allowed or missed.
    pub fn themes(&self) -> &[Theme] {
        self.tactic().map_or(&[], |tactic| &tactic.themes)
    }
}

impl MistakeKind {
    pub(crate) fn name(self) -> &'static str {
        ["blunder", "missed", "deep"][self as usize]
    }
}

impl fmt::Display for MistakeKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for MistakeKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
