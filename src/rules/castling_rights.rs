//! Which rooks may still castle.

use super::{Move, Wing};
use crate::board::{ByColor, Color, PieceKind, Pieces, Size, Square, SquareSet};

/// One letter of a FEN's castling field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CastlingClaim {
    /// `K` or `Q`: the outermost rook of that wing.
    Outermost(Color, Wing),
    /// `A` to `H`.
    OnFile(Color, u16),
}

/// For each side, one bit for each file whose rook may castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CastlingRights(ByColor<u8>);

impl CastlingRights {
    pub const NONE: CastlingRights = CastlingRights(ByColor::new(0, 0));

    /// The claims that the board bears out, and the files where the other claims' rooks should have been.
    #[inline]
    pub fn granted<S: SquareSet>(pieces: &Pieces<S>, claims: &[CastlingClaim]) -> (CastlingRights, CastlingRights) {
        let (mut granted, mut refused) = (CastlingRights::NONE, CastlingRights::NONE);
        for &claim in claims {
            let (color, file) = match claim {
                CastlingClaim::OnFile(color, file) => (color, file),
                CastlingClaim::Outermost(color, wing) => {
                    (color, outermost_rook(pieces, color, wing).unwrap_or(wing.corner()))
                }
            };
            let rights = if granted.has_room_for(pieces, color, file) { &mut granted } else { &mut refused };
            rights.0[color] |= 1 << file;
        }
        (granted, refused)
    }

    /// A right needs an 8×8 board, king and rook at home, and no other right on its wing.
    fn has_room_for<S: SquareSet>(self, pieces: &Pieces<S>, color: Color, file: u16) -> bool {
        let rook = Square::new(file, Size::STANDARD.rank_of(color, 0));
        let Some(king) = pieces.king(color).filter(|king| king.rank() == rook.rank()) else { return false };
        let wing = if file > king.file() { Wing::King } else { Wing::Queen };
        pieces.size() == Size::STANDARD
            && pieces.like(PieceKind::Rook.of(color)).has(rook)
            && self.0[color] & wing.files_beside(king) & !(1 << file) == 0
    }

    /// Ends the rights of a king that moves, and of a rook that moves or is taken.
    #[inline]
    pub fn update(&mut self, play: Move, mover: Color) {
        // Rights exist on 8×8 only, where the first byte of squares is Black's back rank and the last is White's.
        let [black, .., white] = (1u64 << play.from().bit() | 1 << play.to().bit()).to_le_bytes();
        let mut lost = ByColor::new(white, black);
        lost[mover] |= if play.piece() == PieceKind::King { u8::MAX } else { 0 };
        Color::BOTH.into_iter().for_each(|color| self.0[color] &= !lost[color]);
    }

    pub fn files(self, color: Color) -> impl Iterator<Item = u16> {
        (0..8).filter(move |file| self.0[color] >> file & 1 == 1)
    }

    /// One bit for each file.
    pub fn of(self, color: Color) -> u8 {
        self.0[color]
    }

    pub fn bits(self) -> u16 {
        u16::from_le_bytes([self.0[Color::White], self.0[Color::Black]])
    }
}

/// The file of the rook that is nearest the corner, between the corner and the king.
pub(super) fn outermost_rook<S: SquareSet>(pieces: &Pieces<S>, color: Color, wing: Wing) -> Option<u16> {
    let king = pieces.king(color)?;
    let mut files = (0..8).map(|inwards| wing.corner().abs_diff(inwards)).take_while(|&file| file != king.file());
    files.find(|&file| pieces.like(PieceKind::Rook.of(color)).has(king.on_file(file)))
}
