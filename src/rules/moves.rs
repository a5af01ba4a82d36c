//! A move, and a list of them.

use std::cmp::Reverse;
use std::ops::Deref;

use smallvec::SmallVec;

use super::Wing;
use crate::board::{PieceKind, Square};

pub(crate) const PROMOTIONS: [PieceKind; 4] = [PieceKind::Queen, PieceKind::Rook, PieceKind::Bishop, PieceKind::Knight];

/// A move of one position. It displays in UCI, and [`Position::san`](crate::Position::san) gives its SAN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct Move {
    /// A file and a rank of a position fit in a byte each.
    from: [u8; 2],
    to: [u8; 2],
    piece: PieceKind,
    victim: Option<PieceKind>,
    kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoveKind {
    Normal,
    Promotion(PieceKind),
    EnPassant,
    Castling { wing: Wing, rook_file: u8 },
}

impl Move {
    pub(crate) fn new(piece: PieceKind, from: Square, to: Square, victim: Option<PieceKind>, kind: MoveKind) -> Move {
        let packed = |square: Square| [square.file() as u8, square.rank() as u8];
        Move { from: packed(from), to: packed(to), piece, victim, kind }
    }

    /// The square that the piece leaves.
    pub fn from(self) -> Square {
        Square::new(self.from[0].into(), self.from[1].into())
    }

    /// The square that it lands on; in castling, where the king lands.
    pub fn to(self) -> Square {
        Square::new(self.to[0].into(), self.to[1].into())
    }

    /// What moves; in castling, the king.
    pub fn piece(self) -> PieceKind {
        self.piece
    }

    /// What it takes, if it is a capture.
    pub fn victim(self) -> Option<PieceKind> {
        self.victim
    }

    /// What the pawn becomes, if it promotes.
    pub fn promotion(self) -> Option<PieceKind> {
        if let MoveKind::Promotion(kind) = self.kind { Some(kind) } else { None }
    }

    /// Whether it castles.
    pub fn is_castling(self) -> bool {
        matches!(self.kind, MoveKind::Castling { .. })
    }

    /// Whether it takes en passant.
    pub fn is_en_passant(self) -> bool {
        self.kind == MoveKind::EnPassant
    }

    pub(crate) fn kind(self) -> MoveKind {
        self.kind
    }

    pub(crate) fn promoting_to(self, kind: PieceKind) -> Move {
        Move { kind: MoveKind::Promotion(kind), ..self }
    }

    /// What stands on `to` afterwards.
    pub(crate) fn arriving(self) -> PieceKind {
        self.promotion().unwrap_or(self.piece)
    }

    /// Where the rook starts and lands, if this is castling.
    pub(crate) fn rook_step(self) -> Option<(Square, Square)> {
        let MoveKind::Castling { wing, rook_file } = self.kind else { return None };
        Some((self.from().on_file(rook_file.into()), self.from().on_file(wing.rook_landing())))
    }

    /// Where the piece that it takes would stand.
    pub(crate) fn victim_square(self) -> Square {
        if self.is_en_passant() { self.from().on_file(self.to().file()) } else { self.to() }
    }

    /// The material that it wins by itself: its victim, and what a promotion adds.
    pub(crate) fn winnings(self) -> i32 {
        self.victim.map_or(0, PieceKind::value) + self.arriving().value() - self.piece.value()
    }

    /// The order in which reports list moves: by piece as one reads a diagram, and then by target.
    /// A pawn's captures come before its steps, and castling comes last.
    pub(crate) fn listing_order(self) -> impl Ord {
        let (from, to) = (self.from(), self.to());
        let group = match self.kind {
            MoveKind::Castling { wing, .. } => 1 + wing as u16,
            _ if self.piece == PieceKind::Pawn && self.victim.is_none() => from.distance(to),
            _ => 0,
        };
        (Reverse(from.rank()), from.file(), group, Reverse(to.rank()), to.file())
    }
}

/// Moves, as a slice. The list is on the stack up to 256 of them, which is more than any game allows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(pub(crate) SmallVec<[Move; 256]>);

impl MoveList {
    pub(crate) fn sort_for_listing(&mut self) {
        self.0.sort_by_key(|play| play.listing_order());
    }
}

impl Deref for MoveList {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = smallvec::IntoIter<[Move; 256]>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
