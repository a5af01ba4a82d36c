//! The captures en passant.

use super::{Core, Move};
use crate::board::{PieceKind, Square, SquareSet};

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
