//! Squares, pieces, a board of any size, and who attacks what. Knows no turn.

mod attacks;
mod direction;
mod mailbox;
mod piece;
mod square;

pub use attacks::checking_pieces;
pub(crate) use direction::Direction;
pub use mailbox::{Board, PlaceError};
pub(crate) use piece::ByColor;
pub use piece::{Color, Piece, PieceKind};
pub use square::{Size, Square};
pub(crate) use square::{file_name, file_of_letter};
