//! A board being set up: a line goes in, events come out. Behind the prompt, the pipe and the page.

mod command;
mod editor;
mod event;
mod help;
mod undo;

#[cfg(feature = "cli")]
pub(crate) use command::command_names;
pub(crate) use command::{COMMANDS, Command};
pub(crate) use editor::{Editor, Mode};
pub(crate) use event::Event;
#[cfg(feature = "cli")]
pub(crate) use event::OpenBoard;
pub(crate) use help::Help;
#[cfg(feature = "cli")]
pub(crate) use help::help_words;
#[cfg(feature = "cli")]
pub(crate) use undo::Undoable;
