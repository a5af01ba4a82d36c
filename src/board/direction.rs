//! The geometry of chess: eight lines and eight jumps.

use super::{Piece, PieceKind, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Straight,
    Diagonal,
    Jump,
}

/// One step along a rank, file or diagonal, or one knight's jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    files: i8,
    ranks: i8,
    shape: Shape,
}

impl Direction {
    #[rustfmt::skip]
    pub const ALL: [Direction; 16] = [
        Self::new(0, 1), Self::new(1, 0), Self::new(0, -1), Self::new(-1, 0),
        Self::new(1, 1), Self::new(1, -1), Self::new(-1, -1), Self::new(-1, 1),
        Self::new(1, 2), Self::new(2, 1), Self::new(2, -1), Self::new(1, -2),
        Self::new(-1, -2), Self::new(-2, -1), Self::new(-2, 1), Self::new(-1, 2),
    ];

    const fn new(files: i8, ranks: i8) -> Direction {
        let shape = match (files * ranks).abs() {
            0 => Shape::Straight,
            1 => Shape::Diagonal,
            _ => Shape::Jump,
        };
        Direction { files, ranks, shape }
    }

    /// The directions in which this kind captures: for a pawn, those of both colours.
    pub fn of(kind: PieceKind) -> &'static [Direction] {
        match kind {
            PieceKind::Rook => &Self::ALL[..4],
            PieceKind::Bishop | PieceKind::Pawn => &Self::ALL[4..8],
            PieceKind::Queen | PieceKind::King => &Self::ALL[..8],
            PieceKind::Knight => &Self::ALL[8..],
        }
    }

    /// The line or the jump that leads from one square of a board to another.
    #[inline]
    pub fn between(from: Square, to: Square) -> Option<Direction> {
        let files = i32::from(to.file()) - i32::from(from.file());
        let ranks = i32::from(to.rank()) - i32::from(from.rank());
        if (files * ranks).abs() == 2 {
            return Some(Direction::new(files as i8, ranks as i8));
        }
        let on_a_line = files * ranks == 0 || files.abs() == ranks.abs();
        (on_a_line && from != to).then(|| Direction::new(files.signum() as i8, ranks.signum() as i8))
    }

    /// The rank, file or diagonal that leads from one square to another.
    #[inline]
    pub fn line_between(from: Square, to: Square) -> Option<Direction> {
        Direction::between(from, to).filter(|direction| !direction.is_jump())
    }

    pub fn files(self) -> i16 {
        self.files.into()
    }

    pub fn ranks(self) -> i16 {
        self.ranks.into()
    }

    pub fn is_jump(self) -> bool {
        self.shape == Shape::Jump
    }

    pub fn is_diagonal(self) -> bool {
        self.shape == Shape::Diagonal
    }

    pub fn reversed(self) -> Direction {
        Direction { files: -self.files, ranks: -self.ranks, ..self }
    }

    /// The square that is `steps` steps on. It may be off the board.
    pub fn advance(self, from: Square, steps: i16) -> Square {
        from.shifted(self.files() * steps, self.ranks() * steps)
    }
}

impl PieceKind {
    pub(crate) fn slides_along(self, direction: Direction) -> bool {
        matches!(
            (self, direction.shape),
            (PieceKind::Rook | PieceKind::Queen, Shape::Straight)
                | (PieceKind::Bishop | PieceKind::Queen, Shape::Diagonal)
        )
    }
}

impl Piece {
    /// Whether it attacks what lies `steps` steps away, given that nothing is between.
    #[inline]
    pub(crate) fn reaches(self, direction: Direction, steps: i16) -> bool {
        match self.kind {
            PieceKind::Pawn => steps == 1 && direction.is_diagonal() && direction.ranks() == self.color.forward(),
            PieceKind::Knight => steps == 1 && direction.is_jump(),
            PieceKind::King => steps == 1 && !direction.is_jump(),
            slider => slider.slides_along(direction),
        }
    }
}
