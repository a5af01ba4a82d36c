//! Ideas in which one move attacks more than can be saved.

use super::winning_move::{WinningMove, best_gain_on};
use crate::analysis::gain_of;
use crate::board::{PieceKind, Square, SquareSet};
use crate::rules::Core;
use crate::tactics::idea::{Idea, Insight, Unit};

impl<S: SquareSet> WinningMove<'_, S> {
    pub(super) fn double_check(&self) -> Option<Insight> {
        self.insight(Idea::DoubleCheck).filter(|_| self.positions[1].checkers().has_many())
    }

    /// A check is uncovered, or an attack on a piece that then falls, or that runs while the mover takes another.
    pub(super) fn discovery(&self) -> Option<Insight> {
        let (play, pieces) = (self.play(), self.after());
        let unmoved = pieces.side(self.winner()) & !S::of(play.to()) & self.before().occupied();
        let mut uncovered = Vec::new();
        for (from, piece) in pieces.on(unmoved).filter(|(_, piece)| piece.kind.slides()) {
            let new = pieces.attacks(from, piece) & !self.before().attacks(from, piece) & pieces.occupied();
            uncovered.extend(new.iter().filter_map(|square| Unit::on(pieces.board(), from).zip(self.enemy_on(square))));
        }
        uncovered.sort_by_key(|(_, target)| -target.kind.value());
        uncovered.into_iter().find_map(|(by, target)| {
            let idea = Idea::Discovery { by, target };
            let runs = self.reply().is_some_and(|reply| reply.from() == target.square) && !self.is_taken();
            let mover_takes = self.next().is_some_and(|next| next.from() == play.to()) && self.pays(2);
            match self.fall_of(target.square) {
                Some(later) if self.moves[later].from() == by.square => self.paying(later, idea),
                _ if target.kind == PieceKind::King || (runs && mover_takes && self.is_prize(target, by.kind)) => {
                    self.insight(idea)
                }
                _ => None,
            }
        })
    }

    pub(super) fn fork(&self) -> Option<Insight> {
        let (mut targets, later) = self.threatened()?;
        targets.retain(|target| target.kind != PieceKind::Pawn);
        let is_fork = targets.len() > 1 && self.moves[later].victim() != Some(PieceKind::Pawn);
        self.winning_one_of(&targets.clone(), later, Idea::Fork { targets }).filter(|_| is_fork)
    }

    pub(super) fn double_attack(&self) -> Option<Insight> {
        let (mut targets, later) = self.threatened().filter(|_| self.fork().is_none())?;
        targets.retain(|target| target.kind != PieceKind::Pawn || target.square == self.moves[later].to());
        let is_double = targets.len() > 1;
        self.winning_one_of(&targets.clone(), later, Idea::DoubleAttack { targets }).filter(|_| is_double)
    }

    /// The piece that is given for the attacker need not be one of its targets, and then the idea does not name it.
    fn winning_one_of(&self, targets: &[Unit], later: usize, idea: Idea) -> Option<Insight> {
        let names_it = !self.is_taken() || targets.iter().any(|target| target.square == self.moves[1].from());
        self.paying(later, idea).map(|insight| Insight { payoff: insight.payoff.filter(|_| names_it), ..insight })
    }

    /// What the piece now threatens, and when one of those falls: where it stands, or after taking it at a loss.
    fn threatened(&self) -> Option<(Vec<Unit>, usize)> {
        let (play, reply, mut targets) = (self.play(), self.reply()?, self.attacked());
        // Another piece may be the one to take, if it could not have before.
        let needs_the_move = |square| best_gain_on(&self.positions[0], square).is_some_and(|gain| gain <= 0);
        let fall = |target: &Unit| {
            self.fall_of(target.square)
                .filter(|&later| self.moves[later].from() == play.to() || needs_the_move(target.square))
        };
        targets.retain(|target| fall(target).is_some() || self.is_prize(*target, play.arriving()));
        let later = match self.is_taken() {
            false => targets.iter().find_map(fall)?,
            true => {
                let is_bought_off = self.next()?.to() == play.to() && reply.piece().value() > play.arriving().value();
                is_bought_off.then_some(2)?
            }
        };
        Some((targets, later))
    }

    /// A piece steps out of the line, and the lesser one behind it falls.
    pub(super) fn skewer(&self) -> Option<Insight> {
        let (reply, next) = (self.reply()?, self.next()?);
        let (front, behind) = (self.enemy_on(reply.from())?, self.enemy_on(next.to())?);
        let is_skewer = next.from() == self.play().to()
            && S::between(next.from(), next.to()).has(front.square)
            && front.kind.value() > behind.kind.value()
            && behind.kind != PieceKind::Pawn;
        self.paying(2, Idea::Skewer { front, behind }).filter(|_| is_skewer)
    }

    /// The move leaves a piece attacked and lost wherever it goes, and the next takes it.
    pub(super) fn trap(&self) -> Option<Insight> {
        let (reply, next) = (self.reply()?, self.next()?);
        let prey = self.enemy_on(if reply.to() == next.to() { reply.from() } else { next.to() })?;
        let position = &self.positions[1];
        let has_no_time_to_run = self.gives_check() || (self.is_taken() && self.play().is_capture());
        let is_trap = prey.kind != PieceKind::Pawn
            && !has_no_time_to_run
            && (self.index < 4 || self.attacked().contains(&prey))
            && next.promotion().is_none()
            && !position.pinned().has(prey.square)
            && self.pin().is_none()
            && is_trapped(position, prey.square)
            && !is_trapped(&self.positions[0].with_turn(!self.winner()), prey.square);
        self.paying(2, Idea::Traps { prey }).filter(|_| is_trap)
    }

    pub(super) fn undefended(&self) -> Option<Insight> {
        let victim = self.play().victim().filter(|_| self.index == 0)?;
        let is_undefended = self.after().attackers(self.play().to(), !self.winner()).is_empty();
        self.insight(Idea::Undefended(victim)).filter(|_| is_undefended)
    }

    /// A move without check attacks a piece, which then falls or makes way. Or it is quiet, and threatens one.
    pub(super) fn plain_attack(&self) -> Option<Insight> {
        let (play, reply) = (self.play(), self.reply().filter(|_| !self.gives_check())?);
        let (is_quiet, again) = (play.winnings() == 0, self.positions[1].with_turn(self.winner()));
        let mut targets = self.attacked();
        targets.retain(|target| is_quiet || (target.kind != PieceKind::Pawn && !self.is_taken()));
        let falls = |&target: &Unit| {
            self.paying(self.fall_of(target.square).filter(|_| !self.is_taken())?, Idea::Attacks { target })
        };
        let is_threatened = |target: &&Unit| {
            (is_quiet || reply.from() == target.square)
                && best_gain_on(&again, target.square).is_some_and(|gain| gain > 0)
        };
        targets
            .iter()
            .find_map(falls)
            .or_else(|| self.insight(Idea::Attacks { target: *targets.iter().find(is_threatened)? }))
    }
}

/// Whether the mover's piece on a square can be won where it stands, and wherever it goes.
fn is_trapped<S: SquareSet>(position: &Core<S>, square: Square) -> bool {
    let is_threatened = best_gain_on(&position.with_turn(!position.turn()), square).is_some_and(|gain| gain > 0);
    is_threatened
        && position.moves_between(S::of(square), !S::EMPTY).iter().all(|&escape| gain_of(position, escape) < 0)
}
