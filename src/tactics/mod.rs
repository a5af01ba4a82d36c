//! From a searched line to a claim: the mate or the gain, its themes and its ideas.

mod finder;
mod gain_line;
pub(crate) mod idea;
mod search;
pub(crate) mod spoils;
mod story;
mod tactic;
mod theme;

pub(crate) use finder::{Finding, glance, is_mate_in_two, share_of};
pub use search::{Interrupted, Search};
pub use tactic::Tactic;
pub use theme::Theme;
