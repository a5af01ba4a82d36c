//! The rules of thumb for a pawn against a bare king, as the books give them. They use no table.

use crate::board::{Color, PieceKind, Square};
use crate::rules::{Position, RANKS_FOR_DOUBLE_STEP};

/// A king and a pawn, perhaps with a bishop, against a bare king.
pub(super) struct PawnEnding<'a> {
    position: &'a Position,
    /// Whose pawn it is.
    pub side: Color,
    pub pawn: Square,
    pub king: Square,
    pub bare_king: Square,
    pub bishop: Option<Square>,
}

impl PawnEnding<'_> {
    pub fn of(position: &Position) -> Option<PawnEnding<'_>> {
        let board = position.board();
        let (pawn, side) = board.pieces().find(|it| it.1.kind == PieceKind::Pawn).map(|it| (it.0, it.1.color))?;
        let bishop = match board.pieces().find(|&(square, piece)| square != pawn && piece.kind != PieceKind::King) {
            Some((square, piece)) if piece == PieceKind::Bishop.of(side) => Some(square),
            Some(_) => return None,
            None => None,
        };
        let ending =
            PawnEnding { position, side, pawn, king: board.king(side)?, bare_king: board.king(!side)?, bishop };
        (ending.steps() > 0).then_some(ending)
    }

    /// The rule of the square: the pawn runs, and the bare king cannot catch it.
    pub fn is_outside_square(&self) -> bool {
        let size = self.position.size();
        let steps_twice = size.height() >= RANKS_FOR_DOUBLE_STEP && self.steps() >= size.height() - 2;
        let moves = self.steps() - u16::from(steps_twice) + u16::from(self.position.turn() != self.side);
        let is_in_the_way = self.king.file() == self.pawn.file() && self.ranks_ahead(self.king) > 0;
        self.bishop.is_none() && self.bare_king.distance(self.goal()) > moves && !is_in_the_way && !self.falls()
    }

    /// From a key square, the king sees the pawn through whoever is to move.
    pub fn is_on_key_square(&self) -> bool {
        self.bishop.is_none() && self.is_key_square(self.king) && !self.falls()
    }

    pub fn is_key_square(&self, square: Square) -> bool {
        let (files, ranks) = (square.file().abs_diff(self.pawn.file()), self.ranks_ahead(square));
        match self.steps() {
            // Further back, a rook's pawn could be lost behind its king.
            steps if self.is_rooks_pawn() => steps <= 2 && files == 1 && ranks == steps as i16 - 1,
            1 => files <= 1 && (0..=1).contains(&ranks),
            2 | 3 => files <= 1 && (1..=2).contains(&ranks),
            _ => files <= 1 && ranks == 2,
        }
    }

    /// The bare king is at the corner of a rook's pawn, and no bishop can drive it out.
    pub fn holds_corner(&self) -> bool {
        self.is_rooks_pawn()
            && self.bare_king.distance(self.goal()) <= 1
            && self.bishop.is_none_or(|bishop| bishop.is_dark() != self.goal().is_dark())
    }

    fn is_rooks_pawn(&self) -> bool {
        self.pawn.file() == 0 || self.pawn.file() == self.position.size().width() - 1
    }

    /// Whether the bare king is to move, and can take the pawn.
    fn falls(&self) -> bool {
        self.position.turn() != self.side
            && self.bare_king.distance(self.pawn) == 1
            && self.king.distance(self.pawn) > 1
    }

    fn goal(&self) -> Square {
        Square::new(self.pawn.file(), self.position.size().rank_of(!self.side, 0))
    }

    fn steps(&self) -> u16 {
        self.pawn.distance(self.goal())
    }

    fn ranks_ahead(&self, square: Square) -> i16 {
        (square.rank() as i16 - self.pawn.rank() as i16) * self.side.forward()
    }
}
