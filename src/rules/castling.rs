//! Castling, by the rules of Chess960, of which the usual ones are a special case.

use super::{Core, Move};
use crate::board::{Board, ByColor, Color, PieceKind, Pieces, Size, Square, SquareSet};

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
    fn files_beside(self, king: Square) -> u8 {
        let below = (1u32 << king.file()) - 1;
        (if self == Wing::Queen { below } else { !below << 1 }) as u8
    }
}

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

    pub fn bits(self) -> u16 {
        u16::from_le_bytes([self.0[Color::White], self.0[Color::Black]])
    }
}

/// The file of the rook that is nearest the corner, between the corner and the king.
fn outermost_rook<S: SquareSet>(pieces: &Pieces<S>, color: Color, wing: Wing) -> Option<u16> {
    let king = pieces.king(color)?;
    let mut files = (0..8).map(|inwards| wing.corner().abs_diff(inwards)).take_while(|&file| file != king.file());
    files.find(|&file| pieces.like(PieceKind::Rook.of(color)).has(king.on_file(file)))
}

impl<S: SquareSet> Core<S> {
    /// The rights as X-FEN states them: by wing, unless another rook stands further out.
    pub fn castling_claims(&self) -> arrayvec::ArrayVec<CastlingClaim, 4> {
        let mut claims = arrayvec::ArrayVec::new();
        for color in Color::BOTH {
            for wing in Wing::BOTH {
                let Some(rook) = self.castling_rook(color, wing) else { continue };
                claims.push(match outermost_rook(self.pieces(), color, wing) == Some(rook.file()) {
                    true => CastlingClaim::Outermost(color, wing),
                    false => CastlingClaim::OnFile(color, rook.file()),
                });
            }
        }
        claims
    }

    /// The rights whose king has stayed where it was on another board, each bound to the file of its own rook.
    pub fn claims_that_outlast(&self, board: &Board) -> arrayvec::ArrayVec<CastlingClaim, 4> {
        let sides = Color::BOTH.into_iter().filter(|&color| board.king(color) == self.pieces().king(color));
        let claims = |color| self.state().castling.files(color).map(move |file| CastlingClaim::OnFile(color, file));
        sides.flat_map(claims).take(4).collect()
    }

    /// The rook with which a side has the right to castle on a wing.
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let rights = std::num::NonZero::new(self.state().castling.0[color])?;
        let king = self.pieces().king(color)?;
        Some(king.on_file((rights.get() & wing.files_beside(king)).checked_ilog2()? as u16))
    }

    pub(super) fn may_still_castle(&self) -> bool {
        self.state().castling.0[self.turn()] != 0
    }

    /// The candidate, if the right exists, the way is free, and the king neither leaves nor crosses check.
    #[inline]
    pub fn castling_candidate(&self, wing: Wing) -> Option<Move> {
        let (pieces, king, rook) = (self.pieces(), self.king()?, self.castling_rook(self.turn(), wing)?);
        let others = pieces.occupied() ^ S::of(king) ^ S::of(rook);
        if self.is_checked() || S::between(king, rook).meets(others) {
            return None;
        }
        let path = |from: Square, to| S::between(from, to) | S::of(to);
        let (king_landing, rook_landing) = (king.on_file(wing.king_landing()), king.on_file(wing.rook_landing()));
        let is_allowed = !(path(king, king_landing) | path(rook, rook_landing)).meets(others)
            && path(king, king_landing).iter().all(|square| pieces.attackers(square, !self.turn()).is_empty());
        is_allowed.then_some(Move::castling(king, king_landing, rook))
    }

    /// A candidate is legal unless its rook was a shield, as one in a corner never is.
    #[inline]
    pub(super) fn legal_castling(&self, wing: Wing) -> Option<Move> {
        let play = self.castling_candidate(wing)?;
        let (rook, _) = play.rook_step()?;
        (rook.file() == wing.corner() || self.is_legal(play)).then_some(play)
    }
}
