//! A board being set up: a line goes in, events come out. Behind the prompt, the pipe and the page.

mod command;
mod session;
mod undo;

#[cfg(feature = "cli")]
pub(crate) use command::{COMMANDS, Command, command_names};
#[cfg(feature = "cli")]
pub(crate) use session::OpenBoard;
pub(crate) use session::{Editor, Event, Mode};
#[cfg(feature = "cli")]
pub(crate) use undo::Undoable;
