//! The board: what stands where.

use std::fmt;

use super::{Cell, Color, Direction, Piece, PieceKind, Size, Square};

/// Pieces on a board of any size. Each side has one king or none; all else is allowed.
///
/// ```
/// use enprise::{Board, Color, Piece, PieceKind, Size, Square};
///
/// let mut board = Board::empty(Size::new(5, 3).unwrap());
/// let rook = Piece { color: Color::White, kind: PieceKind::Rook };
/// board.place(Square::new(0, 2), rook)?;
/// assert_eq!(board.pieces().collect::<Vec<_>>(), [(Square::new(0, 2), rook)]);
/// assert!(board.place(Square::new(0, 3), rook).is_err());
/// # Ok::<(), enprise::PlaceError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// The cells of a board of over 8×8. It comes first so that a clone copies the other fields only once.
    pub(super) large: Option<Box<[Cell]>>,
    /// The cells of any other, which so copies without allocating.
    pub(super) small: [Cell; 64],
    size: Size,
}

/// Why [`Board::place`] refused a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// The board has no such square.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// Another piece stands there.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// That side has its king.
    #[error("there is a second {0} king")]
    SecondKing(Color),
}

impl Board {
    /// A board without pieces.
    pub fn empty(size: Size) -> Board {
        let large = (!size.is_small()).then(|| vec![Cell::EMPTY; size.area()].into());
        Board { small: [Cell::EMPTY; 64], large, size }
    }

    /// The cells run as a FEN does, from a8 to h1.
    pub(super) fn standard(cells: [Cell; 64]) -> Board {
        Board { small: cells, large: None, size: Size::STANDARD }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The piece on a square; `None` off the board too.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        if self.size.contains(square) { self.cell(square).piece() } else { None }
    }

    /// Where a side's king stands, if it has one.
    pub fn king(&self, color: Color) -> Option<Square> {
        let king = Cell::of(PieceKind::King.of(color));
        self.size.squares().find(|&square| self.cell(square) == king)
    }

    /// Every piece as one reads a diagram: the highest rank first, left to right.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.size.squares().filter_map(|square| Some((square, self.cell(square).piece()?)))
    }

    /// Puts a piece on a free square.
    ///
    /// # Errors
    ///
    /// If the square is off the board or occupied, or the piece is a second king of its side.
    pub fn place(&mut self, square: Square, piece: Piece) -> Result<(), PlaceError> {
        if !self.size.contains(square) {
            Err(PlaceError::OffBoard(square))
        } else if self.piece_at(square).is_some() {
            Err(PlaceError::Occupied(square))
        } else if piece.kind == PieceKind::King && self.king(piece.color).is_some() {
            Err(PlaceError::SecondKing(piece.color))
        } else {
            self.put(square, piece);
            Ok(())
        }
    }

    /// Takes the piece off a square, if one is there.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        *self.cell_mut(square) = Cell::EMPTY;
        Some(piece)
    }

    /// Puts a piece that is no second king on a square of the board, in place of what stands there.
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        *self.cell_mut(square) = Cell::of(piece);
    }

    pub(crate) fn side_without_king(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.king(color).is_none())
    }

    /// The first piece that one meets from a square in a direction.
    pub(crate) fn look(&self, from: Square, direction: Direction) -> Option<(Square, Piece)> {
        direction.walk(from, self.size).find_map(|square| Some((square, self.cell(square).piece()?)))
    }

    /// From the a-file on.
    pub(crate) fn cells_of_rank(&self, rank: u16) -> &[Cell] {
        let first = Square::new(0, rank);
        let onwards = match &self.large {
            Some(cells) => &cells[self.size.index_of(first)..],
            None => &self.small[first.bit()..],
        };
        &onwards[..self.size.width().into()]
    }

    pub(super) fn cell(&self, square: Square) -> Cell {
        match &self.large {
            Some(cells) => cells[self.size.index_of(square)],
            None => self.small[square.bit()],
        }
    }

    pub(super) fn cell_mut(&mut self, square: Square) -> &mut Cell {
        match &mut self.large {
            Some(cells) => &mut cells[self.size.index_of(square)],
            None => &mut self.small[square.bit()],
        }
    }
}

impl Default for Board {
    /// The empty 8×8 board.
    fn default() -> Board {
        Board::empty(Size::STANDARD)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board {} ", self.size)?;
        f.debug_map().entries(self.pieces()).finish()
    }
}
