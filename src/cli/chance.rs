//! What differs from run to run, and so is handed to the core: a seed, and the date.

use std::hash::{BuildHasher, RandomState};

pub(crate) fn seed() -> u64 {
    RandomState::new().hash_one(())
}

/// As PGN writes it.
pub(crate) fn today() -> String {
    chrono::Local::now().format("%Y.%m.%d").to_string()
}
