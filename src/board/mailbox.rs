//! The board: one flat array, with a wall after each rank.

use super::{ByColor, Color, Direction, Piece, PieceKind, Size, Square};

/// Two cells, so that a knight cannot jump it. The ends of the array are the other two walls.
const WALL: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    Piece(Piece),
    Empty,
    Wall,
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
#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    cells: Vec<Cell>,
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

/// The first piece that one sees from a square in one direction.
#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub square: Square,
    pub piece: Piece,
    pub steps: i16,
}

impl Board {
    /// A board without pieces.
    pub fn empty(size: Size) -> Board {
        let stride = usize::from(size.width()) + WALL;
        let mut cells = vec![Cell::Empty; stride * usize::from(size.height())];
        for rank in cells.chunks_exact_mut(stride) {
            rank[stride - WALL..].fill(Cell::Wall);
        }
        Board { size, cells, kings: ByColor::default() }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The piece on a square; `None` off the board too.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        match self.cell(square) {
            Cell::Piece(piece) => Some(piece),
            Cell::Empty | Cell::Wall => None,
        }
    }

    /// Where a side's king stands, if it has one.
    pub fn king(&self, color: Color) -> Option<Square> {
        self.kings[color]
    }

    /// Every piece as one reads a diagram: the highest rank first, left to right.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        (0..self.size.height()).rev().flat_map(move |rank| {
            (0..).zip(self.rank(rank)).filter_map(move |(file, piece)| Some((Square::new(file, rank), piece?)))
        })
    }

    /// Puts a piece on a free square.
    pub fn place(&mut self, square: Square, piece: Piece) -> Result<(), PlaceError> {
        match self.cell(square) {
            Cell::Wall => Err(PlaceError::OffBoard(square)),
            Cell::Piece(_) => Err(PlaceError::Occupied(square)),
            Cell::Empty if piece.kind == PieceKind::King && self.king(piece.color).is_some() => {
                Err(PlaceError::SecondKing(piece.color))
            }
            Cell::Empty => {
                self.put(square, piece);
                Ok(())
            }
        }
    }

    /// Takes the piece off a square, if one is there.
    #[inline]
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        let index = self.index(square);
        self.cells[index] = Cell::Empty;
        if piece.kind == PieceKind::King {
            self.kings[piece.color] = None;
        }
        Some(piece)
    }

    /// Lands a piece that a move has lifted. The square is on the board and holds no king.
    #[inline]
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        let index = self.index(square);
        self.cells[index] = Cell::Piece(piece);
        if piece.kind == PieceKind::King {
            self.kings[piece.color] = Some(square);
        }
    }

    /// What stands on each square of a rank of the board, from the a-file on.
    pub(crate) fn rank(&self, rank: u16) -> impl Iterator<Item = Option<Piece>> {
        let cells = &self.cells[self.index(Square::new(0, rank))..][..self.size.width().into()];
        cells.iter().map(|cell| if let Cell::Piece(piece) = cell { Some(*piece) } else { None })
    }

    pub(crate) fn pieces_of(&self, color: Color) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces().filter(move |(_, piece)| piece.color == color)
    }

    /// Whether the square is on the board and free.
    #[inline]
    pub(crate) fn is_free(&self, square: Square) -> bool {
        self.cell(square) == Cell::Empty
    }

    /// Looks from a square of the board along a line, or one jump away.
    #[inline(always)]
    pub(crate) fn look(&self, from: Square, direction: Direction) -> Option<Sighting> {
        let offset = isize::from(direction.ranks()) * self.stride() as isize + isize::from(direction.files());
        let mut index = self.index(from);
        let mut steps = 0;
        loop {
            index = index.wrapping_add_signed(offset);
            steps += 1;
            match *self.cells.get(index)? {
                Cell::Empty if !direction.is_jump() => {}
                Cell::Piece(piece) => return Some(Sighting { square: direction.advance(from, steps), piece, steps }),
                Cell::Empty | Cell::Wall => return None,
            }
        }
    }

    #[inline]
    fn cell(&self, square: Square) -> Cell {
        if self.size.contains(square) { self.cells[self.index(square)] } else { Cell::Wall }
    }

    fn stride(&self) -> usize {
        usize::from(self.size.width()) + WALL
    }

    fn index(&self, square: Square) -> usize {
        usize::from(square.rank()) * self.stride() + usize::from(square.file())
    }
}

impl Clone for Board {
    fn clone(&self) -> Board {
        Board { cells: self.cells.clone(), ..*self }
    }

    /// Keeps the allocation, which the derived one would not.
    fn clone_from(&mut self, source: &Board) {
        self.size = source.size;
        self.cells.clone_from(&source.cells);
        self.kings = source.kings;
    }
}
