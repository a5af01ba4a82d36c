//! The board: what stands where.

use super::bitboards::{Bitboards, Filling};
use super::mailbox::Mailbox;
use super::{ByColor, Color, Piece, PieceKind, Size, Square, Squares};

/// Two ways to hold the same thing. Nothing outside `board/` can tell which one a board has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Storage {
    Small(Bitboards),
    Large(Mailbox),
}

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    pub(super) storage: Storage,
    kings: ByColor<Option<Square>>,
}

/// Why [`Board::place`] refused a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
        let is_small = Size::STANDARD.contains(Square::new(size.width() - 1, size.height() - 1));
        let storage = if is_small { Storage::Small(Bitboards::empty()) } else { Storage::Large(Mailbox::empty(size)) };
        Board { size, storage, kings: ByColor::default() }
    }

    /// `None` if a side has two kings.
    #[inline]
    pub(crate) fn filled(filling: &Filling) -> Option<Board> {
        let (bitboards, mut kings) = (filling.finish(), ByColor::default());
        for color in Color::BOTH {
            let mut squares = Squares::Bits(bitboards.of_piece(PieceKind::King.of(color)));
            kings[color] = squares.next();
            if squares.next().is_some() {
                return None;
            }
        }
        Some(Board { size: Size::STANDARD, storage: Storage::Small(bitboards), kings })
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The piece on a square; `None` off the board too.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        match &self.storage {
            _ if !self.size.contains(square) => None,
            Storage::Small(bitboards) => bitboards.get(square),
            Storage::Large(mailbox) => mailbox.get(square),
        }
    }

    /// Where a side's king stands, if it has one.
    pub fn king(&self, color: Color) -> Option<Square> {
        self.kings[color]
    }

    /// Every piece as one reads a diagram: the highest rank first, left to right.
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces_on(self.squares_with(Bitboards::occupied, |_| true))
    }

    /// Puts a piece on a free square.
    pub fn place(&mut self, square: Square, piece: Piece) -> Result<(), PlaceError> {
        if !self.size.contains(square) {
            Err(PlaceError::OffBoard(square))
        } else if !self.is_free(square) {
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
        self.set(square, None);
        self.kings[piece.color].take_if(|king| *king == square);
        Some(piece)
    }

    /// Puts a piece on a square of the board that holds no king, in place of what stands there.
    #[inline]
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        self.set(square, Some(piece));
        let king = &mut self.kings[piece.color];
        *king = if piece.kind == PieceKind::King { Some(square) } else { *king };
    }

    /// Empties the square of a piece that is about to be `put` elsewhere, or that is no king.
    #[inline]
    pub(crate) fn lift(&mut self, square: Square) {
        self.set(square, None);
    }

    #[inline]
    pub(crate) fn pieces_of(&self, color: Color) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces_on(self.squares_with(|bitboards| bitboards.of_side(color), |piece| piece.color == color))
    }

    #[inline]
    pub(crate) fn squares_of(&self, piece: Piece) -> Squares {
        self.squares_with(|bitboards| bitboards.of_piece(piece), |other| other == piece)
    }

    /// Whether the square is on the board and free.
    #[inline]
    pub(crate) fn is_free(&self, square: Square) -> bool {
        self.size.contains(square) && self.piece_at(square).is_none()
    }

    #[inline]
    pub(super) fn pieces_on(&self, squares: Squares) -> impl Iterator<Item = (Square, Piece)> {
        squares.filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    #[inline]
    fn squares_with(&self, select: impl Fn(&Bitboards) -> u64, is_wanted: impl Fn(Piece) -> bool) -> Squares {
        match &self.storage {
            Storage::Small(bitboards) => Squares::Bits(select(bitboards)),
            Storage::Large(mailbox) => Squares::listed(mailbox.squares_with(is_wanted)),
        }
    }

    #[inline]
    fn set(&mut self, square: Square, piece: Option<Piece>) {
        match &mut self.storage {
            Storage::Small(bitboards) => bitboards.set(square, piece),
            Storage::Large(mailbox) => mailbox.set(square, piece),
        }
    }
}
