//! The two sides on which a king castles.

use crate::board::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wing {
    King,
    Queen,
}

impl Wing {
    pub const BOTH: [Wing; 2] = [Wing::King, Wing::Queen];

    pub fn corner(self) -> u16 {
        [7, 0][self as usize]
    }

    pub(super) fn king_landing(self) -> u16 {
        [6, 2][self as usize]
    }

    pub(super) fn rook_landing(self) -> u16 {
        [5, 3][self as usize]
    }

    /// One bit for each file on this side of the king.
    pub(super) fn files_beside(self, king: Square) -> u8 {
        let below = (1u32 << king.file()) - 1;
        (if self == Wing::Queen { below } else { !below << 1 }) as u8
    }
}
