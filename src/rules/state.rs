//! What a position holds besides its pieces.

use arrayvec::ArrayVec;

use super::Move;
use super::castling_rights::{CastlingClaim, CastlingRights};
use crate::board::{Color, Square};

/// What the input says about a position besides its board, before anyone has checked it against that.
#[derive(Default)]
pub(crate) struct Setup {
    pub turn: Option<Color>,
    pub castling: ArrayVec<CastlingClaim, 4>,
    pub en_passant: Option<Square>,
    pub clocks: Clocks,
}

/// The last two fields of a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clocks {
    pub halfmoves: u32,
    pub fullmove: u32,
}

impl Default for Clocks {
    fn default() -> Clocks {
        Clocks { halfmoves: 0, fullmove: 1 }
    }
}

/// The fields of a FEN after its placement.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PositionState {
    pub turn: Color,
    pub(super) castling: CastlingRights,
    /// Where the pawn stands that has just stepped twice, whether or not anything can take it.
    pub(super) double_stepper: Option<[u8; 2]>,
    pub clocks: Clocks,
}

/// How a position came to be.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Origin {
    SetUp { turn_is_guessed: bool, dropped: DroppedRights },
    Played(LastMove),
}

impl Origin {
    pub(super) const STATED: Origin = Origin::SetUp { turn_is_guessed: false, dropped: DroppedRights::NONE };
}

/// The move that led to a position, with all that is needed to take it back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LastMove {
    /// `None` is a null move.
    pub play: Option<Move>,
    pub before: PositionState,
    /// Whether it was played in an illegal position.
    pub was_illegal: bool,
    /// How many half-moves have been played, this one included.
    pub ply: u32,
}

/// Rights that the input claimed and the board cannot have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DroppedRights {
    pub(super) castling: CastlingRights,
    pub(super) en_passant: Option<Square>,
}

impl DroppedRights {
    pub(super) const NONE: DroppedRights = DroppedRights { castling: CastlingRights::NONE, en_passant: None };
}
