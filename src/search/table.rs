//! What the search has found out about positions that it may meet again.

use super::score::Score;
use crate::rules::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub best: Option<Move>,
    /// The half of the key that does not choose the slot.
    check: u32,
    score: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    /// For a position this many half-moves from the root.
    pub fn score(&self, ply: usize) -> Score {
        super::score::later_by(self.score.into(), ply as i32)
    }
}

pub(crate) struct Table(Vec<Option<Entry>>);

impl Table {
    /// 8 MiB.
    const MOST_SLOTS: u64 = 1 << 19;

    /// Most nodes are captures at the leaves, which are not kept.
    pub fn for_nodes(nodes: u64) -> Table {
        Table(vec![None; (nodes / 4).clamp(256, Table::MOST_SLOTS).next_power_of_two() as usize])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.check == (key >> 32) as u32)
    }

    /// A result that cost much more to get is not pushed out.
    pub fn put(&mut self, key: u64, best: Option<Move>, score: Score, ply: usize, depth: i32, bound: Bound) {
        let (slot, check) = (self.slot(key), (key >> 32) as u32);
        if self.0[slot].is_some_and(|old| i32::from(old.depth) > depth + 3 && bound != Bound::Exact) {
            return;
        }
        let best = best.or_else(|| self.get(key)?.best);
        let score = super::score::later_by(score, -(ply as i32)) as i16;
        self.0[slot] = Some(Entry { best, check, score, depth: depth as u8, bound });
    }
}
