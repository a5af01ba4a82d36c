//! What a search expects of a position.

use crate::board::SquareSet;
use crate::rules::{Core, Move, Status};
use crate::search::{self, Iteration, MATE, MATING, MAX_DEPTH, Root, Score, Searcher, later_by};

/// The best line and its score, for the side to move.
#[derive(Clone, Default)]
pub(crate) struct Estimate {
    pub score: Score,
    /// The principal variation. It is empty if there is no legal move, or if the budget did not cover one.
    pub line: Vec<Move>,
    pub depth: i32,
}

/// Goes on for so many nodes, and as many again if that is what it takes to score a move that has just become the
/// best. False if more nodes would change nothing.
pub(super) fn deepen<S: SquareSet>(searcher: &mut Searcher, root: &mut Root<S>, nodes: u64) -> bool {
    const STEPS: u64 = 8;
    searcher.budget.allow(nodes);
    let mut steps = 0;
    while searcher.deepen(root, MAX_DEPTH).is_err() {
        if steps == STEPS || searcher.budget.is_interrupted || scored(root).len() == root.iterations().len() {
            return !searcher.budget.is_interrupted;
        }
        searcher.budget.allow(nodes / STEPS);
        steps += 1;
    }
    false
}

/// The iterations, less a last one that has only a bound and no line.
pub(super) fn scored<S: SquareSet>(root: &Root<S>) -> &[Iteration] {
    match root.iterations() {
        [earlier @ .., last] if !earlier.is_empty() && !last.is_complete && last.line.len() == 1 => earlier,
        all => all,
    }
}

impl Estimate {
    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// The best of some moves.
    pub(super) fn among<S: SquareSet>(
        position: &Core<S>,
        is_wanted: impl Fn(Move) -> bool,
        searcher: &mut Searcher,
        nodes: u64,
    ) -> Estimate {
        let mut root = Root::among(position, is_wanted);
        deepen(searcher, &mut root, nodes);
        scored(&root).last().map_or_else(|| Estimate::unsearched(position), Estimate::from)
    }

    /// For the position before, in which this move is played.
    pub(super) fn preceded_by(mut self, play: Move) -> Estimate {
        self.line.insert(0, play);
        Estimate { score: -later_by(self.score, 1), depth: MAX_DEPTH.min(self.depth + 1), ..self }
    }

    pub(super) fn of_mate(line: Vec<Move>) -> Estimate {
        Estimate { score: MATE - line.len() as Score, line, depth: MAX_DEPTH }
    }

    /// It is exact if the side to move has no move. Without a king that is no stalemate.
    pub(super) fn unsearched<S: SquareSet>(position: &Core<S>) -> Estimate {
        let (score, depth) = match position.status() {
            Status::Checkmate => (-MATE, MAX_DEPTH),
            Status::Stalemate => (0, MAX_DEPTH),
            _ => (search::material(position), if position.has_legal_move() { 0 } else { MAX_DEPTH }),
        };
        Estimate { score, line: Vec::new(), depth }
    }
}

impl From<&Iteration> for Estimate {
    fn from(iteration: &Iteration) -> Estimate {
        // A mate ends the deepening early, and is no less sure for that.
        let depth = if iteration.score.abs() > MATING { MAX_DEPTH } else { iteration.depth };
        Estimate { score: iteration.score, line: iteration.line.clone(), depth }
    }
}
