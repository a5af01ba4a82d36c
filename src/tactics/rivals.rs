//! What an exercise asks of the search: whether other moves do as well, and whether a mate can be escaped.

use super::Search;
use crate::analysis::NamedMove;
use crate::rules::{Move, Position, with_core};
use crate::search::{Budget, MateProver, Score, Spent, Width};

impl Search {
    /// How many moves other than the best score above the bar in a shallow search, up to `enough`. To take the same
    /// piece with another is the same idea, and does not count.
    pub(crate) fn rivals(&self, position: &Position, best: Move, bar: Score, enough: usize) -> usize {
        const DEPTH: i32 = 5;
        with_core!(position, |core| {
            let nodes = self.shares(core).rest;
            let (mut searcher, mut rivals) = (self.searcher(nodes, &[]), 0);
            let is_other = |play: &Move| *play != best && !(play.is_capture() && play.to() == best.to());
            let others: Vec<_> = core.legal_moves().into_iter().filter(is_other).collect();
            searcher.budget.allow(nodes);
            for depth in 1..=DEPTH {
                let scores = others.iter().map(|&play| searcher.score_of(core, play, depth, (bar, bar + 1)));
                let above = scores.filter(|score| score.as_ref().map_or(true, |&score| score > bar));
                let Ok(above) = above.take(enough).collect::<Result<Vec<_>, _>>() else { break };
                rivals = above.len();
            }
            rivals
        })
    }

    /// A move after which the mover is not mated in so many moves. `None` is a proof that there is none.
    pub(crate) fn defence_against_mate(
        &self,
        position: &Position,
        likeliest: Option<Move>,
        moves: u32,
    ) -> Result<Option<NamedMove>, Spent> {
        let mut budget = Budget::new(self.interrupt.clone());
        budget.allow(self.nodes_for_marking());
        let mut prover = MateProver::new(&mut budget, None);
        with_core!(position, |core| {
            for defence in likeliest.into_iter().chain(core.legal_moves()) {
                if moves == 0 || prover.shortest(&core.after(defence), moves as u8, Width::All)?.is_none() {
                    return Ok(Some(NamedMove::new(core, defence)));
                }
            }
            Ok(None)
        })
    }
}
