//! What White's only piece can capture.

use std::cmp::Reverse;

use serde::Serialize;

use crate::board::{Color, PieceKind, Square};
use crate::rules::{Move, Position};

/// A black piece that White's only piece attacks. It may be the king.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Target {
    /// What it is.
    pub piece: PieceKind,
    /// Where it stands.
    pub square: Square,
}

/// `None` unless White has exactly one piece. A white king leaves out the defended pieces.
pub(super) fn targets(position: &Position) -> Option<Vec<Target>> {
    let board = position.board();
    let mut white_pieces = board.pieces_of(Color::White);
    let (from, piece) = white_pieces.next().filter(|_| white_pieces.next().is_none())?;

    // Lifted, so that it does not shield a piece from its own defender.
    let mut without_it = board.clone();
    without_it.remove(from);
    let may_take = |square| piece.kind != PieceKind::King || !without_it.is_attacked(square, Color::Black);
    let mut targets: Vec<Target> = (board.targets(from, piece))
        .filter(|&(square, _)| may_take(square))
        .map(|(square, target)| Target { piece: target.kind, square })
        .collect();
    if position.turn() == Color::White {
        let passer = position.legal_en_passant().map(Move::victim_square);
        targets.extend(passer.map(|square| Target { piece: PieceKind::Pawn, square }));
    }
    targets.sort_by_key(|target| (Reverse(target.square.rank()), target.square.file()));
    Some(targets)
}
