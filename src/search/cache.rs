//! A cache of evaluations, which one search leaves to the next on its thread.
//!
//! The searches of a game meet many of the same positions. An evaluation depends on nothing but its position, so what
//! was searched before changes only the time.

use std::cell::Cell;

use super::score::{MATING, Score};

/// 512 KiB. More slots save fewer evaluations than they cost in waits for memory.
const SLOTS: usize = 1 << 16;
/// A slot's low bits hold the score, counted up from `-MATING`. The others are those of the key.
const SCORE_BITS: u64 = (2 * MATING as u64).next_power_of_two() - 1;

thread_local! {
    static SPARE: Cell<Option<Vec<u64>>> = const { Cell::new(None) };
}

pub(super) struct EvaluationCache(Vec<u64>);

impl EvaluationCache {
    pub fn of_thread() -> EvaluationCache {
        EvaluationCache(SPARE.take().unwrap_or_else(|| vec![0; SLOTS]))
    }

    #[inline(always)]
    pub fn get_or(&mut self, key: u64, evaluate: impl FnOnce() -> Score) -> Score {
        let slot = &mut self.0[key as usize % SLOTS];
        if *slot & !SCORE_BITS != key & !SCORE_BITS {
            *slot = key & !SCORE_BITS | (evaluate() + MATING) as u64;
        }
        (*slot & SCORE_BITS) as Score - MATING
    }
}

impl Drop for EvaluationCache {
    fn drop(&mut self) {
        SPARE.set(Some(std::mem::take(&mut self.0)));
    }
}
