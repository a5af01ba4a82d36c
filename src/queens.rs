//! Can two queens on an otherwise empty 8×8 board attack each other?
//!
//! ```
//! use enprise::queens::{Square, queen_can_attack};
//!
//! let white = Square::create("C5")?;
//! assert!(queen_can_attack(white, Square::create("f2")?));
//! assert!(!queen_can_attack(white, Square::create("d7")?));
//! # Ok::<(), enprise::Error>(())
//! ```

use std::fmt;

use crate::board::{self, Direction};
use crate::text::{Error, ErrorKind, quoted};

/// A square that is always on the 8×8 board. It displays as `C5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(pub(crate) board::Square);

impl Square {
    /// Reads a square in either case. The error says which half is wrong.
    ///
    /// ```
    /// let square = enprise::queens::Square::create("C5")?;
    /// assert_eq!((square.row(), square.column()), (4, 2));
    /// assert_eq!((square.rank(), square.file()), (5, 'C'));
    /// # Ok::<(), enprise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the name is not a letter from A to H and a number from 1 to 8.
    pub fn create(name: &str) -> Result<Square, Error> {
        let (file, rank) = name.split_at(name.chars().next().map_or(0, char::len_utf8));
        let index_in = |allowed: &str, half: &str| allowed.find(&half.to_ascii_uppercase()).filter(|_| half.len() == 1);
        let fault = match (index_in("ABCDEFGH", file), index_in("12345678", rank)) {
            (Some(file), Some(rank)) => return Ok(Square(board::Square::new(file as u16, rank as u16))),
            (None, Some(_)) => "its file must be a letter from A to H",
            (Some(_), None) => "its rank must be a number from 1 to 8",
            (None, None) => "its file must be a letter from A to H, and its rank a number from 1 to 8",
        };
        Err(Error::new(ErrorKind::UnknownSquare, format!("{} is not a square: {fault}.", quoted(name)))
            .inside(name, name))
    }

    /// The rank, counting from 0 for rank 1.
    pub fn row(self) -> usize {
        self.0.rank().into()
    }

    /// The file, counting from 0 for A.
    pub fn column(self) -> usize {
        self.0.file().into()
    }

    /// The rank as it is written, from 1 to 8.
    pub fn rank(self) -> usize {
        self.row() + 1
    }

    /// The file as it is written, from `'A'` to `'H'`.
    pub fn file(self) -> char {
        char::from(b'A' + self.0.file() as u8)
    }
}

impl std::str::FromStr for Square {
    type Err = Error;

    fn from_str(name: &str) -> Result<Square, Error> {
        Square::create(name)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file(), self.rank())
    }
}

/// Whether the two squares share a rank, a file or a diagonal. False for equal squares.
pub fn queen_can_attack(a: Square, b: Square) -> bool {
    Direction::line_between(a.0, b.0).is_some()
}
