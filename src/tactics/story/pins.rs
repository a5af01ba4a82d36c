//! Ideas that rest on a pin.

use super::winning_move::WinningMove;
use crate::analysis::gain_of;
use crate::board::{Piece, PieceKind, Square, SquareSet};
use crate::tactics::idea::{Idea, Insight, Unit};

/// A slider of the winner's, and the loser's piece behind the one that it pins.
#[derive(Clone, Copy)]
struct Pin {
    by: Unit,
    behind: Unit,
}

impl<S: SquareSet> WinningMove<'_, S> {
    /// After the move, the pin that holds a piece to a prize that is worth more than it; of two, to the greater.
    fn pin_of(&self, front: Unit) -> Option<Pin> {
        let (pieces, mut pins) = (self.after(), Vec::new());
        for (from, piece) in
            pieces.on(pieces.attackers(front.square, self.winner())).filter(|(_, piece)| piece.kind.slides())
        {
            let behind = pieces.attacks_through_one(from, piece) & S::ray(from, front.square) & pieces.occupied();
            pins.extend(
                behind
                    .first()
                    .and_then(|at| Some(Pin { by: Unit::on(pieces.board(), from)?, behind: self.enemy_on(at)? })),
            );
        }
        pins.retain(|Pin { by, behind }| {
            let is_loose = !pieces.attackers(behind.square, !self.winner()).meets(!S::of(front.square));
            behind.kind.value() > front.kind.value() && (behind.kind.value() > by.kind.value() || is_loose)
        });
        pins.into_iter().max_by_key(|pin| pin.behind.kind.value())
    }

    /// The move pins a piece or attacks a pinned one, and that piece or the one behind it then falls.
    pub(super) fn pin(&self) -> Option<Insight> {
        let (play, reply, next) = (self.play(), self.reply()?, self.next()?);
        self.attacked().into_iter().find_map(|front| {
            let Pin { by, behind } = self.pin_of(front)?;
            let idea = if by.square == play.to() {
                Idea::Pins { front, behind }
            } else {
                Idea::AttacksPinned { front, behind }
            };
            if reply.from() != front.square {
                let had_time_to_run = !self.gives_check() && !self.is_taken() && front.kind != PieceKind::Pawn;
                return self.paying(self.fall_of(front.square).filter(|_| had_time_to_run)?, idea);
            }
            let behind_falls = next.from() == by.square && next.to() == behind.square && !self.is_taken();
            let falls_on_its_line = next.to() == reply.to() && S::ray(behind.square, front.square).has(reply.to());
            self.paying(2, idea).filter(|_| behind_falls || (falls_on_its_line && front.kind.value() > by.kind.value()))
        })
    }

    /// The piece stands where a guard would gain by taking it, and that guard is pinned.
    pub(super) fn pinned_guard(&self) -> Option<Insight> {
        let (play, position) = (self.play(), &self.positions[1]);
        let is_backed = !self.after().attackers(play.to(), self.winner()).is_empty();
        let takes = |guard: Unit| self.is_taken() && self.moves[1].from() == guard.square;
        self.after().attackers(play.to(), !self.winner()).iter().find_map(|square| {
            let guard = self.enemy_on(square).filter(|&guard| takes(guard) || !self.is_taken())?;
            let Pin { by, behind } = self.pin_of(guard).filter(|pin| pin.by.square != play.to())?;
            let (capture, idea) =
                (position.candidate(guard.kind, square, play.to())?, Idea::PinnedGuard { guard, behind });
            if takes(guard) {
                return self
                    .paying(2, idea)
                    .filter(|_| self.moves[2].from() == by.square && self.moves[2].to() == behind.square);
            }
            let is_held = match behind.kind {
                PieceKind::King => {
                    !position.checkers().has_many()
                        && (self.ends_in_mate() || !is_backed || guard.kind.value() <= play.arriving().value())
                }
                _ if self.ends_in_mate() || !position.is_legal(capture) || position.gives_check(capture) => false,
                _ => {
                    gain_of(position, capture) > 0 && behind.kind.value() > play.arriving().value() && play.is_capture()
                }
            };
            self.insight(idea).filter(|_| is_held)
        })
    }

    /// It is mate only because a piece that could step in between is pinned.
    pub(super) fn pinned_blocker(&self) -> Option<Insight> {
        let position = Some(&self.positions[1])
            .filter(|it| self.ends_in_mate() && self.moves.len() == 1 && !it.checkers().has_many())?;
        let between = S::between(position.king()?, position.checkers().first()?);
        let can_block = |&(from, piece): &(Square, Piece)| {
            let origins = |to| position.origins(piece.kind, S::of(from), to).first();
            between.iter().any(|to| origins(to).is_some() && position.candidate(piece.kind, from, to).is_some())
        };
        let blocker = self.enemy_on(self.after().on(position.pinned()).find(can_block)?.0)?;
        self.insight(Idea::PinnedBlocker { blocker })
    }
}
