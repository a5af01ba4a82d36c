//! From a searched line to a claim: the mate or the gain, its themes and its ideas.

mod best_play;
mod claim;
mod draw;
mod estimate;
mod finder;
pub(crate) mod gain;
pub(crate) mod idea;
mod mates;
mod rivals;
mod search;
mod shares;
mod solved;
pub(crate) mod spoils;
mod story;
mod tactic;
mod theme;

pub(crate) use draw::DrawBy;
pub(crate) use estimate::Estimate;
pub(crate) use finder::{Finding, Solved};
pub(crate) use mates::is_mate_in_two;
pub use search::{Interrupted, Search};
pub use tactic::Tactic;
pub use theme::Theme;
