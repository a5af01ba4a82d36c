//! The transposition table.

use super::score::{Score, later_by};
use crate::rules::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    Lower,
    Upper,
}

impl Bound {
    /// What a score says that was found in this window.
    pub fn of(score: Score, (alpha, beta): (Score, Score)) -> Bound {
        match score {
            _ if score >= beta => Bound::Lower,
            _ if score <= alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct TableEntry {
    pub best: Option<Move>,
    /// The half of the key that does not choose the slot.
    check: u32,
    score: Score,
    pub depth: u8,
    pub bound: Bound,
}

impl TableEntry {
    /// The score at this ply. Mates are stored by their distance from the node, and not from the root.
    pub fn score(&self, ply: usize) -> Score {
        later_by(self.score, ply as i32)
    }

    /// The score, if it is deep enough and settles whether the node reaches `beta`.
    pub fn cutoff(&self, ply: usize, depth: i32, beta: Score) -> Option<Score> {
        let score = self.score(ply);
        let useless = if score >= beta { Bound::Upper } else { Bound::Lower };
        (i32::from(self.depth) >= depth && self.bound != useless).then_some(score)
    }
}

pub(crate) struct TranspositionTable {
    entries: Vec<Option<TableEntry>>,
}

impl TranspositionTable {
    /// 6 MiB.
    const MOST_SLOTS: u64 = 1 << 18;

    /// Sized for a budget. Most nodes are quiescence nodes, which are not stored.
    pub fn for_nodes(nodes: u64) -> TranspositionTable {
        let slots = (nodes / 4).clamp(256, TranspositionTable::MOST_SLOTS).next_power_of_two() as usize;
        TranspositionTable { entries: vec![None; slots] }
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<TableEntry> {
        self.entries[self.slot(key)].filter(|entry| entry.check == (key >> 32) as u32)
    }

    /// Replaces the slot's entry, unless that is more than 3 plies deeper and the new score is only a bound.
    pub fn put(&mut self, key: u64, best: Option<Move>, score: Score, ply: usize, depth: i32, bound: Bound) {
        let (slot, check) = (self.slot(key), (key >> 32) as u32);
        if self.entries[slot].is_some_and(|old| i32::from(old.depth) > depth + 3 && bound != Bound::Exact) {
            return;
        }
        let best = best.or_else(|| self.get(key)?.best);
        let score = later_by(score, -(ply as i32));
        self.entries[slot] = Some(TableEntry { best, check, score, depth: depth as u8, bound });
    }
}
