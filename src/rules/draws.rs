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
        if with_core!(self, |core| core.is_dead()) {
            return Some(Draw::Material);
        }
        // A mate on the last of the fifty moves stands.
        (self.halfmove_clock() >= 100 && self.status() != Status::Checkmate).then_some(Draw::FiftyMoves)
    }
}

impl<S: SquareSet> Core<S> {
    /// Whether the position is drawn by [`Draw::Material`].
    #[inline]
    pub fn is_dead(&self) -> bool {
        let pieces = self.pieces();
        let (kings, bishops) = (pieces.kind(PieceKind::King), pieces.kind(PieceKind::Bishop));
        let others = pieces.occupied() ^ kings;
        let is_one_knight = others == pieces.kind(PieceKind::Knight) && !others.has_many();
        let are_bishops_on_one_colour = others == bishops && !bishops.has_both_colours();
        (is_one_knight || are_bishops_on_one_colour) && kings.has_many()
    }
}
