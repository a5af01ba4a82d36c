//! The quiescence search: past the horizon, only forcing moves are tried, until the position is quiet.

use super::budget::Spent;
use super::picker::{add_captures_and_promotions, is_underpromotion, mvv_lva, take_best};
use super::score::{MATE, MATING, MAX_PLY, PAWN, Score};
use super::searcher::{Searcher, score_without_moves};
use super::see::loses_material;
use crate::board::SquareSet;
use crate::rules::{Core, Move, MoveList};

/// For how many plies past the horizon quiet checks are tried.
const CHECK_PLIES: u32 = 1;
/// After this many, only recaptures are, which bounds the search on a crowded board.
const CAPTURE_PLIES: u32 = 8;
/// What a capture may bring besides the usual value of its victim.
const DELTA_MARGIN: Score = 150;

impl Searcher {
    /// The mover's score by the quiescence search alone.
    pub(super) fn quiet_score<S: SquareSet>(&mut self, position: &Core<S>) -> Result<Score, Spent> {
        self.ranked.clear();
        self.quiescence(position, 0, 0, (-MATE, MATE))
    }

    /// `beyond` counts the plies past the horizon. The recursion goes through here, so that the node can be inlined.
    #[inline(never)]
    pub(super) fn quiescence<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        ply: usize,
        beyond: u32,
        window: (Score, Score),
    ) -> Result<Score, Spent> {
        S::accelerated(
            #[inline(always)]
            || self.quiescence_node(position, ply, beyond, window),
        )
    }

    #[inline(always)]
    fn quiescence_node<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        ply: usize,
        beyond: u32,
        (mut alpha, beta): (Score, Score),
    ) -> Result<Score, Spent> {
        self.budget.spend(S::NODE_COST)?;
        let (key, is_pv, is_checked) = (self.enter(position, ply), beta - alpha > 1, position.is_checked());
        if let Some(score) = self.final_score(position, ply, is_pv) {
            return Ok(score);
        }
        if ply >= MAX_PLY {
            return self.standing(position, ply);
        }
        if !is_pv && let Some(score) = self.table.get(key).and_then(|entry| entry.cutoff(ply, 0, beta)) {
            return Ok(score);
        }

        // A side that is not in check may stand pat.
        let standing = if is_checked { score_without_moves(position, ply) } else { self.standing(position, ply)? };
        if standing >= beta {
            return Ok(standing);
        }
        let (mut best, floor) = (standing, self.ranked.len());
        alpha = alpha.max(best);

        self.rank_forcing_moves(position, beyond)?;
        while let Some(play) = take_best(&mut self.ranked, floor) {
            // One escape from mate is enough: the others would have to win something.
            let may_skip = !is_checked || best > -MATING;
            if may_skip && loses_material(position, play) {
                continue;
            }
            let child = position.after(play);
            // Delta pruning: the opponent can stand pat, unless it is in check or the ending is a new one.
            let at_most = standing + play.winnings() * (PAWN + PAWN / 5) + DELTA_MARGIN;
            if !is_checked && at_most <= alpha && !child.is_checked() && !is_nearly_over(&child) {
                best = best.max(at_most);
                continue;
            }
            let score = -self.quiescence(&child, ply + 1, beyond + 1, (-beta, -alpha))?;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                if is_pv {
                    self.extend_line(ply, play);
                }
                if alpha >= beta {
                    break;
                }
            }
        }
        self.ranked.truncate(floor);
        Ok(best)
    }

    /// Evasions, or else captures, promotions to a queen, and near the horizon the other checks.
    #[inline(always)]
    fn rank_forcing_moves<S: SquareSet>(&mut self, position: &Core<S>, beyond: u32) -> Result<(), Spent> {
        let mut moves = MoveList::default();
        if position.is_checked() {
            position.add_moves(!S::EMPTY, !S::EMPTY, &mut moves);
            return self.rank::<S>(&moves, |_| true);
        }
        add_captures_and_promotions(position, &mut moves);
        let is_recapture =
            |play: Move| position.last_move().and_then(|last| last.play).map(Move::to) == Some(play.to());
        self.rank::<S>(&moves, |play| !is_underpromotion(play) && (beyond < CAPTURE_PLIES || is_recapture(play)))?;
        if beyond < CHECK_PLIES {
            let mut checks = MoveList::default();
            position.add_checks(&mut checks);
            self.rank::<S>(&checks, |play| play.winnings() == 0 || is_underpromotion(play))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn rank<S: SquareSet>(&mut self, moves: &[Move], is_wanted: impl Fn(Move) -> bool) -> Result<(), Spent> {
        for &play in moves.iter().filter(|&&play| is_wanted(play)) {
            self.ranked.push((mvv_lva(play), play));
        }
        // This rounds to about 0 in a real game. On a board full of queens, picking moves is most of the work.
        self.budget.spend(S::NODE_COST * (moves.len() as u64).pow(2) / 200)
    }
}

/// With no officer left to the mover or no mate left to anyone, a capture's worth is not its victim's.
fn is_nearly_over<S: SquareSet>(position: &Core<S>) -> bool {
    position.pieces().officers(position.turn()).is_empty() || position.is_dead()
}
