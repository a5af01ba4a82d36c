//! Fail-soft alpha-beta with quiescence, scoring material only. It prunes and reduces, so its results are not proofs.

use super::budget::{Budget, Spent};
use super::ordering::{self, Heuristics, MAX_PLY};
use super::score::{MATE, MATING, Score};
use super::see;
use super::table::{Bound, TranspositionTable};
use crate::board::{PieceKind, SquareSet};
use crate::rules::{Core, Move, MoveList};

/// For how many plies the quiescence search also tries quiet checks.
const QUIESCENCE_CHECK_PLIES: u32 = 3;

/// A position in the search tree.
pub(crate) struct Node<S> {
    pub position: Core<S>,
    /// The material that the side to move has won since the root. This is the static evaluation.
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

    fn after_null_move(&self) -> Node<S> {
        let mut position = self.position.clone();
        position.pass();
        Node { position, balance: -self.balance, ply: self.ply + 1 }
    }

    /// Checkmate or stalemate. A side without a king is not stalemated, and keeps its material score.
    fn score_without_moves(&self) -> Score {
        match self.position.king() {
            None => self.balance,
            Some(_) if self.position.is_checked() => self.ply as Score - MATE,
            Some(_) => 0,
        }
    }
}

pub(crate) struct AlphaBeta {
    pub budget: Budget,
    pub table: TranspositionTable,
    heuristics: Heuristics,
    /// By ply, the keys of the positions that lead to the current one.
    path: [u64; MAX_PLY],
    /// The moves still to try, of all nodes on the path.
    ranked: Vec<(i32, Move)>,
}

impl AlphaBeta {
    pub fn new(budget: Budget, table: TranspositionTable) -> AlphaBeta {
        AlphaBeta { budget, table, heuristics: Heuristics::new(), path: [0; MAX_PLY], ranked: Vec::new() }
    }

    /// The legal moves, in the order in which the search would try them.
    pub fn ordered_moves<S: SquareSet>(&self, node: &Node<S>) -> Vec<Move> {
        let (mut ranked, hash_move) = (Vec::new(), self.table.get(node.position.key()).and_then(|entry| entry.best));
        self.heuristics.rank(&node.position, &node.position.legal_moves(), hash_move, node.ply, &mut ranked);
        ranked.sort_by_key(|&(rank, _)| -rank);
        ranked.into_iter().map(|(_, play)| play).collect()
    }

    /// The best move that the transposition table holds for the node, if it is legal there.
    pub fn hash_move<S: SquareSet>(&self, node: &Node<S>) -> Option<Move> {
        self.table.get(node.position.key())?.best.filter(|&play| node.position.allows(play))
    }

    /// The principal variation from `first` on, read from the transposition table, up to `most` plies.
    pub fn principal_variation<S: SquareSet>(&self, root: &Node<S>, first: Move, most: usize) -> Vec<Move> {
        let (mut node, mut line) = (root.after(first), vec![first]);
        while let Some(play) = self.hash_move(&node).filter(|_| line.len() < most) {
            line.push(play);
            node = node.after(play);
        }
        line
    }

    /// A move's score when the reply is searched to `depth`. Outside the window `alpha..beta` it is only a bound.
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

        // 1. At the horizon, the quiescence search takes over.
        if depth <= 0 || ply + 1 >= MAX_PLY {
            return self.quiescence(node, 0, alpha, beta);
        }
        self.budget.spend(S::NODE_COST)?;

        // 2. A repetition is a draw. Mate distance pruning: no mate from here can beat a shorter one.
        let key = position.key();
        self.path[ply] = key;
        if self.path[..ply].iter().rev().take(position.state().clocks.halfmoves as usize).any(|&earlier| earlier == key)
        {
            return Ok(0);
        }
        if alpha >= MATE - ply as Score - 1 {
            return Ok(alpha);
        }

        // 3. Transposition table: an earlier search of enough depth may decide the node.
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            match (entry.bound, entry.score(ply)) {
                (Bound::Exact, score) => return Ok(score),
                (Bound::Lower, score) if score >= beta => return Ok(score),
                (Bound::Upper, score) if score <= alpha => return Ok(score),
                _ => {}
            }
        }

        // 4. Null move pruning: if passing already fails high, some move almost surely does.
        if node.balance >= beta && allows_null_move(position) && beta > -MATING {
            let score = -self.search(&node.after_null_move(), depth - 3 - depth / 6, -beta, 1 - beta)?;
            if score >= beta {
                return Ok(score.min(MATING));
            }
        }

        // 5. Futility pruning: at depth 1, a quiet move that gives no check cannot raise the material to alpha.
        let mut moves = MoveList::default();
        let is_futile = depth == 1 && node.balance <= alpha && !position.is_checked();
        let mut best = (if is_futile { node.balance } else { -MATE }, None);
        if is_futile {
            add_forcing_moves(position, true, &mut moves);
        } else {
            position.add_moves(!S::EMPTY, !S::EMPTY, &mut moves);
            if moves.is_empty() {
                return Ok(node.score_without_moves());
            }
        }
        self.budget.spend(S::NODE_COST * moves.len() as u64 / 32)?;

        // 6. Principal variation search with late move reductions: later moves get a null window, and are searched
        //    again in full if they beat alpha.
        let (floor, first_alpha) = (self.ranked.len(), alpha);
        self.heuristics.rank(position, &moves, known.and_then(|entry| entry.best), ply, &mut self.ranked);
        let mut tried = 0;
        while let Some(play) = ordering::take_best(&mut self.ranked, floor) {
            let child = node.after(play);
            let full_depth = depth - 1 + check_extension(position, play, &child.position);
            let reduction = if position.is_checked() {
                0
            } else {
                late_move_reduction(position, play, &child.position, tried, depth)
            };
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
                    self.heuristics.note_cutoff(position, play, ply, depth);
                }
                break;
            }
            self.heuristics.update_history(position, play, -depth);
        }
        self.ranked.truncate(floor);

        // 7. Store the result in the transposition table.
        let bound = match best.0 {
            score if score >= beta => Bound::Lower,
            score if score <= first_alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        self.table.put(key, best.1, best.0, ply, depth, bound);
        Ok(best.0)
    }

    /// Searches captures, promotions, evasions and at first checks, until the position is quiet. A side that is not in
    /// check may stand pat. `beyond` counts the plies past the horizon.
    pub fn quiescence<S: SquareSet>(
        &mut self,
        node: &Node<S>,
        beyond: u32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let position = &node.position;
        self.budget.spend(S::NODE_COST)?;
        let mut best = if position.is_checked() { node.score_without_moves() } else { node.balance };
        if best >= beta || node.ply + 1 >= MAX_PLY {
            return Ok(if best >= beta { best } else { node.balance });
        }
        alpha = alpha.max(best);

        let mut moves = MoveList::default();
        if position.is_checked() {
            position.add_moves(!S::EMPTY, !S::EMPTY, &mut moves);
        } else {
            add_forcing_moves(position, beyond < QUIESCENCE_CHECK_PLIES, &mut moves);
        }
        // This rounds to about 0 in a real game. On a board full of queens, picking moves is most of the work.
        self.budget.spend(S::NODE_COST * (moves.len() as u64).pow(2) / 200)?;
        let floor = self.ranked.len();
        self.ranked.extend(moves.iter().map(|&play| (ordering::mvv_lva(play), play)));
        while let Some(play) = ordering::take_best(&mut self.ranked, floor) {
            let is_forced = position.is_checked();
            if !is_forced && see::loses_material(position, play) {
                continue;
            }
            let child = node.after(play);
            // Delta pruning: the opponent can stand pat, unless it is in check.
            let at_most = if child.position.is_checked() { MATE } else { -child.balance };
            let score = if at_most <= alpha { at_most } else { -self.quiescence(&child, beyond + 1, -beta, -alpha)? };
            (best, alpha) = (best.max(score), alpha.max(score));
            if alpha >= beta {
                break;
            }
        }
        self.ranked.truncate(floor);
        Ok(best)
    }
}

/// Not in check, not after another null move, and not with only pawns and the king, where zugzwang is common.
fn allows_null_move<S: SquareSet>(position: &Core<S>) -> bool {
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

/// One ply for a check that does not lose material.
fn check_extension<S: SquareSet>(position: &Core<S>, play: Move, after: &Core<S>) -> i32 {
    i32::from(after.is_checked() && !see::loses_material(position, play))
}

/// By how many plies a move's first search is reduced, when `tried` moves came before it.
fn late_move_reduction<S: SquareSet>(position: &Core<S>, play: Move, after: &Core<S>, tried: u32, depth: i32) -> i32 {
    if tried == 0 || after.is_checked() {
        return 0;
    }
    if play.winnings() > 0 {
        return i32::from(depth > 2 && see::loses_material(position, play));
    }
    let lateness = ((tried + 1).ilog2() * depth.ilog2() + 1) as i32 / 4;
    (lateness + if is_idle(position, play, after) { 1 } else { -1 }).clamp(0, depth - 1)
}

/// Whether a quiet move attacks no piece and no square next to the king, and brings no pawn near promotion.
fn is_idle<S: SquareSet>(position: &Core<S>, play: Move, after: &Core<S>) -> bool {
    let (pieces, enemy) = (after.pieces(), after.turn());
    if play.piece() == PieceKind::Pawn && play.to().rank().abs_diff(position.promotion_rank()) <= 2 {
        return false;
    }
    let near_king = after.king().map_or(S::EMPTY, |king| S::range(PieceKind::King.of(enemy), king));
    let targets = pieces.side(enemy) & !pieces.kind(PieceKind::Pawn) | near_king;
    !pieces.attacks(play.to(), play.piece().of(!enemy)).meets(targets)
}
