//! The moves of a game, each ready to be judged on its own: in turn, or on any thread.

use std::sync::{Arc, OnceLock};

use super::evaluation::{Advantage, Evaluation, chances};
use super::judge::Judge;
use super::mistake::Mistake;
use super::situation::Situation;
use crate::board::{ByColor, Color};
use crate::notation::Game;
#[cfg(feature = "scan")]
use crate::rules::Position;
use crate::tactics::Search;
use crate::text::Result;

/// Yields the moves of the sides under review.
pub(crate) struct Replay {
    game: Game,
    sides: ByColor<bool>,
    reads_evals: bool,
    played: usize,
    last: Arc<SharedPosition>,
}

pub(crate) struct MoveUnderReview {
    pub ply: u32,
    before: Arc<SharedPosition>,
    after: Arc<SharedPosition>,
}

/// The move to a position and the move from it share its search and its evaluation.
struct SharedPosition {
    situation: Situation,
    evaluation: OnceLock<Result<Option<Evaluation>>>,
}

/// That side alone, or both.
pub(crate) fn sides(only: Option<Color>) -> ByColor<bool> {
    ByColor::new(only != Some(Color::Black), only != Some(Color::White))
}

impl Replay {
    pub fn new(game: Game, sides: ByColor<bool>, reads_evals: bool) -> Replay {
        let last = SharedPosition::new(Situation::new(game.start().clone(), &[]), None);
        Replay { game, sides, reads_evals, played: 0, last }
    }

    /// How many moves each side has in the game.
    #[cfg(feature = "scan")]
    pub fn moves(&self) -> ByColor<usize> {
        let (mut moves, first, plies) = (ByColor::default(), self.game.start().turn(), self.game.moves().len());
        (moves[first], moves[!first]) = (plies.div_ceil(2), plies / 2);
        moves
    }

    /// From 0 to 1.
    #[cfg(feature = "scan")]
    pub fn share_played(&self) -> f64 {
        self.played as f64 / self.game.moves().len().max(1) as f64
    }
}

impl Iterator for Replay {
    type Item = MoveUnderReview;

    fn next(&mut self) -> Option<MoveUnderReview> {
        loop {
            let next = self.game.moves().get(self.played)?;
            self.played += 1;
            let advantage = Advantage::after(next).filter(|_| self.reads_evals);
            let after = SharedPosition::new(self.last.situation.after(next.play()), advantage);
            let before = std::mem::replace(&mut self.last, Arc::clone(&after));
            if self.sides[before.situation.position.turn()] {
                return Some(MoveUnderReview { ply: self.played as u32, before, after });
            }
        }
    }
}

impl MoveUnderReview {
    /// Asks an engine for those of the evaluations before and after the move that are not yet known.
    #[cfg(feature = "scan")]
    pub fn evaluate(&self, engine: impl Fn(&Position) -> Result<Option<Evaluation>>) -> Result<()> {
        // The later one first, since another thread may be at work on the earlier.
        for shared in [&self.after, &self.before] {
            shared.evaluation.get_or_init(|| engine(&shared.situation.position)).as_ref().map_err(Clone::clone)?;
        }
        Ok(())
    }

    pub fn mistake(&self, search: &Search) -> Option<Mistake> {
        let MoveUnderReview { ply, before, after } = self;
        let played = after.situation.position.last_move()?;
        let judge = Judge { search, before: &before.situation, played, after: &after.situation };
        let mistake = match (before.evaluation(search), after.evaluation(search)) {
            // An engine is not told of the game, and a comment may be silent on a draw that nobody claimed.
            (Some(had), Some(has)) if after.situation.draw().is_none() => judge.second_opinion([had, has]),
            _ => judge.mistake(),
        }?;
        Some(Mistake { ply: *ply, ..mistake })
    }

    /// White's winning chances after the move, in millionths. Of a mistake, a glance may not see the cost.
    pub fn chances(&self, search: &Search, is_mistake: bool) -> i32 {
        let after = &self.after.situation;
        let estimate = || if is_mistake { &after.sequel(search).estimate } else { after.glance(search) };
        let searched =
            || Advantage::of_score(after.score_of_arrival(search, estimate)).for_side(!after.position.turn());
        chances(self.after.evaluation(search).map_or_else(searched, |it| it.advantage).centipawns())
    }
}

impl SharedPosition {
    fn new(situation: Situation, advantage: Option<Advantage>) -> Arc<SharedPosition> {
        let commented = advantage.map(|advantage| Evaluation { advantage, line: Vec::new() });
        let evaluation = commented.map(|known| OnceLock::from(Ok(Some(known)))).unwrap_or_default();
        Arc::new(SharedPosition { situation, evaluation })
    }

    fn evaluation(&self, search: &Search) -> Option<&Evaluation> {
        let evaluation = self.evaluation.get()?.as_ref().ok()?.as_ref()?;
        (!evaluation.is_disproved(&self.situation.position, search)).then_some(evaluation)
    }
}
