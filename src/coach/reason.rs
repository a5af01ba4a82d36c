//! The names of what an advised move does.

use std::fmt;

use serde::{Serialize, Serializer};

/// What an advised move does. It displays as a word such as `passed-pawn`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It forces mate or wins material.
    Tactic,
    /// It saves a lost game by perpetual check.
    Perpetual,
    /// Likewise, by stalemate.
    Stalemate,
    /// Likewise, by leaving too little to mate with.
    DeadDraw,
    /// Likewise, by another repetition.
    Repetition,
    /// Likewise, by the fifty-move rule.
    FiftyMoves,
    /// It is a best move of an ending that is solved.
    Ending,
    /// No other move is legal.
    OnlyMove,
    /// It blocks a check, stops a mate in one, or saves another piece that was hanging.
    Defends,
    /// It moves the king out of check, or a piece from where it could be won or traded.
    Escapes,
    /// It captures, and is taken back for the same worth.
    Trades,
    /// It makes any other capture.
    Captures,
    /// It promotes a pawn.
    Promotes,
    /// It castles.
    Castles,
    /// It brings a knight or a bishop out from where it began.
    Develops,
    /// It gives check.
    Checks,
    /// It threatens mate in one.
    ThreatensMate,
    /// The piece attacks one that it could win, or a pawn attacks a pawn.
    Attacks,
    /// It pins a piece.
    Pins,
    /// The piece can be taken by one of its own kind, in an even trade.
    OffersTrade,
    /// It pushes a passed pawn.
    PassedPawn,
    /// It puts a pawn or a knight on a central square, or a pawn where it attacks one.
    Centre,
    /// It brings a rook to a file that has no pawn of its own side.
    OpenFile,
    /// It makes the piece more active, or lets a bishop out.
    Activates,
    /// It leaves a bare king less room, or brings the king nearer to it.
    Confines,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Reason::Tactic => "tactic",
            Reason::Perpetual => "perpetual",
            Reason::Stalemate => "stalemate",
            Reason::DeadDraw => "dead-draw",
            Reason::Repetition => "repetition",
            Reason::FiftyMoves => "fifty-moves",
            Reason::Ending => "ending",
            Reason::OnlyMove => "only-move",
            Reason::Defends => "defends",
            Reason::Escapes => "escapes",
            Reason::Trades => "trades",
            Reason::Captures => "captures",
            Reason::Promotes => "promotes",
            Reason::Castles => "castles",
            Reason::Develops => "develops",
            Reason::Checks => "checks",
            Reason::ThreatensMate => "threatens-mate",
            Reason::Attacks => "attacks",
            Reason::Pins => "pins",
            Reason::OffersTrade => "offers-trade",
            Reason::PassedPawn => "passed-pawn",
            Reason::Centre => "centre",
            Reason::OpenFile => "open-file",
            Reason::Activates => "activates",
            Reason::Confines => "confines",
        })
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
