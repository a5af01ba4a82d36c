//! A pawn's step of two squares.

use crate::board::{Board, Color, PieceKind, Square};

/// Pawns step twice only on boards with at least this many ranks.
pub(crate) const RANKS_FOR_DOUBLE_STEP: u16 = 8;

/// Whether a pawn of `color` can just have stepped over a square of the board.
pub(super) fn was_just_passed(board: &Board, square: Square, color: Color) -> bool {
    board.size().height() >= RANKS_FOR_DOUBLE_STEP
        && square.rank() == board.size().rank_of(color, 2)
        && board.piece_at(square).is_none()
        && board.piece_at(square.shifted(0, -color.forward())).is_none()
        && board.piece_at(square.shifted(0, color.forward())) == Some(PieceKind::Pawn.of(color))
}
