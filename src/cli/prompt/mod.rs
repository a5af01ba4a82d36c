//! `enprise` without a command: the prompt, the pipe and the argument.

mod board_file;
pub(crate) mod completion;
mod history;
mod keepsake;
pub(crate) mod line_source;
mod long_work;
pub(crate) mod one_shot;
mod pasted_game;
mod practising;
mod presenter;
pub(crate) mod script;
mod stage;
pub(crate) mod terminal;
