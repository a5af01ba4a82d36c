//! The words of `--only`, `--not` and `--is`.

use serde::{Serialize, Serializer};

/// A word that a position matches or does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tag {
    Safe,
    Check,
    DoubleCheck,
    Checkmate,
    Stalemate,
    Illegal,
    MateInOne,
    MateThreat,
    Hanging,
    Fork,
    Pin,
    Skewer,
    Discovery,
    Problem,
    Dropped,
}

impl Tag {
    pub const NAMED: [(Tag, &str); 15] = [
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

    pub fn name(self) -> &'static str {
        Tag::NAMED[self as usize].1
    }
}

impl Serialize for Tag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
