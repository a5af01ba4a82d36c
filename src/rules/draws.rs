//! The draws that are no stalemate.

use super::{Core, Position, Status, with_core};
use crate::board::{PieceKind, SquareSet};

/// Why a game is drawn, or may be claimed so. Stalemate is a [`Status`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Draw {
    /// Both kings are there, and what else is left can never mate: one knight, or bishops all on one colour.
    Material,
    /// The position has stood three times.
    Repetition,
    /// Each side has made fifty moves without a capture or a pawn move.
    FiftyMoves,
}

impl Position {
    /// The draw that the position shows by itself. [`Game::draw`](crate::Game::draw) also tells a repetition.
    pub fn draw(&self) -> Option<Draw> {
        if with_core!(self, |core| cannot_mate(core)) {
            return Some(Draw::Material);
        }
        // A mate on the last of the fifty moves stands.
        (self.halfmove_clock() >= 100 && self.status() != Status::Checkmate).then_some(Draw::FiftyMoves)
    }
}

fn cannot_mate<S: SquareSet>(position: &Core<S>) -> bool {
    let pieces = position.pieces();
    let (kings, bishops) = (pieces.kind(PieceKind::King), pieces.kind(PieceKind::Bishop));
    let others = pieces.occupied() ^ kings;
    let is_one_knight = others == pieces.kind(PieceKind::Knight) && !others.has_many();
    let are_on_one_colour = || [false, true].iter().any(|&dark| bishops.iter().all(|square| square.is_dark() == dark));
    kings.has_many() && (is_one_knight || (others == bishops && are_on_one_colour()))
}
