//! The settings of a search: its budget, the endings that it solves, and its interrupt.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::endings::{Progress, Reach};
use crate::search::{Budget, Interrupt, Searcher};

/// A search for the best move, with its budget. The same position and budget always give the same answer.
///
/// ```
/// use enprise::{Position, Search, Theme};
///
/// let position: Position = "4k3/7p/8/1r6/4N3/8/7P/4K3 w".parse()?;
/// let tactic = Search::default().tactic(&position)?.unwrap();
/// assert_eq!((tactic.play.san(), tactic.gain, &tactic.themes[..]), ("Nd6+", Some(5), &[Theme::Fork][..]));
/// assert!(tactic.text().contains("fork"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Search {
    pub(crate) nodes: u64,
    pub(crate) reach: Reach,
    pub(crate) interrupt: Option<Interrupt>,
    pub(crate) progress: Option<Progress>,
}

/// The caller's interrupt stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the search was interrupted")]
#[non_exhaustive]
pub struct Interrupted;

impl Search {
    /// The budget of [`Search::default`].
    pub const DEFAULT_NODES: u64 = 100_000;
    /// The smallest and the largest budget.
    pub const NODES: RangeInclusive<u64> = 1_000..=1_000_000_000;

    /// With another budget, which is held within [`Search::NODES`].
    pub fn with_nodes(self, nodes: u64) -> Search {
        Search { nodes: nodes.clamp(*Search::NODES.start(), *Search::NODES.end()), ..self }
    }

    /// Its budget.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Also solves the endings of four pieces up to 8×8, and of three up to 16×16. The first of a kind takes seconds.
    pub fn with_solve(self) -> Search {
        Search { reach: Reach::OnRequest, ..self }
    }

    pub(crate) fn with_progress(self, tell: impl Fn(usize, usize) + Send + Sync + 'static) -> Search {
        Search { progress: Some(Arc::new(tell)), ..self }
    }

    /// Asks `is_interrupted` every few thousand nodes, and gives up once that is true.
    pub fn with_interrupt(self, is_interrupted: impl Fn() -> bool + Send + Sync + 'static) -> Search {
        Search { interrupt: Some(Arc::new(is_interrupted)), ..self }
    }

    /// The result of some searches, unless the interrupt was true during them or is so now.
    pub(crate) fn unless_interrupted<T>(&self, work: impl FnOnce(&Search) -> T) -> Result<T, Interrupted> {
        let Some(is_interrupted) = self.interrupt.clone() else { return Ok(work(self)) };
        let was_interrupted = AtomicBool::new(false);
        let latch: Interrupt = Arc::new(move || {
            was_interrupted.fetch_or(is_interrupted(), Relaxed);
            was_interrupted.load(Relaxed)
        });
        let result = work(&Search { interrupt: Some(Arc::clone(&latch)), ..self.clone() });
        if latch() { Err(Interrupted) } else { Ok(result) }
    }

    /// With a table for so many nodes, of which none is allowed yet.
    pub(crate) fn searcher(&self, nodes: u64, earlier: &[u64]) -> Searcher {
        let mut searcher = Searcher::new(Budget::new(self.interrupt.clone()), nodes);
        searcher.set_game(earlier);
        searcher
    }
}

impl Default for Search {
    fn default() -> Search {
        Search { nodes: Search::DEFAULT_NODES, reach: Reach::Quick, interrupt: None, progress: None }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Search").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
