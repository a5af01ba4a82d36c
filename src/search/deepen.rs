//! Searches one half-move deeper each time, for as long as the budget lasts.

use super::alpha_beta::{AlphaBeta, Node};
use super::budget::Spent;
use super::score::{MATE, MATING, Score};
use crate::board::SquareSet;
use crate::rules::Move;

const DEEPEST: i32 = 30;

/// The result at one depth.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub depth: i32,
    pub best: Move,
    pub score: Score,
}

impl AlphaBeta {
    /// The result at each depth. At the last, the budget may have run out before all moves were tried.
    pub fn deepen<S: SquareSet>(&mut self, root: &Node<S>, mut moves: Vec<Move>) -> Vec<Round> {
        let mut rounds: Vec<Round> = Vec::new();
        for depth in 1..=DEEPEST {
            let mut best = None;
            let outcome = self.search_root(root, &mut moves, depth, &mut best);
            rounds.extend(best);
            if outcome.is_err() || rounds.iter().rev().take_while(|round| round.score.abs() > MATING).count() > 1 {
                break;
            }
        }
        rounds
    }

    /// A move that seems worth that much, from that depth on. To ask only this goes deeper than to ask for the best.
    pub fn probe<S: SquareSet>(&mut self, root: &Node<S>, from_depth: i32, worth: Score) -> Option<Move> {
        let moves = self.ordered_moves(root);
        for depth in from_depth..=DEEPEST {
            for &play in &moves {
                let below = depth - 1 + i32::from(root.position.gives_check(play));
                if self.score_of(root, play, below, (worth - 1, worth)).ok()? >= worth {
                    return Some(play);
                }
            }
        }
        None
    }

    /// Leaves the best move first. Of equal moves that stays the one that was best at the least depth.
    fn search_root<S: SquareSet>(
        &mut self,
        root: &Node<S>,
        moves: &mut [Move],
        depth: i32,
        best: &mut Option<Round>,
    ) -> Result<(), Spent> {
        for index in 0..moves.len() {
            let (play, to_beat) = (moves[index], best.map_or(-MATE, |round| round.score));
            let below = depth - 1 + i32::from(root.position.gives_check(play));
            if best.is_some() && self.score_of(root, play, below, (to_beat, to_beat + 1))? <= to_beat {
                continue;
            }
            let score = self.score_of(root, play, below, (to_beat, MATE))?;
            if score > to_beat {
                *best = Some(Round { depth, best: play, score });
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }
}
