//! A move.

use std::cmp::Reverse;

use super::Wing;
use crate::board::{Cell, Color, PieceKind, Square};

pub(crate) const PROMOTIONS: [PieceKind; 4] = [PieceKind::Queen, PieceKind::Rook, PieceKind::Bishop, PieceKind::Knight];

/// A move of one position. It displays in UCI, and [`Position::san`](crate::Position::san) gives its SAN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct Move {
    to: [u8; 2],
    from: [u8; 2],
    victim: Cell,
    piece: PieceKind,
    kind: MoveKind,
    /// In castling, the file on which the rook starts.
    rook_file: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum MoveKind {
    Normal,
    Promotion(PieceKind),
    EnPassant,
    Castling,
}

impl Move {
    /// `victim` is what stands on `to`.
    pub(crate) fn new(piece: PieceKind, from: Square, to: Square, victim: Cell) -> Move {
        let (from, to, victim) = (from.compact(), to.compact(), victim.colorless());
        Move { to, from, victim, piece, kind: MoveKind::Normal, rook_file: 0 }
    }

    pub(super) fn en_passant(from: Square, to: Square) -> Move {
        let pawn = Cell::of(PieceKind::Pawn.of(Color::White));
        Move { kind: MoveKind::EnPassant, ..Move::new(PieceKind::Pawn, from, to, pawn) }
    }

    pub(super) fn castling(king: Square, to: Square, rook: Square) -> Move {
        Move {
            kind: MoveKind::Castling,
            rook_file: rook.file() as u8,
            ..Move::new(PieceKind::King, king, to, Cell::EMPTY)
        }
    }

    /// The square that the piece leaves.
    pub fn from(self) -> Square {
        Square::of_compact(self.from)
    }

    /// The square that it lands on; in castling, where the king lands.
    pub fn to(self) -> Square {
        Square::of_compact(self.to)
    }

    /// What moves; in castling, the king.
    pub fn piece(self) -> PieceKind {
        self.piece
    }

    /// What it takes, if it is a capture.
    pub fn victim(self) -> Option<PieceKind> {
        self.victim.kind()
    }

    pub(crate) fn is_capture(self) -> bool {
        self.victim != Cell::EMPTY
    }

    /// What the pawn becomes, if it promotes.
    pub fn promotion(self) -> Option<PieceKind> {
        if let MoveKind::Promotion(kind) = self.kind { Some(kind) } else { None }
    }

    /// Whether it castles.
    pub fn is_castling(self) -> bool {
        self.kind == MoveKind::Castling
    }

    /// Whether it takes en passant.
    pub fn is_en_passant(self) -> bool {
        self.kind == MoveKind::EnPassant
    }

    /// The side of the king on which it castles.
    pub(crate) fn wing(self) -> Option<Wing> {
        self.is_castling()
            .then(|| if u16::from(self.rook_file) > self.from().file() { Wing::King } else { Wing::Queen })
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
        let wing = self.wing()?;
        Some((self.from().on_file(self.rook_file.into()), self.from().on_file(wing.rook_landing())))
    }

    /// Where the piece that it takes would stand.
    pub(crate) fn victim_square(self) -> Square {
        if self.is_en_passant() { self.from().on_file(self.to().file()) } else { self.to() }
    }

    /// The material that it wins by itself: its victim, and what a promotion adds.
    pub(crate) fn winnings(self) -> i32 {
        self.victim().map_or(0, PieceKind::value) + self.arriving().value() - self.piece.value()
    }

    /// The order in which reports list moves: by piece as one reads a diagram, and then by target.
    /// A pawn's captures come before its steps, and castling comes last.
    pub(crate) fn listing_order(self) -> impl Ord + use<> {
        let (from, to) = (self.from(), self.to());
        let group = match self.wing() {
            Some(wing) => 1 + wing as u16,
            _ if self.piece == PieceKind::Pawn && self.victim().is_none() => from.distance(to),
            _ => 0,
        };
        (Reverse(from.rank()), from.file(), group, Reverse(to.rank()), to.file())
    }
}
