//! When an en passant square is believable, and when it can be used.

use super::moves::RANKS_FOR_DOUBLE_STEP;
use super::{Move, Position};
use crate::board::{Board, Color, PieceKind, Square};

/// Whether a pawn of `color` can just have stepped over the square.
pub(super) fn was_just_passed(board: &Board, square: Square, color: Color) -> bool {
    board.size().height() >= RANKS_FOR_DOUBLE_STEP
        && square.rank() == board.size().rank_of(color, 2)
        && board.is_free(square)
        && board.is_free(square.shifted(0, -color.forward()))
        && board.piece_at(square.shifted(0, color.forward())) == Some(PieceKind::Pawn.of(color))
}

impl Position {
    /// The candidates that take en passant.
    pub(crate) fn en_passant_candidates(&self) -> impl Iterator<Item = Move> {
        self.passed_square().into_iter().flat_map(move |to| {
            let pawns = self.board().attackers_like(to, PieceKind::Pawn.of(self.turn()));
            pawns.filter_map(move |from| self.candidate(PieceKind::Pawn, from, to))
        })
    }

    pub(crate) fn legal_en_passant(&self) -> Option<Move> {
        self.en_passant_candidates().find(|&play| self.is_legal(play))
    }
}
