//! Reads a line for its ideas. Each is named only where the line cashes it in.

mod attacks;
mod guards;
mod mates;
mod pins;
mod threats;

use super::Tactic;
use super::idea::{Idea, Insight, Unit};
use super::spoils::Spoils;
use super::theme::Theme;
use crate::analysis::{NamedMove, balance, gain_of};
use crate::board::{Color, PieceKind, Pieces, Square, SquareSet};
use crate::rules::{Core, Move, Position, Status};

/// One move of the winner, with what comes after it.
struct Step<'a, S> {
    /// From the position in which it is played to the end of the line.
    positions: &'a [Core<S>],
    moves: &'a [Move],
    /// Its place in the whole line.
    index: usize,
    /// The greatest piece that the whole line wins, which is the king if it mates.
    greatest_prize: Option<PieceKind>,
}

pub(super) fn tell<S: SquareSet>(start: &Core<S>, moves: &[Move]) -> Tactic
where
    Position: From<Core<S>>,
{
    let mut positions = vec![start.clone()];
    for (index, &play) in moves.iter().enumerate() {
        positions.push(positions[index].after(play));
    }
    let (is_mate, spoils) = (positions[moves.len()].status() == Status::Checkmate, Spoils::of(moves));
    let greatest_prize = if is_mate { Some(PieceKind::King) } else { spoils.prize().map(|(_, kind)| kind) };
    let first = Step { positions: &positions, moves, index: 0, greatest_prize };
    let mut insights: Vec<Insight> =
        std::iter::successors(Some(first), Step::following).flat_map(|step| step.insights()).collect();
    // Far down a line, which is one of many by then, only what ends it counts, and only if nothing else explains it.
    let prize = spoils.prize().map(|(index, _)| index);
    let is_explained = insights.iter().any(|it| it.index < 4 && it.idea.theme().is_some());
    insights.retain(|it| match it.index {
        ..4 => true,
        index if is_mate => index == 4 || index + 1 == moves.len(),
        _ => it.idea.theme().is_none() && it.index == 4 || (!is_explained && it.payoff.is_some() && it.payoff == prize),
    });

    let line = NamedMove::line(start, moves.iter().copied(), true);
    let mut themes: Vec<Theme> = insights.iter().filter_map(|insight| insight.idea.theme()).collect();
    // A piece that is won back with the very next move was traded, not sacrificed.
    themes.extend((1..=line.len()).step_by(2).any(|played| balance(&line[..played]) <= -2).then_some(Theme::Sacrifice));
    themes.extend(moves.iter().step_by(2).any(|play| play.promotion().is_some()).then_some(Theme::Promotion));
    themes.sort_unstable();
    themes.dedup();
    Tactic {
        side: start.turn(),
        play: line[0],
        mate: is_mate.then_some(moves.len().div_ceil(2) as u32),
        gain: (!is_mate).then(|| balance(&line)),
        line,
        themes,
        insights,
        spoils,
        start: start.clone().into(),
    }
}

impl<'a, S: SquareSet> Step<'a, S> {
    /// In the order in which a sentence prefers them.
    fn insights(&self) -> impl Iterator<Item = Insight> + use<S> {
        let found = [
            self.mating_pattern(),
            self.double_check(),
            self.fork(),
            self.discovery(),
            self.skewer(),
            self.pin(),
            self.trap(),
            self.removed_guard(),
            self.decoy(),
            self.pinned_guard(),
            self.pinned_blocker(),
            self.deflection(),
            self.double_attack(),
            self.mate_threat(),
            self.forced_block(),
            self.promotion_threat(),
            self.undefended(),
            self.plain_attack(),
            self.passed_pawn(),
            self.backer(),
        ];
        found.into_iter().flatten()
    }

    fn following(&self) -> Option<Step<'a, S>> {
        self.next()?;
        Some(Step { positions: &self.positions[2..], moves: &self.moves[2..], index: self.index + 2, ..*self })
    }

    fn insight(&self, idea: Idea) -> Option<Insight> {
        Some(Insight { idea, index: self.index, payoff: None })
    }

    /// An idea that names the piece which the move so many half-moves on takes.
    fn paying(&self, later: usize, idea: Idea) -> Option<Insight> {
        self.pays(later).then_some(Insight { idea, index: self.index, payoff: Some(self.index + later) })
    }

    /// Whether that capture is part of what the line wins, and no mere trade or pawn picked up on the way.
    fn pays(&self, later: usize) -> bool {
        let Some(capture) = self.moves.get(later).filter(|_| !self.ends_in_mate()) else { return false };
        let exchange = self.moves[later..].iter().take_while(|play| play.to() == capture.to());
        let gain: i32 = exchange.zip([1, -1].into_iter().cycle()).map(|(play, sign)| sign * play.winnings()).sum();
        match capture.victim() {
            Some(PieceKind::Pawn) => gain > 0 && self.greatest_prize == Some(PieceKind::Pawn),
            Some(_) => gain > 1,
            None => false,
        }
    }

    fn play(&self) -> Move {
        self.moves[0]
    }

    fn reply(&self) -> Option<Move> {
        self.moves.get(1).copied()
    }

    /// The winner's next move.
    fn next(&self) -> Option<Move> {
        self.moves.get(2).copied()
    }

    fn ends_in_mate(&self) -> bool {
        self.greatest_prize == Some(PieceKind::King)
    }

    /// Whether the reply takes the piece that has moved.
    fn is_taken(&self) -> bool {
        self.reply().is_some_and(|reply| reply.to() == self.play().to())
    }

    fn winner(&self) -> Color {
        self.positions[0].turn()
    }

    fn before(&self) -> &Pieces<S> {
        self.positions[0].pieces()
    }

    fn after(&self) -> &Pieces<S> {
        self.positions[1].pieces()
    }

    /// The loser's piece on a square, after the move.
    fn enemy_on(&self, square: Square) -> Option<Unit> {
        unit(self.after(), square).filter(|_| self.after().side(!self.winner()).has(square))
    }

    fn gives_check(&self) -> bool {
        self.positions[1].is_checked()
    }

    /// The enemies that the piece attacks from where it has landed, the greatest first.
    fn attacked(&self) -> Vec<Unit> {
        let attacks = self.after().attacks(self.play().to(), self.play().arriving().of(self.winner()));
        let mut targets: Vec<Unit> =
            (attacks & self.after().occupied()).iter().filter_map(|it| self.enemy_on(it)).collect();
        targets.sort_by_key(|target| (-target.kind.value(), target.square));
        targets
    }

    /// The king, or worth more than its attacker, or undefended.
    fn is_prize(&self, target: Unit, attacker: PieceKind) -> bool {
        target.kind.value() > attacker.value() || self.after().attackers(target.square, !self.winner()).is_empty()
    }

    /// After how many half-moves the winner takes what now stands on a square, if one of its next two moves does.
    fn fall_of(&self, square: Square) -> Option<usize> {
        let touches = |&later: &usize| self.moves[later].from() == square || self.moves[later].to() == square;
        (1..self.moves.len().min(5)).find(touches).filter(|&later| later % 2 == 0 && self.pays(later))
    }
}

fn unit<S: SquareSet>(pieces: &Pieces<S>, square: Square) -> Option<Unit> {
    Some(Unit { kind: pieces.cell(square).kind()?, square })
}

/// The most that the mover gains by capturing on a square, if it can capture there.
fn best_gain_on<S: SquareSet>(position: &Core<S>, square: Square) -> Option<i32> {
    position.moves_between(!S::EMPTY, S::of(square)).iter().map(|&play| gain_of(position, play)).max()
}
