//! The moves of a game, each ready to be judged on its own: in turn, or on any thread.

use std::sync::{Arc, OnceLock};

use super::evaluation::{Advantage, Evaluation};
use super::judge::judge;
use super::mistake::Mistake;
use super::search_cache::SearchCache;
use super::second_opinion;
use crate::board::ByColor;
use crate::notation::Game;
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
    ply: u32,
    before: Arc<SharedPosition>,
    after: Arc<SharedPosition>,
}

/// The move to a position and the move from it share its search and its evaluation.
struct SharedPosition {
    position: Position,
    evaluation: OnceLock<Result<Option<Evaluation>>>,
    cache: SearchCache,
}

impl Replay {
    pub fn new(game: Game, sides: ByColor<bool>, reads_evals: bool) -> Replay {
        let last = SharedPosition::new(game.start().clone(), None);
        Replay { game, sides, reads_evals, played: 0, last }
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
            let mut position = self.last.position.clone();
            position.advance(next.play());
            let advantage = next.command("eval").filter(|_| self.reads_evals).and_then(Advantage::read);
            let after = SharedPosition::new(position, advantage);
            let before = std::mem::replace(&mut self.last, Arc::clone(&after));
            if self.sides[before.position.turn()] {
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
            shared.evaluation.get_or_init(|| engine(&shared.position)).as_ref().map_err(Clone::clone)?;
        }
        Ok(())
    }

    pub fn mistake(&self, search: &Search) -> Option<Mistake> {
        let MoveUnderReview { ply, before, after } = self;
        let by_search = || judge(&after.position, search, [&before.cache, &after.cache]);
        let mistake = match (before.evaluation(), after.evaluation()) {
            (Some(had), Some(has)) => second_opinion::weigh(&after.position, [had, has], by_search),
            _ => by_search(),
        }?;
        Some(Mistake { ply: *ply, ..mistake })
    }
}

impl SharedPosition {
    fn new(position: Position, advantage: Option<Advantage>) -> Arc<SharedPosition> {
        let commented = advantage.map(|advantage| Evaluation { advantage, line: Vec::new() });
        let known = commented.or_else(|| Evaluation::of_stalemate(&position));
        let evaluation = known.map(|known| OnceLock::from(Ok(Some(known)))).unwrap_or_default();
        Arc::new(SharedPosition { position, evaluation, cache: SearchCache::default() })
    }

    fn evaluation(&self) -> Option<&Evaluation> {
        self.evaluation.get()?.as_ref().ok()?.as_ref()
    }
}
