//! Storage for a board of up to 8×8: sets of squares as bits. It copies without allocating, and
//! finds attackers without walking, which is where a scan would otherwise spend most of its time.

use super::bit_tables::{ATTACKS, LINES, RAYS, index_of, square_at};
use super::{Color, Direction, Piece, PieceKind, Square};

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

    /// For a reader to mark the end of a rank with. No board holds it.
    pub const BEYOND_EDGE: Cell = Cell(15);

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

/// For each cell, all ones in the sets that it belongs to.
static MEMBERSHIP: [[u64; 8]; 16] = {
    let (mut table, mut index) = ([[0; 8]; 16], 0);
    while index < table.len() {
        if let Some(piece) = Cell::PIECES[index] {
            table[index][piece.kind as usize] = u64::MAX;
            table[index][SIDES + piece.color as usize] = u64::MAX;
        }
        index += 1;
    }
    table
};

/// Where the two sides' sets start, after those of the six kinds.
const SIDES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bitboards {
    cells: [[Cell; 8]; 8],
    sets: [u64; 8],
}

/// Every square that these methods take is on the board.
impl Bitboards {
    pub fn empty() -> Bitboards {
        Bitboards { cells: [[Cell::of(None); 8]; 8], sets: [0; 8] }
    }

    /// The highest rank comes first, as in a FEN.
    #[inline(always)]
    pub fn of_ranks(ranks: &[[Cell; 8]; 8]) -> Bitboards {
        // One multiplication gathers one bit of each of a rank's eight cells into a byte.
        let gather = |rank: u64| (rank & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let mut planes = [0; 4];
        for (row, rank) in ranks.iter().enumerate() {
            let rank = u64::from_le_bytes(rank.map(|cell| cell.0));
            for (bit, plane) in planes.iter_mut().enumerate() {
                *plane |= gather(rank >> bit) << (8 * row);
            }
        }
        let [ones, twos, fours, black] = planes;
        let with_code = |code: usize| {
            let having = |bit: usize, plane: u64| if code & bit == 0 { !plane } else { plane };
            having(1, ones) & having(2, twos) & having(4, fours)
        };
        let [pawns, knights, bishops, rooks, queens, kings] = [1, 2, 3, 4, 5, 6].map(with_code);
        Bitboards {
            cells: *ranks,
            sets: [pawns, knights, bishops, rooks, queens, kings, !with_code(0) & !black, black],
        }
    }

    #[inline(always)]
    pub fn get(&self, square: Square) -> Option<Piece> {
        Cell::PIECES[self.cells.as_flattened()[index_of(square)].index()]
    }

    #[inline(always)]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let (bit, cell) = (1 << index_of(square), Cell::of(piece));
        self.cells.as_flattened_mut()[index_of(square)] = cell;
        self.sets = std::array::from_fn(|set| self.sets[set] & !bit | MEMBERSHIP[cell.index()][set] & bit);
    }

    #[inline(always)]
    pub fn occupied(&self) -> u64 {
        self.of_side(Color::White) | self.of_side(Color::Black)
    }

    #[inline(always)]
    pub fn of_side(&self, color: Color) -> u64 {
        self.sets[SIDES + color as usize]
    }

    #[inline(always)]
    pub fn of_piece(&self, piece: Piece) -> u64 {
        self.of_side(piece.color) & self.sets[piece.kind as usize]
    }

    #[inline(always)]
    pub fn first_piece(&self, from: Square, line: Direction) -> Option<Square> {
        let pieces = RAYS[index_of(from)][line.index()] & self.occupied();
        let (lowest, highest) = (pieces.trailing_zeros(), pieces.checked_ilog2()?);
        Some(square_at(if lowest as usize > index_of(from) { lowest } else { highest }))
    }

    /// A piece attacks a square if the same piece of the other colour would attack it from there.
    #[inline(always)]
    pub fn attackers(&self, target: Square, by: Color) -> u64 {
        let sources = ATTACKS[index_of(target)][!by as usize].iter().zip(&self.sets);
        self.in_sight(target, sources.fold(0, |all, (sources, pieces)| all | sources & pieces) & self.of_side(by))
    }

    #[inline(always)]
    pub fn attackers_like(&self, target: Square, piece: Piece) -> u64 {
        let sources = ATTACKS[index_of(target)][!piece.color as usize][piece.kind as usize];
        self.in_sight(target, sources & self.of_piece(piece))
    }

    /// Those of `among` that the piece attacks from there.
    #[inline(always)]
    pub fn reach(&self, from: Square, piece: Piece, among: u64) -> u64 {
        self.in_sight(from, ATTACKS[index_of(from)][piece.color as usize][piece.kind as usize] & among)
    }

    #[inline(always)]
    pub fn reach_aiming_at(&self, from: Square, piece: Piece, target: Square) -> u64 {
        let posts = ATTACKS[index_of(target)][piece.color as usize][piece.kind as usize];
        self.in_sight(target, self.reach(from, piece, posts))
    }

    /// Whether any piece of side `by` slides along the line from `target` through `front`, and stands beyond `front`.
    #[inline(always)]
    pub fn has_slider_beyond(&self, target: Square, front: Square, by: Color) -> bool {
        let (target, front) = (index_of(target), index_of(front));
        let beyond = RAYS[front][usize::from(LINES[target][front]) % 16];
        let sliders = [PieceKind::Bishop, PieceKind::Rook, PieceKind::Queen]
            .map(|kind| ATTACKS[target][0][kind as usize] & self.sets[kind as usize]);
        beyond & (sliders[0] | sliders[1] | sliders[2]) & self.of_side(by) != 0
    }

    /// Those of the squares that have no piece between them and `from`.
    #[inline(always)]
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
