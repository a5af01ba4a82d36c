//! The node limit. Time is never measured, so every machine gives the same answer.

use std::sync::Arc;

pub(crate) type Interrupt = Arc<dyn Fn() -> bool + Send + Sync>;

/// The nodes are used up, or the caller has interrupted.
#[derive(Debug)]
pub(crate) struct Spent;

pub(crate) struct Budget {
    used: u64,
    limit: u64,
    /// When to look at the limit and the interrupt again.
    next_look: u64,
    pub interrupt: Option<Interrupt>,
    pub is_interrupted: bool,
}

impl Budget {
    const LOOK_EVERY: u64 = 4096;

    pub fn new(interrupt: Option<Interrupt>) -> Budget {
        Budget { used: 0, limit: 0, next_look: 0, interrupt, is_interrupted: false }
    }

    /// The next piece of work may use this many nodes.
    pub fn allow(&mut self, nodes: u64) {
        (self.limit, self.next_look) = (self.used.saturating_add(nodes), self.used);
    }

    pub fn used(&self) -> u64 {
        self.used
    }

    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), Spent> {
        self.used += nodes;
        if self.used < self.next_look { Ok(()) } else { self.look() }
    }

    #[cold]
    fn look(&mut self) -> Result<(), Spent> {
        self.is_interrupted = self.is_interrupted || self.interrupt.as_ref().is_some_and(|interrupt| interrupt());
        if self.is_interrupted || self.used >= self.limit {
            return Err(Spent);
        }
        self.next_look = self.limit.min(self.used + Budget::LOOK_EVERY);
        Ok(())
    }
}
