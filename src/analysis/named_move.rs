//! A move together with its names.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::board::{Square, SquareSet};
use crate::notation::moves::san::{self, CheckSign, San};
use crate::rules::{Core, Move, Position, with_core};

/// A legal move with its names. It serialises as `from`, `to`, `san` and `uci`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedMove {
    pub(crate) play: Move,
    san: San,
    sign: CheckSign,
}

impl NamedMove {
    pub(crate) fn new<S: SquareSet>(position: &Core<S>, play: Move) -> NamedMove {
        let sign = CheckSign::of(position, play);
        NamedMove { play, san: sign.added_to(san::unsigned(position, play)), sign }
    }

    /// Names each of some moves that follow one another. Only `is_signed` ones carry `+` or `#`.
    pub(crate) fn line<S: SquareSet>(
        position: &Core<S>,
        moves: impl IntoIterator<Item = Move>,
        is_signed: bool,
    ) -> Vec<NamedMove> {
        let mut position = position.clone();
        let name = |play| {
            let unsigned = san::unsigned(&position, play);
            position.play(play);
            let sign = if is_signed { CheckSign::leading_to(&position) } else { CheckSign::None };
            NamedMove { play, san: sign.added_to(unsigned), sign }
        };
        moves.into_iter().map(name).collect()
    }

    /// The square that the piece leaves.
    pub fn from(&self) -> Square {
        self.play.from()
    }

    /// The square that it lands on; in castling, where the king lands.
    pub fn to(&self) -> Square {
        self.play.to()
    }

    /// Its name in SAN, such as `Nxe5+`.
    pub fn san(&self) -> &str {
        &self.san
    }

    /// Its name in UCI, such as `f3e5`.
    pub fn uci(&self) -> String {
        self.play.to_string()
    }

    /// The move itself, to play it.
    pub fn as_move(&self) -> Move {
        self.play
    }

    /// Its SAN as a value. Moves on different boards that are written alike have the same.
    pub(crate) fn name(&self) -> San {
        self.san
    }

    pub(crate) fn is_mate(&self) -> bool {
        self.sign == CheckSign::Mate
    }

    /// Whether it checks without mating.
    pub(crate) fn gives_check(&self) -> bool {
        self.sign == CheckSign::Check
    }

    /// As `#[serde(flatten)]` would, but much faster.
    pub(super) fn add_to<F: SerializeStruct>(&self, fields: &mut F) -> Result<(), F::Error> {
        fields.serialize_field("from", &self.from())?;
        fields.serialize_field("to", &self.to())?;
        fields.serialize_field("san", self.san())?;
        fields.serialize_field("uci", san::uci(self.play).as_str())
    }
}

impl Position {
    /// A legal move with its names.
    pub(crate) fn named(&self, play: Move) -> NamedMove {
        with_core!(self, |core| NamedMove::new(core, play))
    }

    /// The same for moves that follow one another.
    pub(crate) fn named_line(&self, moves: &[Move]) -> Vec<NamedMove> {
        with_core!(self, |core| NamedMove::line(core, moves.iter().copied(), true))
    }
}

impl Serialize for NamedMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("NamedMove", 4)?;
        self.add_to(&mut fields)?;
        fields.end()
    }
}

/// Serialises as a list of SAN.
pub(crate) struct Sans<'a>(pub &'a [NamedMove]);

impl Serialize for Sans<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(NamedMove::san))
    }
}

/// The material that the side which starts a line has won by its end.
pub(crate) fn balance(line: &[NamedMove]) -> i32 {
    balance_of(line.iter().map(|step| &step.play))
}

pub(crate) fn balance_of<'a>(moves: impl DoubleEndedIterator<Item = &'a Move>) -> i32 {
    moves.rev().fold(0, |replies, play| play.winnings() - replies)
}
