//! Iterative deepening with aspiration windows, which can stop at any node and go on later.

use super::budget::Spent;
use super::picker::mvv_lva;
use super::score::{MATE, MATING, MAX_DEPTH, Score};
use super::searcher::Searcher;
use super::see::loses_material;
use crate::board::SquareSet;
use crate::rules::{Core, Move};

/// How far a score is first expected to move from one depth to the next.
const ASPIRATION: Score = 30;

/// The result at one depth.
#[derive(Clone, Debug)]
pub(crate) struct Iteration {
    pub depth: i32,
    pub best: Move,
    pub score: Score,
    /// The principal variation, which starts with `best`.
    pub line: Vec<Move>,
    /// What the budget had used by then.
    pub nodes: u64,
    /// If not, some moves are yet to be tried. The score may then be only a lower bound, with a line of one move.
    pub is_complete: bool,
}

/// A position whose best move is sought, and how far the search has come.
pub(crate) struct Root<S> {
    position: Core<S>,
    moves: Vec<Move>,
    iterations: Vec<Iteration>,
    /// The depth that is being searched, and how many moves are done at it.
    depth: i32,
    done: usize,
    /// The first move has just beaten the others, and its exact score is yet to be found.
    has_new_best: bool,
}

impl<S: SquareSet> Root<S> {
    pub fn new(position: &Core<S>) -> Root<S> {
        Root::among(position, |_| true)
    }

    /// Only the legal moves that are wanted take part.
    pub fn among(position: &Core<S>, is_wanted: impl Fn(Move) -> bool) -> Root<S> {
        let mut moves: Vec<Move> = position.legal_moves().into_iter().filter(|&play| is_wanted(play)).collect();
        moves.sort_by_cached_key(|&play| (loses_material(position, play), -mvv_lva(play)));
        Root { position: position.clone(), moves, iterations: Vec::new(), depth: 1, done: 0, has_new_best: false }
    }

    /// One for each depth, from 1 up.
    pub fn iterations(&self) -> &[Iteration] {
        &self.iterations
    }

    /// The deepest result. There is none without a move, or before the first one was searched.
    pub fn best(&self) -> Option<&Iteration> {
        self.iterations.last()
    }

    /// The best move first, then those that were best before.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether more depth would change nothing: there is no move, or a mate well within the depth.
    fn is_settled(&self) -> bool {
        let is_mate = |it: &Iteration| it.is_complete && it.depth > MATE - it.score.abs();
        self.moves.is_empty() || self.best().is_some_and(is_mate)
    }

    fn record(&mut self, score: Score, line: Vec<Move>, nodes: u64) {
        let depth = self.depth;
        self.iterations.truncate(depth as usize - 1);
        self.iterations.push(Iteration { depth, best: self.moves[0], score, line, nodes, is_complete: false });
    }
}

impl Searcher {
    /// Searches until a depth is complete or a mate is settled. After `Spent`, another call goes on where this stopped.
    pub fn deepen<S: SquareSet>(&mut self, root: &mut Root<S>, depth: i32) -> Result<(), Spent> {
        while root.depth <= depth.min(MAX_DEPTH) && !root.is_settled() {
            if root.done == 0 || root.has_new_best {
                self.score_first_move(root)?;
            } else if root.done < root.moves.len() {
                self.challenge(root)?;
            } else if let Some(last) = root.iterations.last_mut() {
                (last.nodes, last.is_complete) = (self.budget.used(), true);
                (root.depth, root.done) = (root.depth + 1, 0);
            }
        }
        Ok(())
    }

    /// Finds the exact score in a window round the last one, which widens until the score is inside.
    fn score_first_move<S: SquareSet>(&mut self, root: &mut Root<S>) -> Result<(), Spent> {
        let mut margin = ASPIRATION;
        let (mut alpha, mut beta) = match root.best() {
            Some(last) if root.depth > 3 && last.score.abs() < MATING => (last.score - margin, last.score + margin),
            _ => (-MATE, MATE),
        };
        loop {
            let (score, line) = self.line_of(&root.position, root.moves[0], root.depth, (alpha, beta))?;
            margin = (4 * margin).min(2 * MATE);
            if score <= alpha {
                alpha = if score < -MATING { -MATE } else { (score - margin).max(-MATE) };
            } else if score >= beta {
                beta = if score > MATING { MATE } else { (score + margin).min(MATE) };
            } else {
                root.record(score, line, self.budget.used());
                (root.done, root.has_new_best) = (root.done.max(1), false);
                return Ok(());
            }
        }
    }

    /// Tests whether the next move beats the best, and if so puts it first. A tie goes to the earlier move.
    fn challenge<S: SquareSet>(&mut self, root: &mut Root<S>) -> Result<(), Spent> {
        let (play, to_beat) = (root.moves[root.done], root.best().map_or(-MATE, |best| best.score));
        let score = self.score_of(&root.position, play, root.depth, (to_beat, to_beat + 1))?;
        root.done += 1;
        if score > to_beat {
            root.moves[..root.done].rotate_right(1);
            root.record(score, vec![play], self.budget.used());
            root.has_new_best = true;
        }
        Ok(())
    }
}
