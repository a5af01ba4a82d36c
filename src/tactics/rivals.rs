//! What an exercise asks of the search: whether other moves do as well, and whether a mate can be escaped.

use super::Search;
use crate::analysis::NamedMove;
use crate::rules::{Move, Position, with_core};
use crate::search::{Budget, MateProver, Score, Spent, Width};

impl Search {
    /// Those of some moves that score above the bar in a shallow search, up to `enough` of them.
    pub(crate) fn rivals(&self, position: &Position, moves: &[Move], bar: Score, enough: usize) -> Vec<Move> {
        const DEPTH: i32 = 5;
        with_core!(position, |core| {
            let nodes = self.shares(core).rest;
            let (mut searcher, mut rivals) = (self.searcher(nodes, &[]), Vec::new());
            searcher.budget.allow(nodes);
            for depth in 1..=DEPTH {
                let mut if_above =
                    |play| searcher.score_of(core, play, depth, (bar, bar + 1)).map(|it| (it > bar).then_some(play));
                let Ok(above) = moves.iter().filter_map(|&play| if_above(play).transpose()).take(enough).collect()
                else {
                    break;
                };
                rivals = above;
            }
            rivals
        })
    }

    /// Whether the mover mates in so many moves, against every defence.
    pub(crate) fn mates_within(&self, position: &Position, moves: u32) -> Result<bool, Spent> {
        let mut budget = self.budget_of_a_proof();
        let mut prover = MateProver::new(&mut budget, None);
        with_core!(position, |core| Ok(prover.shortest(core, moves as u8, Width::All)?.is_some()))
    }

    /// A move after which the mover is not mated in so many moves. `None` is a proof that there is none.
    pub(crate) fn defence_against_mate(
        &self,
        position: &Position,
        likeliest: Option<Move>,
        moves: u32,
    ) -> Result<Option<NamedMove>, Spent> {
        let mut budget = self.budget_of_a_proof();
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

    fn budget_of_a_proof(&self) -> Budget {
        let mut budget = Budget::new(self.interrupt.clone());
        budget.allow(self.nodes_for_marking());
        budget
    }
}
