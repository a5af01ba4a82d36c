//! Alpha-beta on material. It leaves moves out, so what it finds is no proof.

use super::budget::{Budget, Spent};
use super::ordering::{self, Experience, MOST_PLIES};
use super::score::{MATE, MATING, Score};
use super::table::{Bound, Table};
use crate::board::{PieceKind, SquareSet};
use crate::rules::{Core, Move, MoveList};

/// For how many half-moves past the horizon quiet checks are still tried.
const CHECKS_BEYOND_HORIZON: u32 = 3;

/// A position on the way down the tree.
pub(crate) struct Node<S> {
    pub position: Core<S>,
    /// What its mover has won since the root.
    pub balance: Score,
    pub ply: usize,
}

impl<S: SquareSet> Node<S> {
    pub fn root(position: &Core<S>) -> Node<S> {
        Node { position: position.clone(), balance: 0, ply: 0 }
    }

    #[inline(always)]
    pub fn after(&self, play: Move) -> Node<S> {
        Node { position: self.position.after(play), balance: -self.balance - play.winnings(), ply: self.ply + 1 }
    }

    fn after_pass(&self) -> Node<S> {
        let mut position = self.position.clone();
        position.pass();
        Node { position, balance: -self.balance, ply: self.ply + 1 }
    }

    /// Its score if the mover has no move. Without a king that is no stalemate, and the material stands.
    fn when_stuck(&self) -> Score {
        match self.position.king() {
            None => self.balance,
            Some(_) if self.position.is_checked() => self.ply as Score - MATE,
            Some(_) => 0,
        }
    }
}

pub(crate) struct AlphaBeta {
    pub budget: Budget,
    pub table: Table,
    experience: Experience,
    /// By ply, the keys of the positions that lead to the current one.
    path: [u64; MOST_PLIES],
    /// The moves still to try, of all nodes on the path.
    ranked: Vec<(i32, Move)>,
}

impl AlphaBeta {
    pub fn new(budget: Budget, table: Table) -> AlphaBeta {
        AlphaBeta { budget, table, experience: Experience::new(), path: [0; MOST_PLIES], ranked: Vec::new() }
    }

    /// The node's moves, the likeliest first.
    pub fn ordered_moves<S: SquareSet>(&self, node: &Node<S>) -> Vec<Move> {
        let (mut ranked, best_before) = (Vec::new(), self.table.get(node.position.key()).and_then(|entry| entry.best));
        self.experience.rank(&node.position, &node.position.legal_moves(), best_before, node.ply, &mut ranked);
        ranked.sort_by_key(|&(rank, _)| -rank);
        ranked.into_iter().map(|(_, play)| play).collect()
    }

    /// What a move is worth when the reply is searched to `depth`. Outside `alpha..beta` that is only a bound.
    pub fn score_of<S: SquareSet>(
        &mut self,
        node: &Node<S>,
        play: Move,
        depth: i32,
        (alpha, beta): (Score, Score),
    ) -> Result<Score, Spent> {
        self.path[node.ply] = node.position.key();
        self.ranked.clear();
        Ok(-self.search(&node.after(play), depth, -beta, -alpha)?)
    }

    fn search<S: SquareSet>(
        &mut self,
        node: &Node<S>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let (position, ply) = (&node.position, node.ply);

        // 1. At the horizon, only captures and checks are followed.
        if depth <= 0 || ply + 1 >= MOST_PLIES {
            return self.settle(node, 0, alpha, beta);
        }
        self.budget.spend(S::NODE_COST)?;

        // 2. A repetition wins nothing, and no mate from here is shorter than one in hand.
        let key = position.key();
        self.path[ply] = key;
        if self.path[..ply].iter().rev().take(position.state().clocks.halfmoves as usize).any(|&earlier| earlier == key)
        {
            return Ok(0);
        }
        if alpha >= MATE - ply as Score - 1 {
            return Ok(alpha);
        }

        // 3. The position may have been searched deeply enough before.
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            match (entry.bound, entry.score(ply)) {
                (Bound::Exact, score) => return Ok(score),
                (Bound::AtLeast, score) if score >= beta => return Ok(score),
                (Bound::AtMost, score) if score <= alpha => return Ok(score),
                _ => {}
            }
        }

        // 4. If even a pass is good enough, a move will be. With pawns alone, having to move may be what loses.
        if node.balance >= beta && may_pass(position) && beta > -MATING {
            let score = -self.search(&node.after_pass(), depth - 3 - depth / 6, -beta, 1 - beta)?;
            if score >= beta {
                return Ok(score.min(MATING));
            }
        }

        // 5. One step from the horizon, a quiet move cannot make up for missing material.
        let mut moves = MoveList::default();
        let is_futile = depth == 1 && node.balance <= alpha && !position.is_checked();
        let mut best = (if is_futile { node.balance } else { -MATE }, None);
        if is_futile {
            add_forcing_moves(position, true, &mut moves);
        } else {
            position.add_moves(!S::EMPTY, !S::EMPTY, &mut moves);
            if moves.is_empty() {
                return Ok(node.when_stuck());
            }
        }
        self.budget.spend(S::NODE_COST * moves.len() as u64 / 32)?;

        // 6. Try the moves, the late and harmless ones less deeply unless they surprise.
        let (floor, first_alpha) = (self.ranked.len(), alpha);
        self.experience.rank(position, &moves, known.and_then(|entry| entry.best), ply, &mut self.ranked);
        let mut tried = 0;
        while let Some(play) = ordering::take_best(&mut self.ranked, floor) {
            let child = node.after(play);
            let full_depth = depth - 1 + extension(position, play, &child.position);
            let reduction =
                if position.is_checked() { 0 } else { reduction(position, play, &child.position, tried, depth) };
            let mut score = alpha + 1;
            if tried > 0 && (reduction > 0 || beta > alpha + 1) {
                score = -self.search(&child, full_depth - reduction, -alpha - 1, -alpha)?;
            }
            if score > alpha {
                score = -self.search(&child, full_depth, -beta, -alpha)?;
            }
            tried += 1;
            if score > best.0 {
                best = (score, (score > alpha).then_some(play));
                alpha = alpha.max(score);
            }
            if alpha >= beta {
                if play.winnings() == 0 {
                    self.experience.note_refutation(position, play, ply, depth);
                }
                break;
            }
            self.experience.note(position, play, -depth);
        }
        self.ranked.truncate(floor);

        // 7. Keep the result for step 3.
        let bound = match best.0 {
            score if score >= beta => Bound::AtLeast,
            score if score <= first_alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(key, best.1, best.0, ply, depth, bound);
        Ok(best.0)
    }

    /// Plays captures until none pays. `beyond` counts the half-moves past the horizon.
    pub fn settle<S: SquareSet>(
        &mut self,
        node: &Node<S>,
        beyond: u32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let position = &node.position;
        self.budget.spend(S::NODE_COST)?;
        let mut best = if position.is_checked() { node.when_stuck() } else { node.balance };
        if best >= beta || node.ply + 1 >= MOST_PLIES {
            return Ok(if best >= beta { best } else { node.balance });
        }
        alpha = alpha.max(best);

        let mut moves = MoveList::default();
        if position.is_checked() {
            position.add_moves(!S::EMPTY, !S::EMPTY, &mut moves);
        } else {
            add_forcing_moves(position, beyond < CHECKS_BEYOND_HORIZON, &mut moves);
        }
        // Nothing in a real game. On a board full of queens, sorting out the bad captures is most of the work.
        self.budget.spend(S::NODE_COST * (moves.len() as u64).pow(2) / 200)?;
        let floor = self.ranked.len();
        self.ranked.extend(moves.iter().map(|&play| (ordering::capture_rank(play), play)));
        while let Some(play) = ordering::take_best(&mut self.ranked, floor) {
            let is_forced = position.is_checked();
            if !is_forced && ordering::loses_material(position, play) {
                continue;
            }
            let child = node.after(play);
            // The opponent can always stop, unless it is in check.
            let at_most = if child.position.is_checked() { MATE } else { -child.balance };
            let score = if at_most <= alpha { at_most } else { -self.settle(&child, beyond + 1, -beta, -alpha)? };
            (best, alpha) = (best.max(score), alpha.max(score));
            if alpha >= beta {
                break;
            }
        }
        self.ranked.truncate(floor);
        Ok(best)
    }
}

/// Two passes in a row would only shorten the search.
fn may_pass<S: SquareSet>(position: &Core<S>) -> bool {
    let pieces = position.pieces();
    let officers = pieces.side(position.turn()) & !pieces.kind(PieceKind::Pawn) & !pieces.kind(PieceKind::King);
    !position.is_checked() && !officers.is_empty() && position.last_move().is_some_and(|last| last.play.is_some())
}

/// Captures, promotions to a queen and, if wanted, the other checks.
fn add_forcing_moves<S: SquareSet>(position: &Core<S>, with_checks: bool, moves: &mut MoveList) {
    let (pieces, mut others) = (position.pieces(), MoveList::default());
    position.add_moves(!S::EMPTY, pieces.side(!position.turn()), moves);
    let promoting = position.pawns_about_to_promote();
    if !promoting.is_empty() {
        position.add_moves(promoting, !pieces.occupied(), &mut others);
    }
    others.iter().filter(|play| play.arriving() == PieceKind::Queen).for_each(|&play| moves.push(play));
    if with_checks {
        let mut checks = MoveList::default();
        position.add_checks(&mut checks);
        let is_new =
            |play: &&Move| (!play.is_capture() || play.is_en_passant()) && play.promotion() != Some(PieceKind::Queen);
        checks.iter().filter(is_new).for_each(|&play| moves.push(play));
    }
}

/// A check that does not give its piece away costs no depth.
fn extension<S: SquareSet>(position: &Core<S>, play: Move, after: &Core<S>) -> i32 {
    i32::from(after.is_checked() && !ordering::loses_material(position, play))
}

/// How much less deeply a move is tried at first, when some have been tried before it.
fn reduction<S: SquareSet>(position: &Core<S>, play: Move, after: &Core<S>, tried: u32, depth: i32) -> i32 {
    if tried == 0 || after.is_checked() {
        return 0;
    }
    if play.winnings() > 0 {
        return i32::from(depth > 2 && ordering::loses_material(position, play));
    }
    let lateness = ((tried + 1).ilog2() * depth.ilog2() + 1) as i32 / 4;
    (lateness + if is_idle(position, play, after) { 1 } else { -1 }).clamp(0, depth - 1)
}

/// Whether a quiet move attacks nothing of note, and brings no pawn near promotion.
fn is_idle<S: SquareSet>(position: &Core<S>, play: Move, after: &Core<S>) -> bool {
    let (pieces, enemy) = (after.pieces(), after.turn());
    if play.piece() == PieceKind::Pawn && play.to().rank().abs_diff(position.promotion_rank()) <= 2 {
        return false;
    }
    let near_king = after.king().map_or(S::EMPTY, |king| S::range(PieceKind::King.of(enemy), king));
    let targets = pieces.side(enemy) & !pieces.kind(PieceKind::Pawn) | near_king;
    !pieces.attacks(play.to(), play.piece().of(!enemy)).meets(targets)
}
