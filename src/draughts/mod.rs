//! The checkers board: a line goes in, a reply comes out. No I/O.

mod board;
mod game;
mod refusal;
mod session;

pub(crate) use board::{Board, Side};
pub(crate) use game::{Game, Rules};
pub(crate) use session::{COMMANDS, Reply, Session};
