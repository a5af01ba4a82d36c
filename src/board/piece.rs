//! The two colours and the six kinds of piece.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::Serialize;

/// One of the two sides. `!color` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    /// Its pawns move towards the highest rank.
    White,
    /// Its pawns move towards rank 1.
    Black,
}

impl Color {
    pub(crate) const BOTH: [Color; 2] = [Color::White, Color::Black];

    /// The change of rank when one of this side's pawns steps.
    pub(crate) const fn forward(self) -> i16 {
        match self {
            Color::White => 1,
            Color::Black => -1,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Color::White => "white",
            Color::Black => "black",
        }
    }

    /// The side as a player: `White`.
    pub(crate) fn player(self) -> &'static str {
        match self {
            Color::White => "White",
            Color::Black => "Black",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Color> {
        Color::BOTH.into_iter().find(|color| word.eq_ignore_ascii_case(color.name()))
    }
}

impl Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ByColor<T>([T; 2]);

impl<T> ByColor<T> {
    pub const fn new(white: T, black: T) -> ByColor<T> {
        ByColor([white, black])
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        &self.0[color as usize]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color as usize]
    }
}

/// What a piece is, whatever its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceKind {
    /// Worth 1.
    Pawn,
    /// Worth 3.
    Knight,
    /// Worth 3.
    Bishop,
    /// Worth 5.
    Rook,
    /// Worth 9.
    Queen,
    /// Never captured, and outweighs all.
    King,
}

impl PieceKind {
    /// In the order in which the prompt lists them.
    pub(crate) const ALL: [PieceKind; 6] =
        [Self::Pawn, Self::Rook, Self::Knight, Self::Bishop, Self::Queen, Self::King];

    pub(crate) fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }

    pub(crate) fn named(word: &str) -> Option<PieceKind> {
        Self::ALL.into_iter().find(|kind| word.eq_ignore_ascii_case(kind.name()))
    }

    pub(crate) const fn value(self) -> i32 {
        const VALUES: [i32; 6] = [1, 3, 3, 5, 9, 1000];
        VALUES[self as usize]
    }

    /// How many of these a side has when a game starts.
    pub(crate) fn starting_count(self) -> usize {
        [8, 2, 2, 2, 1, 1][self as usize]
    }

    pub(crate) fn slides(self) -> bool {
        matches!(self, Self::Bishop | Self::Rook | Self::Queen)
    }

    pub(crate) const fn of(self, color: Color) -> Piece {
        Piece { color, kind: self }
    }
}

impl fmt::Display for PieceKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A piece of one side. It displays as `white rook`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(2))]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub kind: PieceKind,
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.color, self.kind)
    }
}
