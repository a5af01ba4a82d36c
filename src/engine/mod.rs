//! The user's own chess engine, spoken to in UCI.

mod engines;
mod process;
mod uci;

pub(crate) use engines::{Engines, EnginesGuard};
