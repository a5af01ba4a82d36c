//! The commands that have a name.

pub(crate) mod checkers;
mod complaints;
#[cfg(feature = "gui")]
pub(crate) mod gui;
pub(crate) mod inputs;
mod progress;
pub(crate) mod queens;
pub(crate) mod review;
pub(crate) mod scan;
mod scan_output;
#[cfg(feature = "gui")]
mod server;
