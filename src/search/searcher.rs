//! What a search keeps from node to node, and how it scores a node without trying a move.

use super::budget::{Budget, Spent};
use super::cache::EvaluationCache;
use super::evaluation::{evaluate, material};
use super::history::History;
use super::picker::Ranked;
use super::score::{MATE, MAX_PLY, Score};
use super::table::TranspositionTable;
use crate::board::{PieceKind, SquareSet};
use crate::rules::{Core, Move};

/// What is known of one node of the current line.
#[derive(Clone, Default)]
pub(super) struct Frame {
    key: u64,
    /// For how many plies nothing was taken, no pawn moved and no side passed.
    reversible_plies: usize,
    /// The static score. There is none in check.
    pub standing: Option<Score>,
    /// The principal variation from here.
    pub line: Vec<Move>,
}

/// An alpha-beta search with its tables, which serve any number of questions about related positions.
pub(crate) struct Searcher {
    pub budget: Budget,
    pub table: TranspositionTable,
    evaluations: EvaluationCache,
    pub(super) history: Box<History>,
    pub(super) frames: Vec<Frame>,
    pub(super) ranked: Ranked,
    /// The keys of the positions that the game has had twice, sorted.
    stood_twice: Vec<u64>,
}

impl Searcher {
    /// `nodes` only sizes the table.
    pub fn new(budget: Budget, nodes: u64) -> Searcher {
        Searcher {
            budget,
            table: TranspositionTable::for_nodes(nodes),
            evaluations: EvaluationCache::of_thread(),
            history: History::new(),
            frames: vec![Frame::default(); MAX_PLY + 1],
            ranked: Ranked::new(),
            stood_twice: Vec::new(),
        }
    }

    /// Takes the keys of the game's positions before the one that is searched.
    pub fn set_game(&mut self, keys: &[u64]) {
        let mut keys = keys.to_vec();
        keys.sort_unstable();
        self.stood_twice = keys.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    }

    /// Makes a position the line's node at a ply, and returns its key.
    #[inline(always)]
    pub(super) fn enter<S: SquareSet>(&mut self, position: &Core<S>, ply: usize) -> u64 {
        let follows_move = ply > 0 && position.last_move().is_some_and(|last| last.play.is_some());
        let is_reversible = follows_move && position.state().clocks.halfmoves > 0;
        let reversible_plies = if is_reversible { self.frames[ply - 1].reversible_plies + 1 } else { 0 };
        let frame = &mut self.frames[ply];
        (frame.key, frame.reversible_plies, frame.standing) = (position.key(), reversible_plies, None);
        frame.line.clear();
        frame.key
    }

    /// The principal variation at a ply becomes this move and the one of the next ply.
    pub(super) fn extend_line(&mut self, ply: usize, play: Move) {
        if let [frame, next, ..] = &mut self.frames[ply..] {
            frame.line.clear();
            frame.line.push(play);
            frame.line.extend(&next.line);
        }
    }

    /// The score of a node that was just entered, if the game ends there.
    ///
    /// Mate and stalemate show when a node's moves are made. But a node may be cut off before that, so here they are
    /// looked for where no officer is free to move, and in the principal variation.
    #[inline(always)]
    pub(super) fn final_score<S: SquareSet>(&self, position: &Core<S>, ply: usize, is_pv: bool) -> Option<Score> {
        let is_past_fifty = position.state().clocks.halfmoves >= 100;
        let is_cramped = !position.pieces().officers(position.turn()).meets(!position.pinned());
        if (is_cramped || is_pv || is_past_fifty) && !position.has_legal_move() {
            return Some(score_without_moves(position, ply));
        }
        let is_drawn = is_past_fifty || self.is_repetition(ply) || position.is_dead();
        is_drawn.then(|| if position.pieces().kind(PieceKind::King).has_many() { 0 } else { material(position) })
    }

    /// A position that comes twice in the line can be made to come a third time.
    #[inline(always)]
    fn is_repetition(&self, ply: usize) -> bool {
        let Frame { key, reversible_plies, .. } = self.frames[ply];
        (2..=reversible_plies / 2).any(|moves| self.frames[ply - 2 * moves].key == key)
            || (reversible_plies == ply && self.stood_twice.binary_search(&key).is_ok())
    }

    /// The static score of a node that was just entered.
    #[inline(always)]
    pub(super) fn standing<S: SquareSet>(&mut self, position: &Core<S>, ply: usize) -> Result<Score, Spent> {
        // On a large board, each piece makes the evaluation much slower.
        if S::NODE_COST > 1 {
            self.budget.spend(position.pieces().occupied().len() as u64 / 2)?;
        }
        Ok(self.evaluations.get_or(self.frames[ply].key, || evaluate(position)))
    }
}

/// Checkmate or stalemate. A side without a king is neither, and keeps its material.
pub(super) fn score_without_moves<S: SquareSet>(position: &Core<S>, ply: usize) -> Score {
    match position.king() {
        None => material(position),
        Some(_) if position.is_checked() => ply as Score - MATE,
        Some(_) => 0,
    }
}
