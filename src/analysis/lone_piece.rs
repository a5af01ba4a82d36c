//! What White's only piece can capture.

use serde::Serialize;

use crate::board::{Color, PieceKind, Square, SquareSet};
use crate::rules::Core;

/// A black piece that White's only piece attacks. It may be the king.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Target {
    /// What it is.
    pub piece: PieceKind,
    /// Where it stands.
    pub square: Square,
}

/// `None` unless White has exactly one piece. A white king leaves out the defended pieces.
pub(super) fn targets<S: SquareSet>(position: &Core<S>) -> Option<Vec<Target>> {
    let (pieces, white) = (position.pieces(), position.pieces().side(Color::White));
    let (from, piece) = pieces.on(white).next().filter(|_| !white.has_many())?;
    let mut attacked = pieces.attacks(from, piece) & pieces.side(Color::Black);
    if let Some(capture) = position.legal_en_passant().filter(|_| position.turn() == Color::White) {
        attacked |= S::of(capture.victim_square());
    }
    let may_take = |&(to, _): &(Square, _)| {
        pieces.king_attackers_after(from, to, Color::White, pieces.occupied() ^ white).is_empty()
    };
    Some(pieces.on(attacked).filter(may_take).map(|(square, target)| Target { piece: target.kind, square }).collect())
}
