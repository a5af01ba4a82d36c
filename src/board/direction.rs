//! The geometry of chess: eight lines and eight jumps, and which piece attacks along which.

use super::{Piece, PieceKind, Size, Square};

/// The change of file and of rank in each direction: four straight lines, four diagonals, eight jumps.
/// Opposite directions are neighbours.
#[rustfmt::skip]
const STEPS: [(i16, i16); 16] = [
    (0, 1), (0, -1), (-1, 0), (1, 0),
    (1, 1), (-1, -1), (-1, 1), (1, -1),
    (1, 2), (-1, -2), (-1, 2), (1, -2), (2, 1), (-2, -1), (-2, 1), (2, -1),
];

/// One step along a rank, file or diagonal, or one knight's jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction(u8);

impl Direction {
    pub const UP: Direction = Direction(0);
    pub const RIGHT: Direction = Direction(3);
    pub const UP_RIGHT: Direction = Direction(4);
    pub const UP_LEFT: Direction = Direction(6);

    pub const ALL: [Direction; 16] = {
        let (mut all, mut index) = ([Direction(0); 16], 0);
        while index < all.len() {
            all[index] = Direction(index as u8);
            index += 1;
        }
        all
    };

    /// The directions in which this kind captures: for a pawn, those of both colours.
    pub fn of(kind: PieceKind) -> &'static [Direction] {
        match kind {
            PieceKind::Rook => &Self::ALL[..4],
            PieceKind::Bishop | PieceKind::Pawn => &Self::ALL[4..8],
            PieceKind::Queen | PieceKind::King => &Self::ALL[..8],
            PieceKind::Knight => &Self::ALL[8..],
        }
    }

    /// The rank, file or diagonal that leads from one square to another.
    pub const fn line_between(from: Square, to: Square) -> Option<Direction> {
        /// For each sign of the change of file, and then of rank, an index into `STEPS`.
        const BY_SIGNS: [[u8; 3]; 3] = [[5, 2, 6], [1, 0, 0], [7, 3, 4]];
        let (files, ranks) = (to.file() as i32 - from.file() as i32, to.rank() as i32 - from.rank() as i32);
        let is_on_a_line = ((files == 0) | (ranks == 0) | (files.abs() == ranks.abs())) & (files | ranks != 0);
        let line = Direction(BY_SIGNS[(files.signum() + 1) as usize][(ranks.signum() + 1) as usize]);
        if is_on_a_line { Some(line) } else { None }
    }

    /// Its place in `ALL`.
    pub const fn index(self) -> usize {
        self.0 as usize % STEPS.len()
    }

    pub const fn files(self) -> i16 {
        STEPS[self.index()].0
    }

    pub const fn ranks(self) -> i16 {
        STEPS[self.index()].1
    }

    pub const fn is_diagonal(self) -> bool {
        matches!(self.0, 4..8)
    }

    pub const fn is_jump(self) -> bool {
        self.0 >= 8
    }

    pub const fn reversed(self) -> Direction {
        Direction(self.0 ^ 1)
    }

    /// The square that is `steps` steps on. It may be off the board.
    pub const fn advance(self, from: Square, steps: i16) -> Square {
        from.shifted(self.files() * steps, self.ranks() * steps)
    }

    /// The squares from the next one to the edge of the board.
    pub fn walk(self, from: Square, size: Size) -> impl Iterator<Item = Square> {
        let (mut file, mut rank) = (from.file(), from.rank());
        std::iter::from_fn(move || {
            (file, rank) = (file.wrapping_add_signed(self.files()), rank.wrapping_add_signed(self.ranks()));
            (file < size.width() && rank < size.height()).then_some(Square::new(file, rank))
        })
    }
}

impl PieceKind {
    pub(crate) const fn slides_along(self, direction: Direction) -> bool {
        match self {
            PieceKind::Rook => !direction.is_jump() && !direction.is_diagonal(),
            PieceKind::Bishop => direction.is_diagonal(),
            PieceKind::Queen => !direction.is_jump(),
            _ => false,
        }
    }
}

impl Piece {
    /// Whether it attacks what lies in a direction, one step away or more, given that nothing is between.
    pub(crate) const fn reaches(self, direction: Direction, is_one_step: bool) -> bool {
        match self.kind {
            PieceKind::Pawn => is_one_step && direction.is_diagonal() && direction.ranks() == self.color.forward(),
            PieceKind::Knight => is_one_step && direction.is_jump(),
            PieceKind::King => is_one_step && !direction.is_jump(),
            slider => slider.slides_along(direction),
        }
    }
}
