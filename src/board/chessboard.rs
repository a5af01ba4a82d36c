//! The board: what stands where.

use super::bit_tables::index_of;
use super::bitboards::{Bitboards, Cell};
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

    /// An 8×8 board from its ranks, the highest first. `None` if a side has two kings.
    #[inline(always)]
    pub(crate) fn of_ranks(ranks: &[[Cell; 8]; 8]) -> Option<Board> {
        let (bitboards, mut kings) = (Bitboards::of_ranks(ranks), ByColor::default());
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
    #[inline(always)]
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
    #[inline(always)]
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
    #[inline(always)]
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        self.set(square, Some(piece));
        let king = &mut self.kings[piece.color];
        *king = if piece.kind == PieceKind::King { Some(square) } else { *king };
    }

    /// `clone_from`, without the detour through a temporary that the derived one makes.
    #[inline(always)]
    pub(crate) fn copy_from(&mut self, source: &Board) {
        match (&mut self.storage, &source.storage) {
            (Storage::Small(own), Storage::Small(other)) => *own = *other,
            (own, other) => own.clone_from(other),
        }
        (self.size, self.kings) = (source.size, source.kings);
    }

    /// Empties the square of a piece that is about to be `put` elsewhere, or that is no king.
    #[inline(always)]
    pub(crate) fn lift(&mut self, square: Square) {
        self.set(square, None);
    }

    #[inline(always)]
    pub(crate) fn pieces_of(&self, color: Color) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces_on(self.squares_with(|bitboards| bitboards.of_side(color), |piece| piece.color == color))
    }

    #[inline(always)]
    pub(crate) fn squares_of(&self, piece: Piece) -> Squares {
        self.squares_with(|bitboards| bitboards.of_piece(piece), |other| other == piece)
    }

    /// One square of the board, or none.
    #[inline(always)]
    pub(crate) fn set_of(&self, square: Option<Square>) -> Squares {
        match self.storage {
            Storage::Small(_) => Squares::Bits(square.map_or(0, |square| 1 << index_of(square))),
            Storage::Large(_) => Squares::listed(square.into_iter().collect()),
        }
    }

    /// Whether the square holds a piece of `color` that is no king.
    #[inline(always)]
    pub(crate) fn holds_prey(&self, square: Square, color: Color) -> bool {
        self.size.contains(square) & (self.king(color) != Some(square))
            && match &self.storage {
                Storage::Small(bitboards) => bitboards.of_side(color) >> index_of(square) & 1 == 1,
                Storage::Large(mailbox) => mailbox.get(square).is_some_and(|piece| piece.color == color),
            }
    }

    /// Whether the square is on the board and free.
    #[inline(always)]
    pub(crate) fn is_free(&self, square: Square) -> bool {
        self.size.contains(square)
            && match &self.storage {
                Storage::Small(bitboards) => bitboards.occupied() >> index_of(square) & 1 == 0,
                Storage::Large(mailbox) => mailbox.get(square).is_none(),
            }
    }

    #[inline(always)]
    pub(super) fn pieces_on(&self, squares: Squares) -> impl Iterator<Item = (Square, Piece)> {
        squares.filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    #[inline(always)]
    fn squares_with(&self, select: impl Fn(&Bitboards) -> u64, is_wanted: impl Fn(Piece) -> bool) -> Squares {
        match &self.storage {
            Storage::Small(bitboards) => Squares::Bits(select(bitboards)),
            Storage::Large(mailbox) => Squares::listed(mailbox.squares_with(is_wanted)),
        }
    }

    #[inline(always)]
    fn set(&mut self, square: Square, piece: Option<Piece>) {
        match &mut self.storage {
            Storage::Small(bitboards) => bitboards.set(square, piece),
            Storage::Large(mailbox) => mailbox.set(square, piece),
        }
    }
}
