//! The mates that have names.

use super::winning_move::WinningMove;
use crate::board::{PieceKind, SquareSet};
use crate::tactics::idea::{Idea, Insight, Unit};

impl<S: SquareSet> WinningMove<'_, S> {
    pub(super) fn mating_pattern(&self) -> Option<Insight> {
        let (position, pieces) = (&self.positions[1], self.after());
        let king = position.king().filter(|_| self.ends_in_mate() && self.moves.len() == 1)?;
        let around = S::range(PieceKind::King.of(position.turn()), king) & pieces.area();
        let open = around & !pieces.side(position.turn());
        if open.is_empty() && position.checkers().meets(pieces.kind(PieceKind::Knight)) {
            return self.insight(Idea::SmotheredMate);
        }
        let back_rank = S::rank(position.size().rank_of(position.turn(), 0));
        let is_shut_in = around.meets(!back_rank) && !open.meets(!back_rank);
        // A checker that itself covers the squares in front of the king gives no back-rank mate.
        let by_rank = pieces
            .on(position.checkers() & back_rank)
            .any(|(from, piece)| !pieces.attacks(from, piece).meets(around & !back_rank));
        self.insight(Idea::BackRankMate).filter(|_| back_rank.has(king) && is_shut_in && by_rank)
    }

    /// The piece that mates stands next to the king, which cannot take it.
    pub(super) fn backer(&self) -> Option<Insight> {
        let (to, king) =
            (self.play().to(), self.positions[1].king().filter(|_| self.ends_in_mate() && self.moves.len() == 1)?);
        let by = Unit::on(
            self.after().board(),
            self.after().attackers(to, self.winner()).first().filter(|_| king.distance(to) == 1)?,
        )?;
        self.insight(Idea::Backed { by })
    }
}
