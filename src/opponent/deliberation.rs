//! Weighs the moves that a player has noticed, each against the replies that it has noticed.

use super::attention::Attention;
use crate::board::SquareSet;
use crate::rules::{Core, Move, Position};
use crate::search::{MATE, MATING, Score, Searcher, Spent, evaluate, later_by, mvv_lva};
use crate::tactics::DrawBy;

/// A chosen move, with what the player makes of it.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only UCI tells more than the move"))]
pub(crate) struct Thought {
    pub play: Move,
    pub score: Score,
    /// In plies, its own move included.
    pub depth: i32,
    pub nodes: u64,
}

pub(super) struct Deliberation<'a, S> {
    pub position: &'a Core<S>,
    /// The keys of the game's positions, this one included.
    pub keys: &'a [u64],
    pub attention: Attention,
    pub searcher: Searcher,
}

impl<S: SquareSet> Deliberation<'_, S>
where
    Position: From<Core<S>>,
{
    /// Looks further and further, up to the player's foresight or the end of the budget. `None` without a move.
    pub fn choose(mut self, moves: &[Move]) -> Option<Thought> {
        let mut moves = noticed(moves, |play| self.attention.considers(self.position, play));
        let mut chosen = Thought { play: *moves.first()?, score: evaluate(self.position), depth: 1, nodes: 0 };
        for foresight in 0..=self.attention.skill.foresight {
            if self.compare(&mut moves, foresight, &mut chosen).is_err() || chosen.score > MATING {
                break;
            }
        }
        Some(Thought { nodes: self.searcher.budget.used(), ..chosen })
    }

    /// Keeps the move that it likes best in front, so that a comparison which is cut short still has a result.
    fn compare(&mut self, moves: &mut [Move], foresight: i32, chosen: &mut Thought) -> Result<(), Spent> {
        let mut to_beat = -MATE;
        for index in 0..moves.len() {
            let play = moves[index];
            // No whim makes a mate quicker or slower.
            let whim = |score: Score| if score.abs() > MATING { 0 } else { self.attention.whim(play) };
            let (floor, liking) = (to_beat - whim(to_beat), whim(0));
            let score = self.worth(play, foresight, floor)?;
            if score > floor {
                to_beat = if score.abs() > MATING { score } else { score + liking };
                *chosen = Thought { play, score, depth: foresight + 1, nodes: 0 };
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// A move's score against the replies that are foreseen. At or below `floor` it is only a bound.
    fn worth(&mut self, play: Move, foresight: i32, floor: Score) -> Result<Score, Spent> {
        let after = self.position.after(play);
        if DrawBy::rule(&after.clone().into(), self.keys).is_some() {
            return Ok(0);
        }
        let mut replies = noticed(&after.legal_moves(), |reply| self.attention.foresees(&after, reply));
        let mut worst = MATE - 1;
        if foresight == 0 && !after.is_checked() {
            replies.retain(|&reply| reply.winnings() > 0 || after.after(reply).is_checked());
            worst = -evaluate(&after);
        }
        for reply in replies {
            if worst <= floor {
                break;
            }
            let window = (later_by(-worst, -1), later_by(-floor, -1));
            worst = worst.min(-later_by(self.searcher.score_of(&after, reply, foresight.max(1), window)?, 1));
        }
        Ok(worst)
    }
}

/// The moves that are noticed, the likeliest first. A player who sees none looks again, and then sees them all.
fn noticed(moves: &[Move], is_noticed: impl Fn(Move) -> bool) -> Vec<Move> {
    let mut noticed: Vec<Move> = moves.iter().copied().filter(|&play| is_noticed(play)).collect();
    if noticed.is_empty() {
        noticed = moves.to_vec();
    }
    noticed.sort_by_key(|&play| -mvv_lva(play));
    noticed
}
