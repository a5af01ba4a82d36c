//! The names of the ideas behind tactics.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::text::{Error, one_named};

/// What the winner does along a tactic's line, or the draw that a mistake turns on. It displays as, and parses from, a word such as `back-rank`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// It starts by taking an undefended piece that is no pawn.
    Hanging,
    /// It wins by attacking two pieces at once.
    Fork,
    /// It wins because a piece must go on shielding a greater one.
    Pin,
    /// It wins a piece that stood behind a greater one.
    Skewer,
    /// It wins by uncovering one piece's attack with another's move.
    Discovery,
    /// It wins by checking with two pieces at once.
    DoubleCheck,
    /// It wins a piece that has no safe square.
    Trapped,
    /// It captures the piece that guarded the prize.
    Defender,
    /// It draws a piece off its duty.
    Deflection,
    /// It draws a piece onto a square where it is hit.
    Decoy,
    /// It gives up at least two pawns' worth, and does not win that back with its next move.
    Sacrifice,
    /// It promotes a pawn.
    Promotion,
    /// It mates along the back rank a king that its own pieces shut in.
    BackRank,
    /// It mates with a knight a king that its own pieces surround.
    Smothered,
    /// Of a mistake: a win or a draw is thrown away, and the draw is by stalemate.
    Stalemate,
    /// Likewise, by perpetual check.
    Perpetual,
    /// Likewise, by another repetition.
    Repetition,
    /// Likewise, because neither side can mate.
    DeadDraw,
    /// Of a mistake: it worsens the result of a solved ending, or lets the fifty-move rule draw the game.
    Ending,
}

impl Theme {
    pub(crate) const NAMED: [(Theme, &str); 19] = [
        (Theme::Hanging, "hanging"),
        (Theme::Fork, "fork"),
        (Theme::Pin, "pin"),
        (Theme::Skewer, "skewer"),
        (Theme::Discovery, "discovery"),
        (Theme::DoubleCheck, "double-check"),
        (Theme::Trapped, "trapped"),
        (Theme::Defender, "defender"),
        (Theme::Deflection, "deflection"),
        (Theme::Decoy, "decoy"),
        (Theme::Sacrifice, "sacrifice"),
        (Theme::Promotion, "promotion"),
        (Theme::BackRank, "back-rank"),
        (Theme::Smothered, "smothered"),
        (Theme::Stalemate, "stalemate"),
        (Theme::Perpetual, "perpetual"),
        (Theme::Repetition, "repetition"),
        (Theme::DeadDraw, "dead-draw"),
        (Theme::Ending, "ending"),
    ];

    pub(crate) fn name(self) -> &'static str {
        Theme::NAMED[self as usize].1
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Theme {
    type Err = Error;

    fn from_str(word: &str) -> Result<Theme, Error> {
        one_named(&Theme::NAMED, word, "theme")
    }
}

impl Serialize for Theme {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
