//! The mirror images of a board, of which a table keeps only one.

use crate::board::{Size, Square};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::endings) struct Symmetry {
    flips_files: bool,
    flips_ranks: bool,
    transposes: bool,
}

impl Symmetry {
    pub(super) const LEFT_TO_RIGHT: Symmetry = Symmetry { flips_files: true, flips_ranks: false, transposes: false };

    /// Brings a square into the quarter of a1, and on a square board below the long diagonal. Pawns forbid this.
    pub(super) fn towards_a1(square: Square, size: Size) -> Symmetry {
        let flips = Symmetry {
            flips_files: 2 * square.file() >= size.width(),
            flips_ranks: 2 * square.rank() >= size.height(),
            transposes: false,
        };
        let image = flips.of(square, size);
        Symmetry { transposes: size.width() == size.height() && image.rank() > image.file(), ..flips }
    }

    #[inline]
    pub(super) fn of(self, square: Square, size: Size) -> Square {
        let file = if self.flips_files { size.width() - 1 - square.file() } else { square.file() };
        let rank = if self.flips_ranks { size.height() - 1 - square.rank() } else { square.rank() };
        if self.transposes { Square::new(rank, file) } else { Square::new(file, rank) }
    }
}
