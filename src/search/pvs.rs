//! Principal variation search: fail-soft alpha-beta that prunes and reduces, so its results are not proofs.

use arrayvec::ArrayVec;

use super::budget::Spent;
use super::picker::Picker;
use super::pruning::{self, Prospects};
use super::score::{MATE, MATING, MAX_PLY, Score};
use super::searcher::{Searcher, score_without_moves};
use super::table::Bound;
use crate::board::SquareSet;
use crate::rules::{Core, Move};

/// From this halfmove clock on, the table's scores are not trusted, since its keys do not hold the clock.
const NEAR_FIFTY_MOVES: u32 = 80;
/// From this depth on, a node that matters has been searched before.
const IMPORTANT_DEPTH: i32 = 5;

impl Searcher {
    /// A move's score at a depth, which counts the move itself. Outside the window it is only a bound.
    pub fn score_of<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        play: Move,
        depth: i32,
        (alpha, beta): (Score, Score),
    ) -> Result<Score, Spent> {
        self.ranked.clear();
        self.enter(position, 0);
        let child = position.after(play);
        Ok(-self.search(&child, 1, depth - 1 + i32::from(child.is_checked()), (-beta, -alpha))?)
    }

    /// The same with the principal variation, which starts with the move. It is whole if the score is in the window.
    pub fn line_of<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        play: Move,
        depth: i32,
        window: (Score, Score),
    ) -> Result<(Score, Vec<Move>), Spent> {
        let score = self.score_of(position, play, depth, window)?;
        self.extend_line(0, play);
        Ok((score, self.frames[0].line.clone()))
    }

    fn search<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        ply: usize,
        mut depth: i32,
        (alpha, beta): (Score, Score),
    ) -> Result<Score, Spent> {
        // 1. At the horizon, the quiescence search takes over.
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiescence(position, ply, 0, (alpha, beta));
        }
        self.budget.spend(S::NODE_COST)?;
        let (key, is_pv) = (self.enter(position, ply), beta - alpha > 1);

        // 2. The game may be over. Mate distance pruning: no mate from here can beat a shorter one.
        if let Some(score) = self.final_score(position, ply, is_pv) {
            return Ok(score);
        }
        let (worst, best) = (ply as Score - MATE, MATE - ply as Score - 1);
        if best <= alpha || worst >= beta {
            return Ok(if worst >= beta { worst } else { best });
        }

        // 3. Transposition table: an earlier search may decide the node, but never cuts the principal variation short.
        let known = self.table.get(key);
        if !is_pv
            && position.state().clocks.halfmoves < NEAR_FIFTY_MOVES
            && let Some(score) = known.and_then(|entry| entry.cutoff(ply, depth, beta))
        {
            return Ok(score);
        }
        let hash_move = known.and_then(|entry| entry.best);

        // 4. Internal iterative reduction: a node without a hash move has not mattered so far.
        depth -= i32::from(hash_move.is_none() && depth >= IMPORTANT_DEPTH);

        // 5. A node that stands well above beta may be cut off without a move.
        let standing = if position.is_checked() { None } else { Some(self.standing(position, ply)?) };
        self.frames[ply].standing = standing;
        let is_improving = ply < 2 || standing > self.frames[ply - 2].standing;
        let prospects = Prospects { depth, is_pv, standing, is_improving };
        if !is_pv
            && beta.abs() < MATING
            && let Some(score) = self.static_cutoff(position, ply, &prospects, beta)?
        {
            return Ok(score);
        }

        // 6. Try the moves, and store the result.
        let (score, best) = self.search_moves(position, ply, &prospects, hash_move, (alpha, beta))?;
        self.table.put(key, best, score, ply, depth, Bound::of(score, (alpha, beta)));
        Ok(score)
    }

    /// Reverse futility pruning, and null move pruning: if passing already fails high, some move almost surely does.
    #[inline(always)]
    fn static_cutoff<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        ply: usize,
        prospects: &Prospects,
        beta: Score,
    ) -> Result<Option<Score>, Spent> {
        if prospects.standing < Some(beta) {
            return Ok(None);
        }
        if prospects.is_safely_above(position, beta) {
            return Ok(prospects.standing.map(|standing| standing.midpoint(beta)));
        }
        if !pruning::allows_null_move(position) || prospects.depth < 2 {
            return Ok(None);
        }
        let depth = prospects.depth - prospects.null_move_reduction(beta);
        let mut passed = position.clone();
        passed.pass();
        let mut score = -self.search(&passed, ply + 1, depth, (-beta, 1 - beta))?;
        if score >= beta && depth > 0 && pruning::risks_zugzwang(position) {
            (score, _) =
                self.search_moves(position, ply, &Prospects { depth, ..*prospects }, None, (beta - 1, beta))?;
        }
        Ok((score >= beta).then_some(if score > MATING { beta } else { score }))
    }

    /// The node's score, and the move that raised alpha to it.
    fn search_moves<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        ply: usize,
        prospects: &Prospects,
        hash_move: Option<Move>,
        window: (Score, Score),
    ) -> Result<(Score, Option<Move>), Spent> {
        S::accelerated(
            #[inline(always)]
            || self.move_loop(position, ply, prospects, hash_move, window),
        )
    }

    #[inline(always)]
    fn move_loop<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        ply: usize,
        prospects: &Prospects,
        hash_move: Option<Move>,
        (mut alpha, beta): (Score, Score),
    ) -> Result<(Score, Option<Move>), Spent> {
        let mut picker = Picker::new(hash_move, ply, &self.ranked);
        let (mut best_score, mut best_move, mut tried) = (-MATE, None, 0);
        let (mut failed, mut has_pruned) = (ArrayVec::<Move, 32>::new(), false);
        while let Some(play) = picker.next(position, &self.history, &mut self.ranked) {
            // This rounds to 0 in a real game. On a board full of queens, picking moves is most of the work.
            self.budget.spend(S::NODE_COST * (self.ranked.len() - picker.floor) as u64 / 128)?;
            tried += 1;
            let is_futile = |play| prospects.is_futile(position, play, tried - 1, alpha);
            if best_score > -MATING && is_futile(play) && !picker.gives_check(position, play) {
                // A move that was left out may be as good as standing still.
                best_score = best_score.max(prospects.standing.map_or(alpha, |standing| standing.min(alpha)));
                if !has_pruned && prospects.is_exhausted(tried - 1, alpha) {
                    has_pruned = true;
                    picker.drop_unless_check(position, &mut self.ranked, is_futile);
                }
                continue;
            }
            let child = position.after(play);
            let is_check = child.is_checked();

            // A check is extended. Later moves get a null window and less depth, and more of both if they beat alpha.
            let depth = prospects.depth - 1 + i32::from(is_check);
            let merit = self.history.merit(position.turn(), play);
            let reduction = if is_check { 0 } else { prospects.reduction(position, play, tried - 1, merit) };
            let mut score = alpha + 1;
            if reduction > 0 {
                score = -self.search(&child, ply + 1, depth - reduction, (-alpha - 1, -alpha))?;
            }
            if score > alpha && tried > 1 && beta - alpha > 1 {
                score = -self.search(&child, ply + 1, depth, (-alpha - 1, -alpha))?;
            }
            if score > alpha {
                score = -self.search(&child, ply + 1, depth, (-beta, -alpha))?;
            }

            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(play));
                if prospects.is_pv {
                    self.extend_line(ply, play);
                }
            }
            if play.winnings() == 0 {
                if alpha >= beta {
                    self.history.note_cutoff(position, ply, prospects.depth, play, &failed);
                } else if !failed.is_full() {
                    failed.push(play);
                }
            }
            if alpha >= beta {
                break;
            }
        }
        self.ranked.truncate(picker.floor);
        Ok((if tried == 0 { score_without_moves(position, ply) } else { best_score }, best_move))
    }
}
