//! The material that changes hands along a line, as a sentence counts it.

use crate::analysis::NamedMove;
use crate::board::{Color, PieceKind};
use crate::tactics::spoils::Spoils;

/// Seen from the side that starts the line. Even trades are left out, and like pieces stand together.
#[derive(Clone, PartialEq)]
pub(crate) struct Haul {
    pub side: Color,
    pub won: Vec<PieceKind>,
    pub lost: Vec<PieceKind>,
    /// What its pawns become.
    pub promoted: Vec<PieceKind>,
    /// What the other side's pawns become.
    pub conceded: Vec<PieceKind>,
}

impl Haul {
    pub(super) fn new(side: Color, spoils: &Spoils) -> Haul {
        let [won, lost] = spoils.taken.each_ref().map(|taken| taken.iter().map(|&(_, kind)| kind).collect());
        let [promoted, conceded] = spoils.made.clone();
        Haul { side, won, lost, promoted, conceded }
    }

    pub(super) fn of_line(side: Color, line: &[NamedMove]) -> Haul {
        Haul::new(side, &Spoils::after(None, line))
    }
}
