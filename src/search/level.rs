//! How strongly the program plays: a weaker level is the same search, cut short.

use std::ops::RangeInclusive;

use super::score::MAX_DEPTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level(u8);

impl Level {
    pub const NUMBERS: RangeInclusive<u8> = 1..=8;
    pub const STRONGEST: Level = Level(*Level::NUMBERS.end());

    pub fn new(number: u8) -> Option<Level> {
        Level::NUMBERS.contains(&number).then_some(Level(number))
    }

    pub fn most_depth(self) -> i32 {
        if self == Level::STRONGEST { MAX_DEPTH } else { self.0.into() }
    }

    /// From 500 at level 1, doubling with each.
    pub fn most_nodes(self) -> u64 {
        if self == Level::STRONGEST { u64::MAX } else { 250 << self.0 }
    }
}
