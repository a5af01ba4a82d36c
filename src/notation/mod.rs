//! Text to a position or a game, and back: FEN, EPD, grids, piece lines, SAN, UCI and PGN. No I/O.

mod any_form;
mod book;
pub(crate) mod castling;
mod draft;
pub(crate) mod edit;
mod entered;
pub(crate) mod epd;
mod error;
pub(crate) mod fen;
mod fen_fields;
mod game;
pub(crate) mod grid;
pub(crate) mod grid_lines;
pub(crate) mod hints;
pub(crate) mod lines;
pub(crate) mod move_syntax;
pub(crate) mod move_text;
mod names;
pub(crate) mod pasted;
pub(crate) mod pgn;
pub(crate) mod piece_line;
mod placement;
pub(crate) mod san;
pub(crate) mod size;
pub(crate) mod statements;
pub(crate) mod symbols;
mod usual_move;
pub(crate) mod words;

pub(crate) use any_form::read;
pub(crate) use draft::{Draft, Settings};
pub use entered::Entered;
pub use error::{Error, ErrorKind};
pub(crate) use error::{Misplaced, Result};
pub use game::{Game, GameMove, read_games};

use crate::board::{Color, Size};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// What the user has said about a position apart from its text.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Given {
    pub size: Option<Size>,
    pub turn: Option<Color>,
}
