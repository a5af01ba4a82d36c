//! What an advised move does, and to which pieces.

use super::reason::Reason;
use crate::analysis::NamedMove;
use crate::board::{PieceKind, Square};
use crate::tactics::idea::Unit;

/// A [`Reason`] with the pieces that it is about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    OnlyMove,
    StepsOutOfCheck,
    BlocksCheck,
    StopsMate(NamedMove),
    Escapes(PieceKind),
    /// The piece could be taken in an even trade, and now cannot.
    AvoidsTrade(PieceKind),
    /// The piece that moves now guards this one, which was hanging.
    Guards(Unit),
    /// It now stands between this piece, which was hanging, and its attacker.
    Shields(Unit),
    /// This piece no longer hangs, for another cause.
    Saves(Unit),
    Trades {
        piece: PieceKind,
        victim: PieceKind,
    },
    TakesBack(Unit),
    Takes(Unit),
    /// The piece is taken for less, and this later move of the line makes that good.
    Lends {
        piece: PieceKind,
        until: NamedMove,
    },
    Promotes(PieceKind),
    Castles {
        leaves_centre: bool,
    },
    Develops(PieceKind),
    Checks,
    ThreatensMate(NamedMove),
    Attacks(Unit),
    /// A pawn attacks this pawn.
    Challenges(Unit),
    Pins {
        front: Unit,
        behind: Unit,
    },
    OffersTrade(PieceKind),
    PushesPassedPawn,
    TakesCentre(PieceKind),
    FightsFor(Square),
    TakesFile {
        is_open: bool,
    },
    Frees(Unit),
    Activates(PieceKind),
    CentralisesKing,
    Confines,
    Approaches,
}

impl Purpose {
    pub(super) fn reason(self) -> Reason {
        match self {
            Purpose::OnlyMove => Reason::OnlyMove,
            Purpose::BlocksCheck
            | Purpose::StopsMate(_)
            | Purpose::Guards(_)
            | Purpose::Shields(_)
            | Purpose::Saves(_) => Reason::Defends,
            Purpose::StepsOutOfCheck | Purpose::Escapes(_) | Purpose::AvoidsTrade(_) => Reason::Escapes,
            Purpose::Trades { .. } => Reason::Trades,
            Purpose::TakesBack(_) | Purpose::Takes(_) | Purpose::Lends { .. } => Reason::Captures,
            Purpose::Promotes(_) => Reason::Promotes,
            Purpose::Castles { .. } => Reason::Castles,
            Purpose::Develops(_) => Reason::Develops,
            Purpose::Checks => Reason::Checks,
            Purpose::ThreatensMate(_) => Reason::ThreatensMate,
            Purpose::Attacks(_) | Purpose::Challenges(_) => Reason::Attacks,
            Purpose::Pins { .. } => Reason::Pins,
            Purpose::OffersTrade(_) => Reason::OffersTrade,
            Purpose::PushesPassedPawn => Reason::PassedPawn,
            Purpose::TakesCentre(_) | Purpose::FightsFor(_) => Reason::Centre,
            Purpose::TakesFile { .. } => Reason::OpenFile,
            Purpose::Frees(_) | Purpose::Activates(_) | Purpose::CentralisesKing => Reason::Activates,
            Purpose::Confines | Purpose::Approaches => Reason::Confines,
        }
    }
}
