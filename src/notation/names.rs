//! The small types from their names.

use std::str::FromStr;

use super::size;
use crate::board::{Color, PieceKind, Size, Square};
use crate::text::{Error, ErrorKind, Result, joined, quoted};

impl FromStr for Square {
    type Err = Error;

    /// From `a1` to `z26`, in either case.
    fn from_str(name: &str) -> Result<Square> {
        let message = || format!("{} is not a square. Write a letter and a number, such as e4.", quoted(name));
        Square::named(name).ok_or_else(|| Error::new(ErrorKind::UnknownSquare, message()).inside(name, name))
    }
}

impl FromStr for Color {
    type Err = Error;

    /// `white` or `black`, in any case.
    fn from_str(name: &str) -> Result<Color> {
        let message = || format!("The side is {}, not white or black.", quoted(name));
        Color::named(name).ok_or_else(|| Error::new(ErrorKind::Usage, message()).inside(name, name))
    }
}

impl FromStr for PieceKind {
    type Err = Error;

    /// `pawn`, `knight` and so on, in any case.
    fn from_str(name: &str) -> Result<PieceKind> {
        let message = || format!("Invalid piece. Please choose from: {}", joined(PieceKind::ALL, ", "));
        PieceKind::named(name).ok_or_else(|| Error::new(ErrorKind::UnknownPiece, message()).inside(name, name))
    }
}

impl FromStr for Size {
    type Err = Error;

    /// `10x8`, or `5` for `5x5`. It is a size that a position can have, so at most `26x26`.
    fn from_str(text: &str) -> Result<Size> {
        size::read(text).map_err(|error| error.inside(text, text))
    }
}
