//! Checks the search's judgement of a move against an engine's evaluations before and after it.

use super::evaluation::{Advantage, Evaluation, chances};
use super::judge::Judge;
use super::mistake::{Cause, Mistake, MistakeKind};
use crate::rules::{Move, Position};
use crate::search::MATING;
use crate::tactics::Search;

/// Evaluations that fall by fewer centipawns than this contradict a mistake.
const LEAST_FALL: i32 = 100;
/// A lead of so many centipawns decides a game.
const DECISIVE: i32 = 600;
/// A fall of this many millionths in winning chances is a mistake, even if the search finds none.
const DEEP_FALL_OF_CHANCES: i32 = 300_000;

/// A mate in so many moves is quickly proved or disproved.
const SHORT_MATE: i32 = 2;

impl Evaluation {
    /// Whether it claims a short mate that is none, or comes from an engine that has overlooked one.
    pub(super) fn is_disproved(&self, position: &Position, search: &Search) -> bool {
        // A positive number of moves is the mover's mate.
        let is_mate = |moves: i32| match moves > 0 {
            true => search.mates_within(position, moves.unsigned_abs()).ok(),
            false => search.defence_against_mate(position, None, moves.unsigned_abs()).ok().map(|it| it.is_none()),
        };
        match self.advantage.for_side(position.turn()) {
            Advantage::Mate(moves) => {
                moves.unsigned_abs() <= SHORT_MATE.unsigned_abs() && is_mate(moves) == Some(false)
            }
            _ => !self.line.is_empty() && [SHORT_MATE, -SHORT_MATE].into_iter().any(|it| is_mate(it) == Some(true)),
        }
    }
}

impl Judge<'_> {
    /// The search's mistake if the evaluations agree and it has a cause, or else one that they show. Nothing is
    /// searched if they clear the move. A solved ending needs no second opinion.
    pub fn second_opinion(&self, [before, after]: [&Evaluation; 2]) -> Option<Mistake> {
        if self.search.solves(&self.before.position) {
            return self.mistake();
        }
        let [had, has] = [before, after].map(|evaluation| evaluation.advantage.for_side(self.before.position.turn()));
        let (best, fall) = (before.line.first().copied(), had.centipawns() - has.centipawns());
        let mates_either_way = fall == 0 && matches!(had, Advantage::Mate(_));
        if (fall < LEAST_FALL && !mates_either_way) || best.is_some_and(|best| best.play == self.played) {
            return None;
        }
        let stays_decided = has.centipawns() >= DECISIVE || had.centipawns() <= -DECISIVE;
        match self.mistake().filter(|it| it.kind != MistakeKind::Deep && (!stays_decided || it.misses_short_mate())) {
            Some(mistake) if mistake.cause == Cause::Allows => {
                Some(Mistake { better: best.or(mistake.better), ..mistake })
            }
            Some(mistake) => Some(mistake),
            None if chances(had.centipawns()) - chances(has.centipawns()) < DEEP_FALL_OF_CHANCES => None,
            None if self.got() > MATING => None,
            None => {
                let better = best.map(|best| best.play).or_else(|| self.best_other_move())?;
                let punishment: Vec<Move> = after.line.iter().map(|step| step.play).collect();
                let mut mistake = self.deep([had, has], better, (!punishment.is_empty()).then_some(&punishment));
                if let Cause::Deep { better_line, .. } = &mut mistake.cause {
                    better_line.clone_from(&before.line);
                }
                Some(mistake)
            }
        }
    }

    /// There is none if the move was forced.
    fn best_other_move(&self) -> Option<Move> {
        let best = self.before.full(self.search).estimate.best().filter(|&best| best != self.played);
        best.or_else(|| self.search.best_but(&self.before.position, &self.before.earlier, self.played).best())
    }
}
