//! One of the winner's moves in a line, and the questions that every idea asks about it.

use crate::analysis::gain_of;
use crate::board::{Color, PieceKind, Pieces, Square, SquareSet};
use crate::rules::{Core, Move};
use crate::tactics::idea::{Idea, Insight, Unit};

/// One move of the winner, with what comes after it.
pub(super) struct WinningMove<'a, S> {
    /// From the position in which it is played to the end of the line.
    pub positions: &'a [Core<S>],
    pub moves: &'a [Move],
    /// Its place in the whole line.
    pub index: usize,
    /// The greatest piece that the whole line wins, which is the king if it mates.
    pub greatest_prize: Option<PieceKind>,
}

impl<'a, S: SquareSet> WinningMove<'a, S> {
    pub fn following(&self) -> Option<WinningMove<'a, S>> {
        self.next()?;
        Some(WinningMove { positions: &self.positions[2..], moves: &self.moves[2..], index: self.index + 2, ..*self })
    }

    pub fn insight(&self, idea: Idea) -> Option<Insight> {
        Some(Insight { idea, index: self.index, payoff: None })
    }

    /// An idea that names the piece which the move so many half-moves on takes.
    pub fn paying(&self, later: usize, idea: Idea) -> Option<Insight> {
        self.pays(later).then_some(Insight { idea, index: self.index, payoff: Some(self.index + later) })
    }

    /// Whether that capture is part of what the line wins, and no mere trade or pawn picked up on the way.
    pub fn pays(&self, later: usize) -> bool {
        let Some(capture) = self.moves.get(later).filter(|_| !self.ends_in_mate()) else { return false };
        let exchange = self.moves[later..].iter().take_while(|play| play.to() == capture.to());
        let gain: i32 = exchange.zip([1, -1].into_iter().cycle()).map(|(play, sign)| sign * play.winnings()).sum();
        match capture.victim() {
            Some(PieceKind::Pawn) => gain > 0 && self.greatest_prize == Some(PieceKind::Pawn),
            Some(_) => gain > 1,
            None => false,
        }
    }

    pub fn play(&self) -> Move {
        self.moves[0]
    }

    pub fn reply(&self) -> Option<Move> {
        self.moves.get(1).copied()
    }

    /// The winner's next move.
    pub fn next(&self) -> Option<Move> {
        self.moves.get(2).copied()
    }

    pub fn ends_in_mate(&self) -> bool {
        self.greatest_prize == Some(PieceKind::King)
    }

    /// Whether the reply takes the piece that has moved.
    pub fn is_taken(&self) -> bool {
        self.reply().is_some_and(|reply| reply.to() == self.play().to())
    }

    pub fn winner(&self) -> Color {
        self.positions[0].turn()
    }

    pub fn before(&self) -> &Pieces<S> {
        self.positions[0].pieces()
    }

    pub fn after(&self) -> &Pieces<S> {
        self.positions[1].pieces()
    }

    /// The loser's piece on a square, after the move.
    pub fn enemy_on(&self, square: Square) -> Option<Unit> {
        Unit::on(self.after().board(), square).filter(|_| self.after().side(!self.winner()).has(square))
    }

    pub fn gives_check(&self) -> bool {
        self.positions[1].is_checked()
    }

    /// The enemies that the piece attacks from where it has landed, the greatest first.
    pub fn attacked(&self) -> Vec<Unit> {
        let attacks = self.after().attacks(self.play().to(), self.play().arriving().of(self.winner()));
        let mut targets: Vec<Unit> =
            (attacks & self.after().occupied()).iter().filter_map(|it| self.enemy_on(it)).collect();
        targets.sort_by_key(|target| (-target.kind.value(), target.square));
        targets
    }

    /// The king, or worth more than its attacker, or undefended.
    pub fn is_prize(&self, target: Unit, attacker: PieceKind) -> bool {
        target.kind.value() > attacker.value() || self.after().attackers(target.square, !self.winner()).is_empty()
    }

    /// After how many half-moves the winner takes what now stands on a square, if one of its next two moves does.
    pub fn fall_of(&self, square: Square) -> Option<usize> {
        let touches = |&later: &usize| self.moves[later].from() == square || self.moves[later].to() == square;
        (1..self.moves.len().min(5)).find(touches).filter(|&later| later % 2 == 0 && self.pays(later))
    }
}

/// The most that the mover gains by capturing on a square, if it can capture there.
pub(super) fn best_gain_on<S: SquareSet>(position: &Core<S>, square: Square) -> Option<i32> {
    position.moves_between(!S::EMPTY, S::of(square)).iter().map(|&play| gain_of(position, play)).max()
}
