//! The transposition table.

use super::score::{Score, later_by};
use crate::rules::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy)]
pub(crate) struct TableEntry {
    pub best: Option<Move>,
    /// The half of the key that does not choose the slot.
    check: u32,
    score: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl TableEntry {
    /// The score at this ply. Mates are stored by their distance from the node, and not from the root.
    pub fn score(&self, ply: usize) -> Score {
        later_by(self.score.into(), ply as i32)
    }
}

pub(crate) struct TranspositionTable(Vec<Option<TableEntry>>);

impl TranspositionTable {
    /// 8 MiB.
    const MOST_SLOTS: u64 = 1 << 19;

    /// Sized for a budget. Most nodes are quiescence nodes, which are not stored.
    pub fn for_nodes(nodes: u64) -> TranspositionTable {
        TranspositionTable(vec![
            None;
            (nodes / 4).clamp(256, TranspositionTable::MOST_SLOTS).next_power_of_two() as usize
        ])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<TableEntry> {
        self.0[self.slot(key)].filter(|entry| entry.check == (key >> 32) as u32)
    }

    /// Replaces the slot's entry, unless that is more than 3 plies deeper and the new score is only a bound.
    pub fn put(&mut self, key: u64, best: Option<Move>, score: Score, ply: usize, depth: i32, bound: Bound) {
        let (slot, check) = (self.slot(key), (key >> 32) as u32);
        if self.0[slot].is_some_and(|old| i32::from(old.depth) > depth + 3 && bound != Bound::Exact) {
            return;
        }
        let best = best.or_else(|| self.get(key)?.best);
        let score = later_by(score, -(ply as i32)) as i16;
        self.0[slot] = Some(TableEntry { best, check, score, depth: depth as u8, bound });
    }
}
