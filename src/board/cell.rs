//! What stands on a square, in one byte.

use super::{Color, Piece, PieceKind};

/// The low three bits are 0 for an empty square, or else 1 more than the kind. The fourth is set for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell(pub(super) u8);

impl Cell {
    pub const EMPTY: Cell = Cell(0);
    /// For a reader to mark the end of a rank with. No board holds it.
    pub const BEYOND_EDGE: Cell = Cell(15);

    const PIECES: [Option<Piece>; 16] = {
        let (mut pieces, mut index) = ([None; 16], 0);
        while index < 12 {
            let piece = PieceKind::ALL[index / 2].of(Color::BOTH[index % 2]);
            pieces[Cell::of(piece).index()] = Some(piece);
            index += 1;
        }
        pieces
    };

    pub const fn of(piece: Piece) -> Cell {
        Cell(1 + piece.color as u8 * 8 + piece.kind as u8)
    }

    /// The same kind, as White's.
    pub fn colorless(self) -> Cell {
        Cell(self.0 % 8)
    }

    pub fn piece(self) -> Option<Piece> {
        Cell::PIECES[self.index()]
    }

    pub fn kind(self) -> Option<PieceKind> {
        use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
        const KINDS: [Option<PieceKind>; 8] =
            [None, Some(Pawn), Some(Knight), Some(Bishop), Some(Rook), Some(Queen), Some(King), None];
        KINDS[self.index() % 8]
    }

    /// From 0 to 15, for a table.
    pub const fn index(self) -> usize {
        self.0 as usize % 16
    }
}
