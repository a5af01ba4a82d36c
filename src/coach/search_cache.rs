//! The searches of one position, each run at most once.

use std::sync::OnceLock;

use crate::rules::{Move, Position, with_core};
use crate::search::Score;
use crate::tactics::{self, Finding, Search};

/// Every call must give the same position and search. In a game, the moves to and from a position share one cache.
#[derive(Default)]
pub(super) struct SearchCache {
    glance: OnceLock<Option<(Move, Score)>>,
    full: OnceLock<Finding>,
}

impl SearchCache {
    /// The best move and its score, on about a third of the budget.
    pub fn glance(&self, position: &Position, search: &Search) -> Option<(Move, Score)> {
        let (nodes, probing) = (search.nodes / 6, search.nodes / 5);
        *self.glance.get_or_init(|| with_core!(position, |core| tactics::glance(core, search, nodes, probing)))
    }

    /// Without a search, nothing is found.
    pub fn full(&self, position: &Position, search: Option<&Search>) -> &Finding {
        self.full.get_or_init(|| search.map(|search| search.find(position)).unwrap_or_default())
    }
}
