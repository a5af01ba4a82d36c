//! The user's own chess engine, spoken to in UCI.

pub(crate) mod engines;
mod process;
mod uci;
