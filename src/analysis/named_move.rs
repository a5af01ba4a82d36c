//! A move together with its names.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::board::Square;
use crate::notation::san::{self, San};
use crate::rules::{Move, Position};

/// A legal move with its names. It serialises as `from`, `to`, `san` and `uci`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedMove {
    pub(crate) play: Move,
    san: San,
}

impl NamedMove {
    pub(super) fn signed(position: &Position, play: Move) -> NamedMove {
        NamedMove { play, san: san::signed(position, play) }
    }

    pub(super) fn unsigned(position: &Position, play: Move) -> NamedMove {
        NamedMove { play, san: san::unsigned(position, play) }
    }

    /// The square that the piece leaves.
    pub fn from(&self) -> Square {
        self.play.from
    }

    /// The square that it lands on; in castling, where the king lands.
    pub fn to(&self) -> Square {
        self.play.to
    }

    /// Its name in SAN, such as `Nxe5+`.
    pub fn san(&self) -> &str {
        &self.san
    }

    /// Its name in UCI, such as `f3e5`.
    pub fn uci(&self) -> String {
        san::uci(self.play).to_string()
    }

    pub(crate) fn is_mate(&self) -> bool {
        self.san.ends_with('#')
    }
}

impl Serialize for NamedMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("NamedMove", 4)?;
        fields.serialize_field("from", &self.from())?;
        fields.serialize_field("to", &self.to())?;
        fields.serialize_field("san", self.san())?;
        fields.serialize_field("uci", san::uci(self.play).as_str())?;
        fields.end()
    }
}

pub(super) fn serialize_sans<S: Serializer>(moves: &[NamedMove], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(NamedMove::san))
}
