//! Where the counts of one side's features go: into one sum for the search, or into a list for the fitting.

use super::feature::Pair;
use super::weights::Feature;

pub(crate) trait Tally: Default {
    /// The feature's weight at `index` applies `count` times.
    fn add(&mut self, feature: Feature, index: usize, count: usize);

    #[inline(always)]
    fn add_if(&mut self, feature: Feature, index: usize, holds: bool) {
        self.add(feature, index, holds.into());
    }
}

impl Tally for Pair {
    #[inline(always)]
    fn add(&mut self, feature: Feature, index: usize, count: usize) {
        *self += feature.weights()[index] * count;
    }
}
