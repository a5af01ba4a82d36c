//! Text to board and back: FEN, EPD, grids, piece lines, SAN and UCI. No I/O.

pub(crate) mod epd;
mod error;
pub(crate) mod fen;
pub(crate) mod grid;
pub(crate) mod grid_lines;
mod last_move;
pub(crate) mod move_syntax;
pub(crate) mod move_text;
mod pasted;
pub(crate) mod piece_line;
mod placement;
pub(crate) mod san;
pub(crate) mod size;
pub(crate) mod symbols;
pub(crate) mod words;

pub use error::Error;
pub(crate) use error::Result;
pub(crate) use last_move::LastMove;

use crate::board::{Color, Size};

/// What the user has said about a position apart from its text: `--size` and `--turn`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Given {
    pub size: Option<Size>,
    pub turn: Option<Color>,
}
