//! Text to a position or a game, and back: FEN, EPD, grids, SAN, UCI and PGN. No I/O.

pub(crate) mod fen;
mod game;
pub(crate) mod grid;
mod letters;
pub(crate) mod moves;
mod names;
pub(crate) mod pgn;
mod result;
pub(crate) mod size;
pub(crate) mod symbols;

pub use game::{Game, GameMove, read_games};
pub use letters::Letters;
pub(crate) use result::GameResult;

use crate::board::{Color, Size};

pub(crate) const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// What the user has said about a position apart from its text.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Given {
    pub size: Option<Size>,
    pub turn: Option<Color>,
}
