//! Castling, by the rules of Chess960, of which the usual ones are a special case.

use std::ops::RangeInclusive;

use super::{Move, MoveKind, Position};
use crate::board::{Board, ByColor, Color, PieceKind, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wing {
    King,
    Queen,
}

impl Wing {
    pub const BOTH: [Wing; 2] = [Wing::King, Wing::Queen];

    pub fn corner(self) -> u16 {
        [7, 0][self as usize]
    }

    fn king_landing(self) -> u16 {
        [6, 2][self as usize]
    }

    pub(super) fn rook_landing(self) -> u16 {
        [5, 3][self as usize]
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

/// For each side and wing, the file of the rook that may castle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CastlingRights(ByColor<[Option<u8>; 2]>);

impl CastlingRights {
    /// Takes a claim on, or returns its side and the file where its rook should have been.
    pub fn grant(&mut self, board: &Board, claim: CastlingClaim) -> Result<(), (Color, u16)> {
        let (color, file) = match claim {
            CastlingClaim::OnFile(color, file) => (color, file),
            CastlingClaim::Outermost(color, wing) => {
                (color, outermost_rook(board, color, wing).unwrap_or(wing.corner()))
            }
        };
        let rook = Square::new(file, board.size().rank_of(color, 0));
        let king = board.king(color).filter(|king| king.rank() == rook.rank()).ok_or((color, file))?;
        let wing = if file > king.file() { Wing::King } else { Wing::Queen };
        let right = &mut self.0[color][wing as usize];
        let has_rook = board.piece_at(rook) == Some(PieceKind::Rook.of(color));
        if board.size() != Size::STANDARD || !has_rook || right.is_some_and(|other| u16::from(other) != file) {
            return Err((color, file));
        }
        *right = Some(file as u8);
        Ok(())
    }

    pub fn are_left(self, color: Color) -> bool {
        self.0[color] != [None; 2]
    }

    /// Ends the rights of a king that moves, and of a rook that moves or is taken.
    #[inline]
    pub fn update(&mut self, size: Size, play: Move, mover: Color) {
        if *self == CastlingRights::default() {
            return;
        }
        if play.piece == PieceKind::King {
            self.0[mover] = [None; 2];
        }
        for (color, square) in [(mover, play.from), (!mover, play.to)] {
            if square.rank() == size.rank_of(color, 0) {
                self.0[color] = self.0[color].map(|right| right.filter(|&file| u16::from(file) != square.file()));
            }
        }
    }
}

/// The file of the rook that is nearest the corner, between the corner and the king.
fn outermost_rook(board: &Board, color: Color, wing: Wing) -> Option<u16> {
    let king = board.king(color)?;
    let mut files = (0..8).map(|inwards| wing.corner().abs_diff(inwards)).take_while(|&file| file != king.file());
    files.find(|&file| board.piece_at(king.on_file(file)) == Some(PieceKind::Rook.of(color)))
}

fn files_between(one: u16, other: u16) -> RangeInclusive<u16> {
    one.min(other)..=one.max(other)
}

impl Position {
    /// The rights as X-FEN states them: by wing, unless another rook stands further out.
    pub(crate) fn castling_claims(&self) -> impl Iterator<Item = CastlingClaim> {
        let rights = Color::BOTH.into_iter().flat_map(|color| Wing::BOTH.map(|wing| (color, wing)));
        rights.filter_map(|(color, wing)| {
            let file = u16::from(self.castling().0[color][wing as usize]?);
            let is_outermost = outermost_rook(self.board(), color, wing) == Some(file);
            Some(if is_outermost { CastlingClaim::Outermost(color, wing) } else { CastlingClaim::OnFile(color, file) })
        })
    }

    pub(crate) fn has_castling_right(&self, wing: Wing) -> bool {
        self.castling().0[self.turn()][wing as usize].is_some()
    }

    /// The candidate, if the right exists, the way is free, and the king neither leaves nor crosses check.
    pub(crate) fn castling_move(&self, wing: Wing) -> Option<Move> {
        let (board, mover) = (self.board(), self.turn());
        let rook_file = self.castling().0[mover][wing as usize]?;
        let king = board.king(mover)?;
        let king_path = files_between(king.file(), wing.king_landing());
        let rook_path = files_between(rook_file.into(), wing.rook_landing());
        let is_clear = |file| file == king.file() || file == u16::from(rook_file) || board.is_free(king.on_file(file));
        let allowed = king_path.clone().chain(rook_path).all(is_clear)
            && !king_path.into_iter().any(|file| board.is_attacked(king.on_file(file), !mover));
        allowed.then_some(Move {
            piece: PieceKind::King,
            from: king,
            to: king.on_file(wing.king_landing()),
            kind: MoveKind::Castling { wing, rook_file },
        })
    }
}
