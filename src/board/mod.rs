//! Squares, pieces, a board of any size, and who attacks what. There is no side to move yet.

mod bit_tables;
mod cell;
mod checks;
mod chessboard;
mod direction;
mod large;
mod piece;
mod pieces;
mod set;
mod small;
mod square;

pub(crate) use cell::Cell;
pub use checks::checking_pieces;
pub use chessboard::{Board, PlaceError};
pub(crate) use direction::Direction;
pub(crate) use large::Large;
pub(crate) use piece::ByColor;
pub use piece::{Color, Piece, PieceKind};
pub(crate) use pieces::Pieces;
pub(crate) use set::SquareSet;
pub(crate) use small::Small;
pub use square::{Size, Square};
pub(crate) use square::{file_name, file_of_letter};
