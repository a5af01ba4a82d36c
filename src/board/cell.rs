//! What stands on a square, in one byte.

use super::bit_tables::gathered;
use super::{Color, Piece, PieceKind};

/// The low three bits are 0 for an empty square, or else 1 more than the kind. The fourth is set for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell(pub(super) u8);

impl Cell {
    pub const EMPTY: Cell = Cell(0);
    /// The bit that makes a piece Black's.
    pub const BLACK: u8 = 8;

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
        Cell(1 + piece.color as u8 * Cell::BLACK + piece.kind as u8)
    }

    /// Eight cells side by side, the first in the lowest byte.
    pub fn word(cells: [Cell; 8]) -> u64 {
        u64::from_le_bytes(cells.map(|cell| cell.0))
    }

    /// A bit for each of eight cells that holds a piece.
    pub fn filled(cells: [Cell; 8]) -> u8 {
        // A cell is under 16, so adding 15 sets its fifth bit unless it is 0.
        gathered((Cell::word(cells) + 0x0f0f_0f0f_0f0f_0f0f) >> 4) as u8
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
