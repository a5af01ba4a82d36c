//! Castling, by the rules of Chess960, of which the usual ones are a special case.

use super::castling_rights::outermost_rook;
use super::{CastlingClaim, Core, Move, Wing};
use crate::board::{Board, Color, Square, SquareSet};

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
        let rights = std::num::NonZero::new(self.state().castling.of(color))?;
        let king = self.pieces().king(color)?;
        Some(king.on_file((rights.get() & wing.files_beside(king)).checked_ilog2()? as u16))
    }

    pub fn may_still_castle(&self, color: Color) -> bool {
        self.state().castling.of(color) != 0
    }

    /// The candidate, if the right exists, the way is free, and the king neither leaves nor crosses check.
    #[inline]
    pub fn castling_candidate(&self, wing: Wing) -> Option<Move> {
        let (pieces, king, rook) = (self.pieces(), self.king()?, self.castling_rook(self.turn(), wing)?);
        let (kings_path, blockers) = self.castling_way(king, rook, wing);
        let is_allowed = blockers.is_empty()
            && !self.is_checked()
            && kings_path.iter().all(|square| pieces.attackers(square, !self.turn()).is_empty());
        is_allowed.then_some(Move::castling(king, king.on_file(wing.king_landing()), rook))
    }

    /// The squares that the king crosses or lands on, and the pieces that are in its way or the rook's.
    #[inline]
    pub(super) fn castling_way(&self, king: Square, rook: Square, wing: Wing) -> (S, S) {
        let path = |from: Square, file| S::between(from, king.on_file(file)) | S::of(king.on_file(file));
        let (kings_path, rooks_path) = (path(king, wing.king_landing()), path(rook, wing.rook_landing()));
        (kings_path, (kings_path | rooks_path) & (self.pieces().occupied() ^ S::of(king) ^ S::of(rook)))
    }

    /// A candidate is legal unless its rook was a shield, as one in a corner never is.
    #[inline]
    pub fn legal_castling(&self, wing: Wing) -> Option<Move> {
        let play = self.castling_candidate(wing)?;
        let (rook, _) = play.rook_step()?;
        (rook.file() == wing.corner() || self.is_legal(play)).then_some(play)
    }
}
