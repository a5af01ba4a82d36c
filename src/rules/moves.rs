//! Moves, and the ones that the pieces could make if no king mattered.

use std::ops::ControlFlow;

use super::{Position, Wing};
use crate::board::{Board, Color, Piece, PieceKind, Square};

pub(crate) const PROMOTIONS: [PieceKind; 4] = [PieceKind::Queen, PieceKind::Rook, PieceKind::Bishop, PieceKind::Knight];

/// Pawns step twice only on boards with at least this many ranks.
pub(super) const RANKS_FOR_DOUBLE_STEP: u16 = 8;

/// A move. Castling goes `to` the square where the king lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub piece: PieceKind,
    pub from: Square,
    pub to: Square,
    pub kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Normal,
    Promotion(PieceKind),
    EnPassant,
    Castling { wing: Wing, rook_file: u8 },
}

impl Move {
    pub fn normal(piece: PieceKind, from: Square, to: Square) -> Move {
        Move { piece, from, to, kind: MoveKind::Normal }
    }

    pub fn promotion(self) -> Option<PieceKind> {
        if let MoveKind::Promotion(kind) = self.kind { Some(kind) } else { None }
    }

    pub fn is_castling(self) -> bool {
        matches!(self.kind, MoveKind::Castling { .. })
    }

    /// Where the rook starts, if this is castling.
    pub fn castling_rook(self) -> Option<Square> {
        if let MoveKind::Castling { rook_file, .. } = self.kind {
            Some(self.from.on_file(rook_file.into()))
        } else {
            None
        }
    }

    /// Whether it changes no square but `from` and `to`.
    pub fn is_plain(self) -> bool {
        matches!(self.kind, MoveKind::Normal | MoveKind::Promotion(_))
    }

    /// Where the piece that it takes would stand.
    pub fn victim_square(self) -> Square {
        if self.kind == MoveKind::EnPassant { self.from.on_file(self.to.file()) } else { self.to }
    }

    #[inline(always)]
    pub(super) fn carry_out(self, board: &mut Board, mover: Color) {
        board.lift(self.from);
        match self.kind {
            MoveKind::Normal | MoveKind::Promotion(_) => {}
            MoveKind::EnPassant => board.lift(self.victim_square()),
            MoveKind::Castling { wing, rook_file } => {
                board.lift(self.from.on_file(rook_file.into()));
                board.put(self.from.on_file(wing.rook_landing()), PieceKind::Rook.of(mover));
            }
        }
        board.put(self.to, self.promotion().unwrap_or(self.piece).of(mover));
    }
}

/// A *candidate* is a move that obeys every rule but one: it may leave the mover's king attacked.
/// No candidate takes a king.
impl Position {
    #[inline(always)]
    pub(crate) fn victim(&self, play: Move) -> Option<PieceKind> {
        let victim = self.board().piece_at(play.victim_square()).filter(|_| !play.is_castling());
        victim.map(|piece| piece.kind)
    }

    /// Whether any of the mover's candidates passes the test. Stops at the first that does.
    pub(crate) fn any_candidate(&self, mut test: impl FnMut(Move) -> bool) -> bool {
        self.board().pieces_of(self.turn()).any(|(from, _)| self.any_candidate_from(from, &mut test))
    }

    pub(crate) fn any_candidate_from(&self, from: Square, mut test: impl FnMut(Move) -> bool) -> bool {
        let mut visit = |play| if test(play) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        match self.board().piece_at(from) {
            Some(piece) if piece.color != self.turn() => false,
            Some(Piece { kind: PieceKind::Pawn, .. }) => self.visit_pawn_moves(from, &mut visit).is_break(),
            Some(piece) => self.visit_piece_moves(from, piece.kind, &mut visit).is_break(),
            None => false,
        }
    }

    pub(crate) fn each_candidate(&self, mut visit: impl FnMut(Move)) {
        self.any_candidate(|play| {
            visit(play);
            false
        });
    }

    /// The candidate, castling aside, that takes a `piece` to a square that it attacks or steps to.
    /// On the last rank a pawn becomes a queen.
    #[inline(always)]
    pub(crate) fn candidate(&self, piece: PieceKind, from: Square, to: Square) -> Option<Move> {
        let play = Move::normal(piece, from, to);
        if piece != PieceKind::Pawn {
            return (self.board().is_free(to) | self.board().holds_prey(to, !self.turn())).then_some(play);
        }
        let kind = if from.file() == to.file() {
            self.board().is_free(to).then_some(MoveKind::Normal)?
        } else if self.passed_square() == Some(to) {
            MoveKind::EnPassant
        } else {
            self.board().holds_prey(to, !self.turn()).then_some(MoveKind::Normal)?
        };
        let promotes = to.rank() == self.size().rank_of(!self.turn(), 0);
        Some(Move { kind: if promotes { MoveKind::Promotion(PieceKind::Queen) } else { kind }, ..play })
    }

    /// Where the mover's pawn stands that has a straight step, or two, to `to`.
    #[inline(always)]
    pub(crate) fn pawn_stepping_to(&self, to: Square) -> Option<Square> {
        let one_back = to.shifted(0, -self.turn().forward());
        let two_back = one_back.shifted(0, -self.turn().forward());
        let from = if self.may_step_twice(two_back) { two_back } else { one_back };
        (self.board().piece_at(from) == Some(PieceKind::Pawn.of(self.turn()))).then_some(from)
    }

    #[inline(always)]
    fn may_step_twice(&self, from: Square) -> bool {
        self.size().height() >= RANKS_FOR_DOUBLE_STEP
            && from.rank() == self.size().rank_of(self.turn(), 1)
            && self.board().is_free(from.shifted(0, self.turn().forward()))
    }

    fn visit_pawn_moves(&self, from: Square, visit: &mut impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        let forward = self.turn().forward();
        let steps = [(-1, forward), (1, forward), (0, forward), (0, 2 * forward)];
        for &(files, ranks) in &steps[..if self.may_step_twice(from) { 4 } else { 3 }] {
            match self.candidate(PieceKind::Pawn, from, from.shifted(files, ranks)) {
                Some(play) if play.promotion().is_some() => {
                    PROMOTIONS.iter().try_for_each(|&kind| visit(Move { kind: MoveKind::Promotion(kind), ..play }))?;
                }
                Some(play) => visit(play)?,
                None => {}
            }
        }
        ControlFlow::Continue(())
    }

    fn visit_piece_moves(
        &self,
        from: Square,
        piece: PieceKind,
        visit: &mut impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let reach = self.board().reach(from, piece.of(self.turn()));
        reach.filter_map(|to| self.candidate(piece, from, to)).try_for_each(&mut *visit)?;
        if piece == PieceKind::King {
            Wing::BOTH.into_iter().filter_map(|wing| self.castling_move(wing)).try_for_each(visit)?;
        }
        ControlFlow::Continue(())
    }
}
