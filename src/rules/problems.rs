//! The reasons why no game could reach a position.

use serde::Serialize;

use super::Position;
use crate::board::{ByColor, Color, Direction, Piece, PieceKind, Size, Square, checking_pieces};

/// One reason why no game could reach a position. It never stops the analysis.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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

impl Position {
    pub(crate) fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let has_both_kings = Color::BOTH.iter().all(|&color| self.board().king(color).is_some());
        if !has_both_kings {
            problems.push(Problem { kind: ProblemKind::MissingKing, squares: Vec::new() });
        }
        let mut report = |kind, mut squares: Vec<Square>| {
            if !squares.is_empty() {
                squares.sort_unstable();
                squares.dedup();
                problems.push(Problem { kind, squares });
            }
        };
        if self.is_illegal() {
            report(ProblemKind::OppositeCheck, self.board().checkers_of(!self.turn()));
        }
        if has_both_kings && self.is_checked(self.turn()) {
            report(ProblemKind::ImpossibleCheck, self.impossible_checkers());
        }
        report(ProblemKind::BackRankPawn, self.back_rank_pawns());
        if self.size() == Size::STANDARD {
            let census = self.census();
            for color in Color::BOTH {
                report(ProblemKind::ExcessMaterial, self.excess_material(color, census[color]));
            }
        }
        let dropped = self.dropped_rights();
        let claimed_rooks = |color| {
            let files = (0..8).filter(move |file| dropped.castling[color] >> file & 1 == 1);
            files.map(move |file| Square::new(file, self.size().rank_of(color, 0)))
        };
        report(ProblemKind::BadCastling, claimed_rooks(Color::White).chain(claimed_rooks(Color::Black)).collect());
        report(ProblemKind::BadEnPassant, dropped.en_passant.into_iter().collect());
        problems
    }

    fn impossible_checkers(&self) -> Vec<Square> {
        let Some(king) = self.board().king(self.turn()) else { return Vec::new() };
        let checkers = checking_pieces(self.board(), self.turn());
        let impossible = match checkers[..] {
            [] | [_] => false,
            [(one, first), (other, second)] => {
                let neither_slides = !first.kind.slides() && !second.kind.slides();
                neither_slides || Direction::line_between(one, king) == Direction::line_between(king, other)
            }
            _ => true,
        };
        if impossible || self.check_predates_double_step() { squares_of(checkers) } else { Vec::new() }
    }

    /// An en passant square tells the last move, so that move must have given every check.
    fn check_predates_double_step(&self) -> bool {
        let Some(passed) = self.passed_square() else { return false };
        let stepper = !self.turn();
        let mut before = self.board().clone();
        before.remove(passed.shifted(0, stepper.forward()));
        before.put(passed.shifted(0, -stepper.forward()), PieceKind::Pawn.of(stepper));
        let old_checkers = checking_pieces(&before, self.turn());
        checking_pieces(self.board(), self.turn()).iter().any(|checker| old_checkers.contains(checker))
    }

    fn back_rank_pawns(&self) -> Vec<Square> {
        let [white, black] = Color::BOTH.map(|color| self.board().squares_of(PieceKind::Pawn.of(color)));
        white.chain(black).filter(|pawn| pawn.rank() == 0 || pawn.rank() == self.size().height() - 1).collect()
    }

    fn census(&self) -> ByColor<Census> {
        let mut census = ByColor::<Census>::default();
        self.board().pieces().for_each(|(square, piece)| {
            census[piece.color].0[piece.kind as usize][usize::from(square.is_dark())] += 1;
        });
        census
    }

    fn excess_material(&self, color: Color, census: Census) -> Vec<Square> {
        let pawns_needed: usize = PieceKind::ALL.iter().map(|&kind| census.pawns_behind(kind)).sum();
        if pawns_needed <= PieceKind::Pawn.starting_count() {
            return Vec::new();
        }
        squares_of(self.board().pieces_of(color).filter(|(_, piece)| census.pawns_behind(piece.kind) > 0))
    }
}

/// How many pieces of each kind a side has on light and on dark squares.
#[derive(Clone, Copy, Default)]
struct Census([[usize; 2]; 6]);

impl Census {
    /// How many pieces of this kind are pawns, or must once have been.
    fn pawns_behind(self, kind: PieceKind) -> usize {
        let [light, dark] = self.0[kind as usize];
        match kind {
            PieceKind::Pawn => light + dark,
            PieceKind::Bishop => light.saturating_sub(1) + dark.saturating_sub(1),
            _ => (light + dark).saturating_sub(kind.starting_count()),
        }
    }
}

fn squares_of(pieces: impl IntoIterator<Item = (Square, Piece)>) -> Vec<Square> {
    pieces.into_iter().map(|(square, _)| square).collect()
}
