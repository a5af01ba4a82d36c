//! From a searched line to a claim: the mate or the gain, its themes and its ideas.

pub(crate) mod finder;
mod gain_line;
pub(crate) mod idea;
pub(crate) mod spoils;
mod story;
mod theme;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

pub use theme::Theme;

use crate::analysis::NamedMove;
use crate::board::Color;
use crate::rules::{Position, Status, with_core};
use crate::search::alpha_beta::AlphaBeta;
use crate::search::budget::{self, Budget};
use crate::search::table::Table;
use finder::Finding;

/// A search for mate and material, with its budget. The same position and budget always give the same answer.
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
    pub(crate) interrupt: Option<budget::Interrupt>,
}

/// The caller's interrupt stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the search was interrupted")]
#[non_exhaustive]
pub struct Interrupted;

/// A best move that forces mate or wins material. It serialises as the JSON key `tactic`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tactic {
    /// Who plays it.
    pub side: Color,
    /// The move.
    pub play: NamedMove,
    /// In how many of that side's moves it mates. This is proved against every defence.
    pub mate: Option<u32>,
    /// The material that it wins, in pawns, unless it mates. This is the best that the search saw, and no proof.
    pub gain: Option<i32>,
    /// From the move to the mate or to where the material is won, against a best defence.
    pub line: Vec<NamedMove>,
    /// What the winner does along that line.
    pub themes: Vec<Theme>,
    pub(crate) start: Position,
    pub(crate) insights: Vec<idea::Insight>,
    pub(crate) spoils: spoils::Spoils,
}

impl Search {
    /// The budget of [`Search::default`].
    pub const DEFAULT_NODES: u64 = 100_000;
    /// The budgets that there are.
    pub const NODES: RangeInclusive<u64> = 1_000..=1_000_000_000;

    /// With another budget, which is held within [`Search::NODES`].
    pub fn with_nodes(self, nodes: u64) -> Search {
        Search { nodes: nodes.clamp(*Search::NODES.start(), *Search::NODES.end()), ..self }
    }

    /// Its budget.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Asks `is_interrupted` every few thousand nodes, and gives up once that is true.
    pub fn with_interrupt(self, is_interrupted: impl Fn() -> bool + Send + Sync + 'static) -> Search {
        Search { interrupt: Some(Arc::new(is_interrupted)), ..self }
    }

    /// The mover's best move, if it forces mate or wins material. An illegal or finished position has none.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn tactic(&self, position: &Position) -> Result<Option<Tactic>, Interrupted> {
        let finding = self.find(position);
        if finding.is_interrupted { Err(Interrupted) } else { Ok(finding.tactic) }
    }

    /// The tactic that the other side would have, were it to move. There is none while the mover is in check.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn danger(&self, position: &Position) -> Result<Option<Tactic>, Interrupted> {
        if position.status() != Status::Safe { Ok(None) } else { self.tactic(&position.with_turn(!position.turn())) }
    }

    /// How many nodes of its budget [`Search::tactic`] spends on a position.
    pub fn nodes_spent(&self, position: &Position) -> u64 {
        self.find(position).nodes
    }

    /// The result of some searches, unless the interrupt was true during them or is so now.
    pub(crate) fn unless_interrupted<T>(&self, work: impl FnOnce(&Search) -> T) -> Result<T, Interrupted> {
        let Some(is_interrupted) = self.interrupt.clone() else { return Ok(work(self)) };
        let was_interrupted = AtomicBool::new(false);
        let latch: budget::Interrupt = Arc::new(move || {
            was_interrupted.fetch_or(is_interrupted(), Relaxed);
            was_interrupted.load(Relaxed)
        });
        let result = work(&Search { nodes: self.nodes, interrupt: Some(Arc::clone(&latch)) });
        if latch() { Err(Interrupted) } else { Ok(result) }
    }

    pub(crate) fn find(&self, position: &Position) -> Finding {
        with_core!(position, |core| finder::find(core, self))
    }

    pub(crate) fn engine(&self, nodes: u64) -> AlphaBeta {
        let mut budget = Budget::new(self.interrupt.clone());
        budget.allow(nodes);
        AlphaBeta::new(budget, Table::for_nodes(nodes))
    }
}

impl Default for Search {
    fn default() -> Search {
        Search { nodes: Search::DEFAULT_NODES, interrupt: None }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Search").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
