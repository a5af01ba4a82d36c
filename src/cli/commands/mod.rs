//! The subcommands: `scan`, `review`, `play`, `queens`, `checkers`, `gui` and `uci`.

pub(super) mod checkers;
mod complaints;
#[cfg(feature = "gui")]
pub(super) mod gui;
pub(super) mod inputs;
pub(super) mod play;
mod progress;
pub(super) mod queens;
pub(super) mod review;
pub(super) mod scan;
mod scan_output;
#[cfg(feature = "gui")]
mod server;
pub(super) mod uci;
