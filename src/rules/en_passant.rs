//! When an en passant square is believable, and when it can be used.

use super::generate::RANKS_FOR_DOUBLE_STEP;
use super::{Core, Move};
use crate::board::{Board, Color, PieceKind, Square, SquareSet};

/// Whether a pawn of `color` can just have stepped over a square of the board.
pub(super) fn was_just_passed(board: &Board, square: Square, color: Color) -> bool {
    board.size().height() >= RANKS_FOR_DOUBLE_STEP
        && square.rank() == board.size().rank_of(color, 2)
        && board.piece_at(square).is_none()
        && board.piece_at(square.shifted(0, -color.forward())).is_none()
        && board.piece_at(square.shifted(0, color.forward())) == Some(PieceKind::Pawn.of(color))
}

impl<S: SquareSet> Core<S> {
    /// The square that a pawn has just passed, whether or not anything can capture there.
    pub fn passed_square(&self) -> Option<Square> {
        Some(S::step(Square::of_compact(self.state().double_stepper?), 0, self.turn().forward()))
    }

    pub fn en_passant_candidates(&self) -> impl Iterator<Item = Move> {
        let passed = self.passed_square();
        let pawns = passed.map_or(S::EMPTY, |to| self.pieces().attackers_like(to, PieceKind::Pawn.of(self.turn())));
        pawns.iter().filter_map(move |from| self.candidate(PieceKind::Pawn, from, passed?))
    }

    pub fn legal_en_passant(&self) -> Option<Move> {
        self.en_passant_candidates().find(|&play| self.is_legal(play))
    }
}
