//! Storage for a board of up to 8×8: sets of squares as bits. It copies without allocating, and
//! finds attackers without walking, which is where a scan would otherwise spend most of its time.

use super::bit_tables::{ATTACKS, LINES, RAYS, index_of, square_at};
use super::{ByColor, Color, Direction, Piece, PieceKind, Square};

/// What stands on a square, in the one byte that indexes a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u8);

impl Cell {
    const PIECES: [Option<Piece>; 16] = {
        let (mut pieces, mut index) = ([None; 16], 0);
        while index < 12 {
            let piece = Some(PieceKind::ALL[index / 2].of(Color::BOTH[index % 2]));
            pieces[Cell::of(piece).index()] = piece;
            index += 1;
        }
        pieces
    };

    pub const fn of(piece: Option<Piece>) -> Cell {
        match piece {
            Some(piece) => Cell(1 + piece.color as u8 * 8 + piece.kind as u8),
            None => Cell(0),
        }
    }

    const fn index(self) -> usize {
        self.0 as usize % 16
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bitboards {
    cells: [Cell; 64],
    kinds: [u64; 6],
    sides: ByColor<u64>,
}

/// Every square that these methods take is on the board.
impl Bitboards {
    pub fn empty() -> Bitboards {
        Bitboards { cells: [Cell::of(None); 64], kinds: [0; 6], sides: ByColor::default() }
    }

    #[inline]
    pub fn get(&self, square: Square) -> Option<Piece> {
        Cell::PIECES[self.cells[index_of(square)].index()]
    }

    #[inline]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let bit = 1 << index_of(square);
        self.kinds = self.kinds.map(|set| set & !bit);
        self.sides[Color::White] &= !bit;
        self.sides[Color::Black] &= !bit;
        self.cells[index_of(square)] = Cell::of(piece);
        if let Some(piece) = piece {
            self.kinds[piece.kind as usize] |= bit;
            self.sides[piece.color] |= bit;
        }
    }

    #[inline]
    pub fn occupied(&self) -> u64 {
        self.sides[Color::White] | self.sides[Color::Black]
    }

    #[inline]
    pub fn of_side(&self, color: Color) -> u64 {
        self.sides[color]
    }

    #[inline]
    pub fn of_piece(&self, piece: Piece) -> u64 {
        self.sides[piece.color] & self.kinds[piece.kind as usize]
    }

    #[inline]
    pub fn first_piece(&self, from: Square, line: Direction) -> Option<Square> {
        let pieces = RAYS[index_of(from)][line.index()] & self.occupied();
        let (lowest, highest) = (pieces.trailing_zeros(), pieces.checked_ilog2()?);
        Some(square_at(if lowest as usize > index_of(from) { lowest } else { highest }))
    }

    /// A piece attacks a square if the same piece of the other colour would attack it from there.
    #[inline]
    pub fn attackers(&self, target: Square, by: Color) -> u64 {
        let sources = ATTACKS[index_of(target)][!by as usize].iter().zip(self.kinds);
        self.in_sight(target, sources.fold(0, |all, (sources, pieces)| all | sources & pieces) & self.sides[by])
    }

    #[inline]
    pub fn attackers_like(&self, target: Square, piece: Piece) -> u64 {
        let sources = ATTACKS[index_of(target)][!piece.color as usize][piece.kind as usize];
        self.in_sight(target, sources & self.of_piece(piece))
    }

    /// Those of `among` that the piece attacks from there.
    #[inline]
    pub fn reach(&self, from: Square, piece: Piece, among: u64) -> u64 {
        self.in_sight(from, ATTACKS[index_of(from)][piece.color as usize][piece.kind as usize] & among)
    }

    #[inline]
    pub fn reach_aiming_at(&self, from: Square, piece: Piece, target: Square) -> u64 {
        let posts = ATTACKS[index_of(target)][piece.color as usize][piece.kind as usize];
        self.in_sight(target, self.reach(from, piece, posts))
    }

    /// Whether any piece of side `by` slides along the line from `target` through `front`, and stands beyond `front`.
    #[inline]
    pub fn has_slider_beyond(&self, target: Square, front: Square, by: Color) -> bool {
        let (target, front) = (index_of(target), index_of(front));
        let beyond = RAYS[front][usize::from(LINES[target][front]) % 16];
        let sliders = [PieceKind::Bishop, PieceKind::Rook, PieceKind::Queen]
            .map(|kind| ATTACKS[target][0][kind as usize] & self.kinds[kind as usize]);
        beyond & (sliders[0] | sliders[1] | sliders[2]) & self.sides[by] != 0
    }

    /// Those of the squares that have no piece between them and `from`.
    #[inline]
    fn in_sight(&self, from: Square, squares: u64) -> u64 {
        let (from, occupied) = (index_of(from), self.occupied());
        let (mut rest, mut seen) = (squares, 0);
        while rest != 0 {
            let other = rest.trailing_zeros() as usize;
            let line = usize::from(LINES[from][other]) % 16;
            let between = RAYS[from][line] & RAYS[other][line ^ 1];
            seen |= u64::from(between & occupied == 0) << other;
            rest &= rest - 1;
        }
        seen
    }
}

/// Fills an 8×8 board without a branch on what goes where.
pub(crate) struct Filling {
    cells: [Cell; 64],
    sets: [u64; 16],
}

impl Filling {
    #[inline]
    pub fn new() -> Filling {
        Filling { cells: [Cell::of(None); 64], sets: [0; 16] }
    }

    /// Squares count from a8 as a FEN lists them. A square gets at most one piece, and nothing after it.
    #[inline]
    pub fn put(&mut self, square: usize, cell: Cell) {
        self.cells[square % 64] = cell;
        self.sets[cell.index()] |= 1 << (square % 64);
    }

    #[inline]
    pub(super) fn finish(&self) -> Bitboards {
        let mut bitboards = Bitboards { cells: self.cells, ..Bitboards::empty() };
        for color in Color::BOTH {
            for kind in PieceKind::ALL {
                let set = self.sets[Cell::of(Some(kind.of(color))).index()];
                bitboards.kinds[kind as usize] |= set;
                bitboards.sides[color] |= set;
            }
        }
        bitboards
    }
}
