//! What differs from run to run, and so is handed to the core: a seed, and the time.

use std::hash::{BuildHasher, RandomState};

use crate::practice::deck::lines::Moment;

pub(crate) fn seed() -> u64 {
    RandomState::new().hash_one(())
}

pub(crate) fn now() -> Moment {
    chrono::Local::now().fixed_offset()
}
