//! Ideas that take a guard away, or bring a piece to the wrong square.

use super::winning_move::{WinningMove, best_gain_on};
use crate::board::{PieceKind, Square, SquareSet};
use crate::tactics::idea::{Duty, Idea, Insight};

impl<S: SquareSet> WinningMove<'_, S> {
    /// The insight about what the winner's next move strikes at, if the piece that stood on `guard` prevented that.
    fn about_duty(&self, guard: Square, idea: impl Fn(Duty) -> Idea) -> Option<Insight> {
        let (reply, next) = (self.reply()?, self.next()?);
        // A rook behind a pawn guards the square that the pawn steps to.
        let others = self.before().occupied() & !S::of(next.from());
        let was_guarding = self.before().attackers_among(others, next.to(), !self.winner()).has(guard);
        if !was_guarding || next.to() == self.play().to() || next.to() == reply.to() {
            return None;
        }
        let is_unguarded = best_gain_on(&self.positions[3], next.to()).is_none_or(|gain| gain < next.winnings());
        let hunts_king = self.ends_in_mate() && self.positions[3].is_checked();
        match self.enemy_on(next.to()) {
            _ if is_unguarded && (hunts_king || next.promotion().is_some()) => {
                self.insight(idea(Duty::Square(next.to())))
            }
            // An attacker that is worth less than its prize would gain with the guard in place too.
            Some(prize) if is_unguarded && prize.kind.value() <= next.piece().value() => {
                self.paying(2, idea(Duty::Piece(prize)))
            }
            _ => None,
        }
    }

    pub(super) fn removed_guard(&self) -> Option<Insight> {
        let next = self.next().filter(|_| self.play().is_capture() && self.is_taken())?;
        // The guard matters only if the next move's capture would have gained nothing at once.
        let was_needed = best_gain_on(&self.positions[0], next.to()).is_some_and(|gain| gain <= 0);
        self.about_duty(self.play().victim_square(), |duty| Idea::RemovesGuard { duty }).filter(|_| was_needed)
    }

    /// The reply meets a check, takes the piece on offer or flees, and so stops guarding.
    pub(super) fn deflection(&self) -> Option<Insight> {
        let (reply, next) = (self.reply()?, self.next()?);
        let guard = self.enemy_on(reply.from())?;
        let still_guards = self.positions[3].pieces().attackers(next.to(), !self.winner()).has(reply.to());
        // A king that steps away from an empty square has not been deflected from a duty.
        let is_kings_flight = guard.kind == PieceKind::King && next.winnings() == 0;
        if still_guards
            || is_kings_flight
            || self.skewer().or(self.fork()).or(self.pinned_guard()).or(self.removed_guard()).is_some()
        {
            return None;
        }
        match self.gives_check() || self.is_taken() {
            true => self.about_duty(guard.square, |duty| Idea::Deflects { guard, duty }),
            false => self
                .about_duty(guard.square, |duty| Idea::AttacksGuard { guard, duty })
                .filter(|_| self.attacked().contains(&guard)),
        }
    }

    /// The reply takes the piece on offer, and the next move hits the taker there.
    pub(super) fn decoy(&self) -> Option<Insight> {
        let (to, later) = (self.play().to(), self.following().filter(|_| self.is_taken())?);
        let prey = self.enemy_on(self.moves[1].from()).filter(|_| later.play().to() != to)?;
        let is_offered = self.play().arriving().value() - self.play().winnings() >= 2;
        let is_hit = match prey.kind {
            PieceKind::King => {
                later.gives_check() && (is_offered || self.ends_in_mate() || later.pays(0) || later.pays(2))
            }
            // A pawn is never decoyed, and a minor piece only by a sacrifice.
            kind if kind.value() < PieceKind::Rook.value() && !is_offered || kind == PieceKind::Pawn => return None,
            _ => {
                later.fall_of(to).is_some()
                    && (later.attacked().iter().any(|it| it.square == to) || later.discovery().is_some())
            }
        };
        let is_pinned_to =
            later.pin().is_some_and(|hit| matches!(hit.idea, Idea::Pins { behind, .. } if behind.square == to));
        self.insight(Idea::Lures { prey, to }).filter(|_| is_hit || is_pinned_to)
    }
}
