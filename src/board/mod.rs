//! Squares, pieces, a board of any size, and who attacks what. Knows no turn.

mod attacks;
mod bit_tables;
mod bitboards;
mod chessboard;
mod direction;
mod mailbox;
mod piece;
mod square;
mod squares;

pub use attacks::checking_pieces;
pub(crate) use bitboards::Cell;
pub use chessboard::{Board, PlaceError};
pub(crate) use direction::Direction;
pub(crate) use piece::ByColor;
pub use piece::{Color, Piece, PieceKind};
pub use square::{Size, Square};
pub(crate) use square::{file_name, file_of_letter};
pub(crate) use squares::Squares;
