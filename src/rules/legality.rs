//! What a move does to the two kings: whether it is legal, and whether it checks.

use super::{Move, Position};
use crate::board::{Board, Direction, PieceKind, Square};

impl Position {
    /// Whether a candidate leaves the mover's king unattacked. Without a king, all do.
    #[inline(always)]
    pub(crate) fn is_legal(&self, play: Move) -> bool {
        let mover = self.turn();
        let Some(king) = self.board().king(mover) else { return true };
        // Most moves are settled without being played.
        match self.checker(mover) {
            _ if !play.is_plain() => self.is_safe_after(play),
            None if play.piece == PieceKind::King => !self.board().is_attacked(play.to, !mover),
            None => !self.board().may_uncover(king, play.from, !mover) || self.is_safe_after(play),
            Some(checker) => (play.from == king || meets_check(king, checker, play.to)) && self.is_safe_after(play),
        }
    }

    fn is_safe_after(&self, play: Move) -> bool {
        self.board_after(play).any_checker(self.turn()).is_none()
    }

    /// The pieces that would attack the mover's king after a candidate.
    pub(crate) fn forbidders(&self, play: Move) -> Vec<Square> {
        self.board_after(play).checkers_of(self.turn())
    }

    /// Whether the enemy king is attacked after a candidate.
    pub(crate) fn gives_check(&self, play: Move) -> bool {
        self.board_after(play).any_checker(!self.turn()).is_some()
    }

    /// Visits the legal moves that give check, in a position where the enemy is not in check already.
    pub(crate) fn each_checking_move(&self, mut visit: impl FnMut(Move)) {
        let (board, mover) = (self.board(), self.turn());
        let Some(king) = board.king(!mover) else { return };
        let mut try_move = |play| {
            if self.gives_check(play) && self.is_legal(play) {
                visit(play);
            }
            false
        };
        // Only the moves that could possibly check are played.
        for (from, piece) in board.pieces_of(mover) {
            let tries_all = match piece.kind {
                _ if board.may_uncover(king, from, mover) => true,
                PieceKind::Pawn => {
                    from.distance(king) <= 3 || self.is_about_to_promote(from) || self.passed_square().is_some()
                }
                PieceKind::King => self.castling().are_left(mover),
                kind => {
                    let posts = board.reach_aiming_at(from, piece, king);
                    posts.filter_map(|to| self.candidate(kind, from, to)).any(&mut try_move)
                }
            };
            if tries_all {
                self.any_candidate_from(from, &mut try_move);
            }
        }
    }

    pub(crate) fn has_legal_move(&self) -> bool {
        let is_legal = |play| self.is_legal(play);
        // The king first, since in check it is by far the likeliest to have a move.
        self.board().king(self.turn()).is_some_and(|king| self.any_candidate_from(king, is_legal))
            || self.any_candidate(is_legal)
    }

    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_candidate(|play| moves.extend(self.is_legal(play).then_some(play)));
        moves
    }

    fn is_about_to_promote(&self, pawn: Square) -> bool {
        pawn.rank() == self.size().rank_of(!self.turn(), 1)
    }

    #[inline(always)]
    fn board_after(&self, play: Move) -> Board {
        let mut board = self.board().clone();
        play.carry_out(&mut board, self.turn());
        board
    }
}

/// Whether a piece that lands on `square` takes the checker or stands in its way.
fn meets_check(king: Square, checker: Square, square: Square) -> bool {
    let is_on_the_line = |line| Direction::line_between(square, checker) == Some(line);
    square == checker || Direction::line_between(king, square).is_some_and(is_on_the_line)
}
