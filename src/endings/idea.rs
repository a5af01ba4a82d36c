//! Why an ending has its result, and what a move does for it. An idea is named only where the table bears it out.

use super::pawn_rules::PawnEnding;
use super::prober::Prober;
use super::tables::Stopped;
use super::value::{Value, Wdl};
use crate::board::{Color, PieceKind, Square, SquareSet};
use crate::rules::{Core, Draw, Move, Position, Status, with_core};

/// What decides a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ground {
    /// The king on this square cannot catch the pawn.
    OutsideSquare(Square),
    /// The pawn's king stands on this one.
    KeySquare(Square),
    /// The side that has just moved has it.
    Opposition,
    /// The bare king holds the corner against a rook's pawn, and against a bishop of the wrong colour if there is one.
    Corner { has_bishop: bool },
}

/// What a move does that keeps a win or a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Point {
    TakesOpposition,
    TakesKeySquare(Square),
    /// The pawn runs from the king on this square.
    Outruns(Square),
    EntersSquare,
    HoldsCorner {
        has_bishop: bool,
    },
    /// It takes this piece, and too little is left to mate.
    TakesLast(PieceKind),
    /// A queen would stalemate.
    PromotesToRook,
    ShutsIn,
    BringsKingUp,
    Waits,
}

impl Prober<'_> {
    /// The position has this value, and a legal move.
    pub(super) fn ground(&mut self, position: &Position, value: Value) -> Result<Option<Ground>, Stopped> {
        let rule = PawnEnding::of(position).and_then(|ending| match value {
            Value::Draw => ending.holds_corner().then_some(Ground::Corner { has_bishop: ending.bishop.is_some() }),
            _ if ending.is_outside_square() => Some(Ground::OutsideSquare(ending.bare_king)),
            _ => ending.is_on_key_square().then_some(Ground::KeySquare(ending.king)),
        });
        let is_opposed = rule.is_none() && are_kings_opposed(position) && self.is_zugzwang(position, value)?;
        Ok(rule.or(is_opposed.then_some(Ground::Opposition)))
    }

    /// The move has this value. `others_fail` if some other move has a worse result.
    pub(super) fn point(
        &mut self,
        before: &Position,
        (play, value): (Move, Value),
        others_fail: bool,
    ) -> Result<Option<Point>, Stopped> {
        let after = before.after(play);
        if value.wdl() == Wdl::Loss || !matches!(after.status(), Status::Safe | Status::Check) {
            return Ok(None);
        }
        if let Some(victim) = play.victim() {
            return Ok((after.draw() == Some(Draw::Material)).then_some(Point::TakesLast(victim)));
        }
        if let Some(kind) = play.promotion() {
            let would_stalemate = before.after(play.promoting_to(PieceKind::Queen)).status() == Status::Stalemate;
            return Ok((kind == PieceKind::Rook && would_stalemate).then_some(Point::PromotesToRook));
        }
        match with_core!(before, |core| core.pieces().kind(PieceKind::Pawn).is_empty()) {
            true if value == Value::Draw => Ok(None),
            true => self.point_against_bare_king(before, (play, value)),
            false => self.point_with_pawns(before, play, others_fail),
        }
    }

    fn point_with_pawns(&mut self, before: &Position, play: Move, others_fail: bool) -> Result<Option<Point>, Stopped> {
        let (after, is_king) = (before.after(play), play.piece() == PieceKind::King);
        let value = self.value(&after)?;
        let defended = PawnEnding::of(&after).filter(|ending| ending.side != before.turn());
        let would_be_outside = PawnEnding::of(&before.after(None)).is_some_and(|ending| ending.is_outside_square());
        Ok(match self.ground(&after, value)? {
            Some(Ground::OutsideSquare(king)) if !is_king => Some(Point::Outruns(king)),
            Some(Ground::KeySquare(square)) if is_king => Some(Point::TakesKeySquare(square)),
            Some(Ground::Opposition) => Some(if is_king { Point::TakesOpposition } else { Point::Waits }),
            Some(Ground::Corner { has_bishop }) if defended.is_some() => Some(Point::HoldsCorner { has_bishop }),
            _ => match defended {
                Some(_) if would_be_outside => Some(Point::EntersSquare),
                Some(ending) if others_fail && bars_key_squares(&ending) => Some(Point::TakesOpposition),
                _ => None,
            },
        })
    }

    fn point_against_bare_king(
        &mut self,
        before: &Position,
        (play, value): (Move, Value),
    ) -> Result<Option<Point>, Stopped> {
        let (side, after) = (before.turn(), before.after(play));
        let is_bare = with_core!(before, |core| !core.pieces().side(!side).has_many());
        let Some(king) = before.board().king(!side).filter(|_| is_bare) else { return Ok(None) };
        if play.piece() == PieceKind::King {
            let distance =
                |to: Square| (to.distance(king), to.file().abs_diff(king.file()) + to.rank().abs_diff(king.rank()));
            return Ok((distance(play.to()) < distance(play.from())).then_some(Point::BringsKingUp));
        }
        let [had, has] = [before, &after].map(|position| with_core!(position, |core| room(core, king, side)));
        // A square or two less is no wall.
        if 4 * has <= 3 * had {
            return Ok(Some(Point::ShutsIn));
        }
        Ok((has == had && !after.is_check() && self.value_of(before, None)? >= value).then_some(Point::Waits))
    }

    /// Whether the mover would have a better result if it could pass, in an ending of kings and pawns.
    fn is_zugzwang(&mut self, position: &Position, value: Value) -> Result<bool, Stopped> {
        let has_officer =
            with_core!(position, |core| Color::BOTH.iter().any(|&it| !core.pieces().officers(it).is_empty()));
        Ok(!has_officer && !position.is_check() && self.value_of(position, None)?.wdl() > value.wdl())
    }
}

/// Directly, diagonally or from a distance: an odd number of files and of ranks lie between them, or none.
fn are_kings_opposed(position: &Position) -> bool {
    let [Some(white), Some(black)] = Color::BOTH.map(|side| position.board().king(side)) else { return false };
    let (files, ranks) = (white.file().abs_diff(black.file()), white.rank().abs_diff(black.rank()));
    files % 2 == 0 && ranks % 2 == 0 && (files == 0 || ranks == 0 || files == ranks)
}

/// The bare king faces the other across one square, which is a key square.
fn bars_key_squares(ending: &PawnEnding) -> bool {
    let PawnEnding { king, bare_king, side, .. } = *ending;
    ending.bishop.is_none()
        && bare_king == king.shifted(0, 2 * side.forward())
        && ending.is_key_square(king.shifted(0, side.forward()))
}

/// How many squares a bare king could walk to, if the other side stood still.
pub(crate) fn room<S: SquareSet>(position: &Core<S>, king: Square, by: Color) -> usize {
    let pieces = position.pieces();
    let without_king = pieces.occupied() & !S::of(king);
    let (mut reached, mut frontier) = (S::of(king), S::of(king));
    while let Some(square) = frontier.pop() {
        for next in (pieces.attacks(square, PieceKind::King.of(!by)) & pieces.area() & !reached).iter() {
            if pieces.attackers_among(without_king, next, by).is_empty() {
                (reached, frontier) = (reached | S::of(next), frontier | S::of(next));
            }
        }
    }
    reached.len()
}
