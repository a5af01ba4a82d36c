//! A board being set up: a line goes in, events come out. Behind the prompt, the pipe, argv and the page.

mod command;
mod draft;
mod hints;
mod session;
mod single;
mod undo;

pub(crate) use command::{COMMANDS, command_names};
pub(crate) use draft::Draft;
pub(crate) use hints::looks_like_file_name;
pub(crate) use session::{Editor, Event, Mode};
pub(crate) use single::read_single;
pub(crate) use undo::Undoable;

use crate::notation::{Error, Given};

/// The limit on a line at the prompt, a record of a file other than a game, and a request.
pub(crate) const LONGEST_LINE: usize = 64 * 1024;

pub(crate) fn line_too_long() -> Error {
    Error::new(format!("The line is over the limit of {} KiB.", LONGEST_LINE / 1024))
}

/// The flags that bear on how a board is built.
#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    pub given: Given,
    pub no_limits: bool,
}
