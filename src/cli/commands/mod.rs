//! The subcommands: `scan`, `review`, `play`, `practise`, `queens`, `checkers`, `gui` and `uci`.

pub(super) mod checkers;
mod class;
pub(super) mod complaints;
#[cfg(feature = "gui")]
pub(super) mod gui;
pub(super) mod inputs;
mod link;
mod new_file;
pub(super) mod play;
pub(super) mod practise;
mod progress;
pub(super) mod queens;
pub(super) mod review;
pub(super) mod scan;
mod scan_output;
#[cfg(feature = "gui")]
mod server;
pub(super) mod uci;
