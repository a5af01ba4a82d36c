//! What a move does to the two kings: whether it is legal, and whether it checks.

use super::{Move, Position};
use crate::board::{Board, Color, Direction, PieceKind, Square, checking_pieces};

impl Position {
    /// Whether a candidate leaves the mover's king unattacked. Without a king, all do.
    #[inline]
    pub(crate) fn is_legal(&self, play: Move) -> bool {
        let mover = self.turn();
        let Some(king) = self.board().king(mover) else { return true };
        // Most moves are settled without being played.
        if play.is_plain() && play.piece != PieceKind::King {
            match self.checker(mover) {
                Some(checker) if !meets_check(king, checker, play.to) => return false,
                None if !self.may_uncover(king, play.from, !mover) => return true,
                _ => {}
            }
        }
        self.board_after(play).any_checker(mover).is_none()
    }

    /// The pieces that would attack the mover's king after a candidate.
    pub(crate) fn forbidders(&self, play: Move) -> Vec<Square> {
        checking_pieces(&self.board_after(play), self.turn()).into_iter().map(|(square, _)| square).collect()
    }

    /// Whether the enemy king is attacked after a candidate.
    #[inline]
    pub(crate) fn gives_check(&self, play: Move) -> bool {
        let mover = self.turn();
        let Some(king) = self.board().king(!mover) else { return false };
        let landed = play.promotion().unwrap_or(play.piece).of(mover);
        let aims_at_king = Direction::between(play.to, king).is_some_and(|direction| {
            let steps = if direction.is_jump() { 1 } else { play.to.distance(king) as i16 };
            let is_first_seen = |square| square == king || square == play.from;
            landed.reaches(direction, steps)
                && self.board().look(play.to, direction).is_some_and(|seen| is_first_seen(seen.square))
        });
        let may_check =
            aims_at_king || !play.is_plain() || self.is_checked(!mover) || self.may_uncover(king, play.from, mover);
        may_check && self.board_after(play).any_checker(!mover).is_some()
    }

    pub(crate) fn has_legal_move(&self) -> bool {
        self.any_candidate(|play| self.is_legal(play))
    }

    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_candidate(|play| moves.extend(self.is_legal(play).then_some(play)));
        moves
    }

    /// Whether a slider of side `by` stands behind `front`, as seen from the king.
    #[inline]
    fn may_uncover(&self, king: Square, front: Square, by: Color) -> bool {
        self.board().slider_behind(king, front).is_some_and(|(_, slider)| slider.color == by)
    }

    fn board_after(&self, play: Move) -> Board {
        let mut board = self.board().clone();
        play.carry_out(&mut board, self.turn());
        board
    }
}

/// Whether a piece that lands on `square` takes the checker or stands in its way.
fn meets_check(king: Square, checker: Square, square: Square) -> bool {
    king.distance(square) <= king.distance(checker)
        && Direction::between(king, square) == Direction::between(king, checker)
}
