//! One game, and the answer to each line about it. Behind the prompt, the pipe and the page.

mod answer;
mod command;
mod contest;
mod core;
pub(crate) mod drill;
mod evaluator;
mod event;
mod export;
mod help;
mod open_board;
mod question;
mod rounds;
mod scoresheet;
mod terms;
mod typed_moves;
mod undo_stack;

pub(crate) use answer::Reply;
pub(crate) use command::{Command, Practice};
#[cfg(feature = "cli")]
pub(crate) use command::{command_names, is_pgn_file};
pub(crate) use contest::{Occasion, Phase, check_playable};
pub(crate) use evaluator::check_solvable;
pub(crate) use event::SessionEvent;
pub(crate) use export::ROSTER;
use help::Help;
#[cfg(feature = "cli")]
pub(crate) use help::help_words;
pub(crate) use open_board::OpenBoard;
pub(crate) use question::Question;
pub(crate) use rounds::accepts_offer;
pub(crate) use scoresheet::{Provenance, Scoresheet};
pub(crate) use terms::Contest;
#[cfg(feature = "cli")]
pub(crate) use terms::Terms;
pub(crate) use undo_stack::UndoStack;

pub(crate) use self::core::{FrontEnd, Session};
