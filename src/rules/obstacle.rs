//! Why a move is not legal.

use super::{Core, Move, Wing};
use crate::board::{Piece, PieceKind, Size, Square, SquareSet};

/// What stands against a move. Each kind tells a player more than those before it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Obstacle {
    /// The piece does not move that way.
    OutOfReach,
    /// A pawn would go diagonally to this empty square.
    NothingToTake(Square),
    /// The piece on this square is in the way, or is a friend on the target.
    Blocked(Square),
    /// The target is the enemy's king.
    TakesKing,
    NoRightToCastle,
    /// The pawn on this square did not step twice with the last move.
    EnPassantLapsed(Square),
    /// These pieces give check, and the move does not end it.
    StaysInCheck(Vec<Square>),
    /// The move would open the line of these pieces to the king.
    Pinned {
        front: Square,
        by: Vec<Square>,
    },
    CastlesOutOfCheck(Vec<Square>),
    CastlesThroughCheck {
        square: Square,
        by: Vec<Square>,
    },
    /// These pieces would attack the king on its new square.
    EntersCheck {
        square: Square,
        by: Vec<Square>,
    },
}

impl<S: SquareSet> Core<S> {
    /// What keeps the mover's piece on `from` from a square of the board. `None` if it has no such piece, or may go there.
    pub fn obstacle(&self, from: Square, to: Square) -> Option<Obstacle> {
        let pieces = self.pieces();
        let piece = pieces.board().piece_at(from).filter(|piece| piece.color == self.turn())?;
        if let Some(wing) = self.wing_aimed_at(piece, from, to) {
            return self.castling_obstacle(wing);
        }
        let is_pawn_step = piece.kind == PieceKind::Pawn && self.is_ahead_of_pawn(from, to);
        if !is_pawn_step && !S::range(piece, from).has(to) {
            return Some(Obstacle::OutOfReach);
        }
        let path = if piece.kind == PieceKind::Knight { S::EMPTY } else { S::between(from, to) };
        let untakable = if is_pawn_step { pieces.occupied() } else { pieces.side(piece.color) };
        let blockers = path & pieces.occupied() | S::of(to) & untakable;
        if let Some(nearest) = blockers.iter().min_by_key(|&square| from.distance(square)) {
            return Some(Obstacle::Blocked(nearest));
        }
        match self.candidate(piece.kind, from, to) {
            Some(play) => self.danger_to_king(play),
            None if pieces.occupied().has(to) => Some(Obstacle::TakesKing),
            None => Some(self.lapsed_en_passant(from, to).unwrap_or(Obstacle::NothingToTake(to))),
        }
    }

    /// What keeps the mover from castling on a wing, if anything does.
    pub fn castling_obstacle(&self, wing: Wing) -> Option<Obstacle> {
        let Some((king, rook)) = self.king().zip(self.castling_rook(self.turn(), wing)) else {
            return Some(Obstacle::NoRightToCastle);
        };
        let (kings_path, blockers) = self.castling_way(king, rook, wing);
        if let Some(nearest) = blockers.iter().min_by_key(|&square| king.distance(square)) {
            return Some(Obstacle::Blocked(nearest));
        }
        if self.is_checked() {
            return Some(Obstacle::CastlesOutOfCheck(self.checkers().sorted()));
        }
        let attackers = |square| self.pieces().attackers(square, !self.turn());
        let crossed = kings_path & !S::of(king.on_file(wing.king_landing()));
        match crossed.iter().filter(|&it| !attackers(it).is_empty()).min_by_key(|&it| king.distance(it)) {
            Some(square) => Some(Obstacle::CastlesThroughCheck { square, by: attackers(square).sorted() }),
            None => self.danger_to_king(Move::castling(king, king.on_file(wing.king_landing()), rook)),
        }
    }

    /// A king is meant to castle if it goes onto a rook that may, or two files from its usual square.
    fn wing_aimed_at(&self, piece: Piece, from: Square, to: Square) -> Option<Wing> {
        let is_on_back_rank = [from, to].iter().all(|square| square.rank() == self.size().rank_of(piece.color, 0));
        if piece.kind != PieceKind::King || self.size() != Size::STANDARD || !is_on_back_rank {
            return None;
        }
        Wing::BOTH.into_iter().find(|&wing| {
            let rook = self.castling_rook(piece.color, wing);
            let lands_there = to.file() == wing.king_landing() && from.distance(to) > 1;
            rook == Some(to) || (lands_there && (rook.is_some() || from.file() == 4))
        })
    }

    fn is_ahead_of_pawn(&self, from: Square, to: Square) -> bool {
        let forward = self.turn().forward();
        let one_ahead = S::of(from).shifted(0, forward);
        (one_ahead | (one_ahead & self.double_step_rank()).shifted(0, forward)).has(to)
    }

    /// For a pawn's diagonal step to an empty square, past an enemy pawn that may once have stepped twice.
    fn lapsed_en_passant(&self, from: Square, to: Square) -> Option<Obstacle> {
        let (beside, enemy) = (from.on_file(to.file()), !self.turn());
        let is_passable = self.with_turn(enemy).double_step_rank().has(to);
        (is_passable && self.pieces().like(PieceKind::Pawn.of(enemy)).has(beside))
            .then_some(Obstacle::EnPassantLapsed(beside))
    }

    fn danger_to_king(&self, candidate: Move) -> Option<Obstacle> {
        let by = Some(self.forbidders(candidate)).filter(|by| !by.is_empty())?;
        Some(match candidate.piece() {
            PieceKind::King => Obstacle::EntersCheck { square: candidate.to(), by: by.sorted() },
            _ if by.meets(self.checkers()) => Obstacle::StaysInCheck((by & self.checkers()).sorted()),
            _ => Obstacle::Pinned { front: candidate.from(), by: by.sorted() },
        })
    }
}
