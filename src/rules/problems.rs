//! The reasons why no game could reach a position.

use serde::Serialize;

use super::Core;
use super::state::Origin;
use crate::board::{Color, Direction, PieceKind, Size, Square, SquareSet};

/// One reason why no game could reach a position. It never stops the analysis.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// What is wrong.
    pub kind: ProblemKind,
    /// Where, sorted. Each kind says which squares these are.
    pub squares: Vec<Square>,
}

/// What is wrong with a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ProblemKind {
    /// A side has no king. No squares.
    MissingKing,
    /// The side that is not to move is in check. The squares are its checkers.
    OppositeCheck,
    /// No move can have given the mover's check. The squares are its checkers.
    ImpossibleCheck,
    /// The pawns that stand on the first or the last rank.
    BackRankPawn,
    /// On 8×8, more than a side's eight pawns account for. The squares are its pawns and the kinds in surplus.
    ExcessMaterial,
    /// Castling rights that were dropped. The squares are where their rooks should be.
    BadCastling,
    /// The en passant square, which was dropped.
    BadEnPassant,
}

impl<S: SquareSet> Core<S> {
    pub fn problems(&self) -> Vec<Problem> {
        let (pieces, size) = (self.pieces(), self.size());
        let mut problems = Vec::new();
        let has_both_kings = pieces.kind(PieceKind::King).has_many();
        if !has_both_kings {
            problems.push(Problem { kind: ProblemKind::MissingKing, squares: Vec::new() });
        }
        let mut report = |kind, squares: Vec<Square>| {
            if !squares.is_empty() {
                problems.push(Problem { kind, squares });
            }
        };
        report(ProblemKind::OppositeCheck, self.opposite_checkers().sorted());
        if has_both_kings && self.is_checked() && self.is_check_impossible() {
            report(ProblemKind::ImpossibleCheck, self.checkers().sorted());
        }
        let back_ranks = S::rank(0) | S::rank(size.height() - 1);
        report(ProblemKind::BackRankPawn, (pieces.kind(PieceKind::Pawn) & back_ranks).sorted());
        if size == Size::STANDARD {
            for color in Color::BOTH {
                report(ProblemKind::ExcessMaterial, self.excess_material(color).sorted());
            }
        }
        if let Origin::SetUp { dropped, .. } = self.origin() {
            let mut rooks = Vec::new();
            for color in Color::BOTH {
                rooks.extend(dropped.castling.files(color).map(|file| Square::new(file, size.rank_of(color, 0))));
            }
            rooks.sort_unstable();
            rooks.dedup();
            report(ProblemKind::BadCastling, rooks);
            report(ProblemKind::BadEnPassant, dropped.en_passant.into_iter().collect());
        }
        problems
    }

    fn is_check_impossible(&self) -> bool {
        let Some(king) = self.king() else { return false };
        let is_impossible = match self.pieces().on(self.checkers()).collect::<Vec<_>>()[..] {
            [] | [_] => false,
            [(one, first), (other, second)] => {
                let neither_slides = !first.kind.slides() && !second.kind.slides();
                neither_slides || Direction::line_between(one, king) == Direction::line_between(king, other)
            }
            _ => true,
        };
        is_impossible || self.check_predates_double_step(king)
    }

    /// An en passant square tells the last move, so that move must have given every check.
    fn check_predates_double_step(&self, king: Square) -> bool {
        let Some(passed) = self.passed_square() else { return false };
        let [start, end] = [1, -1].map(|steps| S::of(passed.shifted(0, steps * self.turn().forward())));
        let occupied_before = self.pieces().occupied() ^ start ^ end;
        self.pieces().attackers_among(occupied_before, king, !self.turn()).meets(self.checkers())
    }

    /// A side's pawns and the kinds that it has in surplus, if those come to more than eight pawns.
    fn excess_material(&self, color: Color) -> S {
        let (mut suspects, mut pawns_needed) = (S::EMPTY, 0);
        for kind in PieceKind::ALL {
            let squares = self.pieces().like(kind.of(color));
            let once_pawns = match kind {
                PieceKind::Pawn => squares.len(),
                PieceKind::Bishop => {
                    let dark = squares.iter().filter(|square| square.is_dark()).count();
                    dark.saturating_sub(1) + (squares.len() - dark).saturating_sub(1)
                }
                _ => squares.len().saturating_sub(kind.starting_count()),
            };
            if once_pawns > 0 {
                suspects |= squares;
                pawns_needed += once_pawns;
            }
        }
        if pawns_needed > PieceKind::Pawn.starting_count() { suspects } else { S::EMPTY }
    }
}
