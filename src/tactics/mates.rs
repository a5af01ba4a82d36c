//! Asks the prover for the mates that a tactic may claim.

use super::shares::Shares;
use crate::board::SquareSet;
use crate::rules::{Core, Move};
use crate::search::{Bound, Budget, MATING, MAX_DEPTH, MateProver, Searcher, Spent, Width};

/// The line of the shortest mate in one or two. Up to 8×8 it is found whatever the budget.
pub(super) fn in_two<S: SquareSet>(position: &Core<S>, budget: &mut Budget, nodes: u64) -> Option<Vec<Move>> {
    budget.allow(if position.size().is_small() { u64::MAX } else { nodes });
    let mut prover = MateProver::new(budget, None);
    let mate = prover.shortest(position, 2, Width::All).ok()??;
    prover.budget.allow(if position.size().is_small() { u64::MAX } else { 2 * nodes });
    prover.line(position, mate, Width::All).ok()
}

/// For a board of up to 8×8, where no budget limits this.
pub(crate) fn is_mate_in_two<S: SquareSet>(position: &Core<S>) -> bool {
    let mut budget = Budget::new(None);
    budget.allow(u64::MAX);
    !position.is_illegal()
        && matches!(MateProver::new(&mut budget, None).shortest(position, 2, Width::All), Ok(Some((2, _))))
}

/// The line of a mate in three, where there is no shorter one.
pub(super) fn in_three<S: SquareSet>(position: &Core<S>, budget: &mut Budget, shares: Shares) -> Option<Vec<Move>> {
    budget.allow(shares.mate_in_three);
    let mut prover = MateProver::new(budget, None);
    let play = prover.mate_within(position, 3, Width::All).ok()??;
    prover.budget.allow(if position.size().is_small() { u64::MAX } else { shares.proof });
    prover.line(position, (3, play), Width::All).ok()
}

/// The line of a mate in up to so many moves that alpha-beta has seen. Its table suggests the quiet moves.
pub(super) fn proved<S: SquareSet>(
    position: &Core<S>,
    searcher: &mut Searcher,
    first: Move,
    moves: u32,
) -> Result<Option<Vec<Move>>, Spent> {
    searcher.table.put(position.key(), Some(first), MATING, 0, MAX_DEPTH, Bound::Lower);
    let mut prover = MateProver::new(&mut searcher.budget, Some(&searcher.table));
    let most = moves.min(MateProver::LONGEST.into()) as u8;
    for width in [Width::Forcing, Width::All] {
        if let Some(mate) = prover.shortest(position, most, width)? {
            return prover.line(position, mate, width).map(Some);
        }
    }
    Ok(None)
}
