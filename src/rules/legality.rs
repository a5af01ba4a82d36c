//! Legality: the check and pin masks, and whether one move leaves the king safe.
//!
//! A *candidate* is a pseudo-legal move: it obeys every rule, except that it may leave the mover's king attacked.
//! No candidate takes a king.

use super::double_step::RANKS_FOR_DOUBLE_STEP;
use super::{Core, Move};
use crate::board::{PieceKind, Square, SquareSet};

impl<S: SquareSet> Core<S> {
    /// The squares that are free, or hold an enemy that can be taken.
    pub fn open_squares(&self) -> S {
        let pieces = self.pieces();
        pieces.area() & !pieces.side(self.turn()) & !pieces.kind(PieceKind::King)
    }

    /// Those of them where a piece other than the king may land: in check, it must take the checker or block it.
    #[inline]
    pub(super) fn landings(&self) -> S {
        match (self.checkers().first(), self.king()) {
            (Some(_), _) if self.checkers().has_many() => S::EMPTY,
            (Some(checker), Some(king)) => self.open_squares() & (S::between(king, checker) | self.checkers()),
            _ => self.open_squares(),
        }
    }

    /// Where a piece may go and still shield its king: anywhere, unless it is pinned.
    #[inline]
    pub(super) fn freedom_of(&self, from: Square) -> S {
        if !self.pinned().has(from) {
            return !S::EMPTY;
        }
        self.king().map_or(S::EMPTY, |king| S::ray(king, from))
    }

    /// Whether a candidate leaves the mover's king unattacked. Without a king, all do.
    #[inline]
    pub fn is_legal(&self, play: Move) -> bool {
        if play.piece() == PieceKind::King || play.is_en_passant() {
            return self.forbidders(play).is_empty();
        }
        (self.landings() & self.freedom_of(play.from())).has(play.to())
    }

    /// The pieces that would attack the mover's king after a candidate.
    pub fn forbidders(&self, play: Move) -> S {
        let mut occupied = self.pieces().occupied() & !S::of(play.from()) & !S::of(play.victim_square());
        if let Some((from, to)) = play.rook_step() {
            occupied = occupied & !S::of(from) | S::of(to);
        }
        self.pieces().king_attackers_after(play.from(), play.to(), self.turn(), occupied | S::of(play.to()))
    }

    /// The candidate, castling aside, that takes a `piece` to a square of the board that it attacks or steps to.
    /// On the last rank a pawn becomes a queen.
    #[inline]
    pub fn candidate(&self, piece: PieceKind, from: Square, to: Square) -> Option<Move> {
        let mut play = Move::new(piece, from, to, self.pieces().cell(to));
        if piece == PieceKind::Pawn {
            let is_capture = from.file() != to.file();
            if is_capture != self.pieces().occupied().has(to) {
                return (is_capture && self.passed_square() == Some(to)).then(|| Move::en_passant(from, to));
            } else if to.rank() == self.promotion_rank() {
                play = play.promoting_to(PieceKind::Queen);
            }
        }
        self.open_squares().has(to).then_some(play)
    }

    /// The mover's pieces of a kind, among some squares, that attack or step to a square of the board.
    /// A pawn steps if the squares include some of that file, and else it captures.
    #[inline(always)]
    pub fn origins(&self, piece: PieceKind, among: S, to: Square) -> S {
        let steps = (piece == PieceKind::Pawn) & among.meets(S::file(to.file()));
        let attackers = self.pieces().in_range(to, piece.of(self.turn()));
        let in_reach = std::hint::select_unpredictable(steps, self.pawns_behind(to), attackers);
        self.pieces().unblocked(among & in_reach, to)
    }

    /// The legal move from those origins, if there is just one of them, and it needs no rule but the masks.
    #[inline(always)]
    pub fn only_plain_move(&self, piece: PieceKind, among: S, to: Square) -> Option<Move> {
        let origins = self.origins(piece, among, to);
        let from = origins.first().filter(|_| !origins.has_many() & !origins.meets(self.pinned()))?;
        let play = Move::new(piece, from, to, self.pieces().cell(to));
        if piece == PieceKind::King {
            return (self.open_squares().has(to) && self.is_safe_for_king(from, to)).then_some(play);
        }
        let suits_pawn = (S::file(to.file()).has(from) != play.is_capture()) & !S::rank(self.promotion_rank()).has(to);
        (self.landings().has(to) & ((piece != PieceKind::Pawn) | suits_pawn)).then_some(play)
    }

    /// The mover's pawns that are a straight step, or a double step, from a square of the board.
    #[inline]
    fn pawns_behind(&self, to: Square) -> S {
        let (pieces, back) = (self.pieces(), -self.turn().forward());
        let one_back = S::of(to).shifted(0, back);
        let two_back = (one_back & self.double_step_rank()).shifted(0, back);
        (one_back | two_back) & pieces.like(PieceKind::Pawn.of(self.turn()))
    }

    /// The rank that the mover's pawns pass when they step twice.
    pub(super) fn double_step_rank(&self) -> S {
        let size = self.size();
        if size.height() >= RANKS_FOR_DOUBLE_STEP { S::rank(size.rank_of(self.turn(), 2)) } else { S::EMPTY }
    }

    pub fn pawns_about_to_promote(&self) -> S {
        self.pieces().like(PieceKind::Pawn.of(self.turn()))
            & S::rank(self.promotion_rank()).shifted(0, -self.turn().forward())
    }

    pub fn promotion_rank(&self) -> u16 {
        self.size().rank_of(!self.turn(), 0)
    }
}
