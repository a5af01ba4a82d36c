//! Endings of few pieces, solved exactly: the tables, a position's result and best moves, and the ideas behind them.

mod ending;
pub(crate) mod idea;
mod pawn_rules;
mod prober;
mod tables;
#[cfg(test)]
mod tests;
mod value;

pub use ending::Ending;
pub(crate) use ending::Rated;
pub(crate) use idea::room;
pub(crate) use prober::{Prober, Reach};
pub(crate) use tables::{Progress, Stopped, Watch};
pub(crate) use value::Value;
pub use value::Wdl;
