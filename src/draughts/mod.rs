//! The checkers board: a line goes in, a reply comes out. No I/O.

mod board;
mod game;
mod refusal;
mod session;

pub(crate) use board::{CheckersBoard, Side};
pub(crate) use game::{CheckersGame, Rules};
pub(crate) use session::{COMMANDS, CheckersReply, CheckersSession};
