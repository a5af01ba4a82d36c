//! The words that a position matches without a search.

use std::fmt;

use serde::{Serialize, Serializer};

/// A word that a position matches or does not. It displays as that word, such as `mate-in-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tag {
    /// Its status is safe.
    Safe,
    /// Its status is check or checkmate.
    Check,
    /// The mover's king is in check from two or more pieces.
    DoubleCheck,
    /// Its status is checkmate.
    Checkmate,
    /// Its status is stalemate.
    Stalemate,
    /// Its status is illegal.
    Illegal,
    /// The mover has a mate in one.
    MateInOne,
    /// The other side threatens one.
    MateThreat,
    /// A piece of either side hangs.
    Hanging,
    /// Either side has a fork.
    Fork,
    /// Either side has a pin.
    Pin,
    /// Either side has a skewer.
    Skewer,
    /// Either side has a discovery.
    Discovery,
    /// No game could reach it.
    Problem,
    /// The move that led to it dropped something.
    Dropped,
}

impl Tag {
    pub(crate) const NAMED: [(Tag, &str); 15] = [
        (Tag::Safe, "safe"),
        (Tag::Check, "check"),
        (Tag::DoubleCheck, "double-check"),
        (Tag::Checkmate, "checkmate"),
        (Tag::Stalemate, "stalemate"),
        (Tag::Illegal, "illegal"),
        (Tag::MateInOne, "mate-in-1"),
        (Tag::MateThreat, "mate-threat"),
        (Tag::Hanging, "hanging"),
        (Tag::Fork, "fork"),
        (Tag::Pin, "pin"),
        (Tag::Skewer, "skewer"),
        (Tag::Discovery, "discovery"),
        (Tag::Problem, "problem"),
        (Tag::Dropped, "dropped"),
    ];

    pub(crate) fn name(self) -> &'static str {
        Tag::NAMED[self as usize].1
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Tag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
