//! Iterative deepening, for as long as the budget lasts.

use super::alpha_beta::{AlphaBeta, Node};
use super::budget::Spent;
use super::score::{MATE, MATING, Score};
use crate::board::SquareSet;
use crate::rules::Move;

const MAX_DEPTH: i32 = 30;

/// The result at one depth.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Iteration {
    pub depth: i32,
    pub best: Move,
    pub score: Score,
}

impl AlphaBeta {
    /// The result at each depth. At the last, the budget may have run out before all moves were tried.
    pub fn iterative_deepening<S: SquareSet>(&mut self, root: &Node<S>, mut moves: Vec<Move>) -> Vec<Iteration> {
        let mut iterations: Vec<Iteration> = Vec::new();
        for depth in 1..=MAX_DEPTH {
            let mut best = None;
            let outcome = self.search_root(root, &mut moves, depth, &mut best);
            iterations.extend(best);
            if outcome.is_err() || iterations.iter().rev().take_while(|it| it.score.abs() > MATING).count() > 1 {
                break;
            }
        }
        iterations
    }

    /// A move that scores at least `worth`, by null-window searches from that depth on. On the same budget, these reach
    /// deeper than a search for the best move.
    pub fn probe<S: SquareSet>(&mut self, root: &Node<S>, from_depth: i32, worth: Score) -> Option<Move> {
        let moves = self.ordered_moves(root);
        for depth in from_depth..=MAX_DEPTH {
            for &play in &moves {
                let below = depth - 1 + i32::from(root.position.gives_check(play));
                if self.score_of(root, play, below, (worth - 1, worth)).ok()? >= worth {
                    return Some(play);
                }
            }
        }
        None
    }

    /// Moves the best move to the front. A tie goes to the move that was best in the earlier iteration.
    fn search_root<S: SquareSet>(
        &mut self,
        root: &Node<S>,
        moves: &mut [Move],
        depth: i32,
        best: &mut Option<Iteration>,
    ) -> Result<(), Spent> {
        for index in 0..moves.len() {
            let (play, to_beat) = (moves[index], best.map_or(-MATE, |it| it.score));
            let below = depth - 1 + i32::from(root.position.gives_check(play));
            if best.is_some() && self.score_of(root, play, below, (to_beat, to_beat + 1))? <= to_beat {
                continue;
            }
            let score = self.score_of(root, play, below, (to_beat, MATE))?;
            if score > to_beat {
                *best = Some(Iteration { depth, best: play, score });
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }
}
