//! Pawn structure, passed pawns, and the race of pawns that no king can catch.

use super::army::{Army, pawn_attacks};
use super::geometry::promotion_square;
use super::tally::Tally;
use super::weights::Feature;
use crate::board::PieceKind::{King, Pawn};
use crate::board::{Color, Pieces, Square, SquareSet};
use crate::rules::{Core, RANKS_FOR_DOUBLE_STEP};

/// A king that is further off than this is simply far away.
const FAR: u16 = 6;

/// The pawns that no pawn stands in front of, and no enemy pawn can take on their way.
#[inline(always)]
pub(crate) fn passed_pawns<S: SquareSet>(pieces: &Pieces<S>, color: Color) -> S {
    let guarded = pawn_attacks(pieces, !color);
    let stopped = guarded | (guarded | pieces.kind(Pawn)).ahead(-color.forward());
    pieces.like(Pawn.of(color)) & !stopped & !S::rank(pieces.size().rank_of(!color, 0))
}

#[inline(always)]
pub(super) fn add_structure<S: SquareSet>(us: &Army<S>, them: &Army<S>, tally: &mut impl Tally) {
    let (pawns, guarded, forward) = (us.pawns, us.attacks_by(Pawn), us.color.forward());
    let guardable = guarded | guarded.ahead(forward);
    let isolated = pawns & !guardable & !guarded.ahead(-forward);
    let backward = pawns & !isolated & (them.attacks_by(Pawn) & !guardable).shifted(0, -forward);
    tally.add(Feature::Doubled, 0, (pawns & pawns.ahead(forward)).len());
    tally.add(Feature::Isolated, 0, isolated.len());
    tally.add(Feature::Backward, 0, backward.len());
    tally.add(Feature::Guarded, 0, (pawns & guarded).len());
    tally.add(Feature::SideBySide, 0, (pawns & guarded.shifted(0, -forward)).len());
    if (us.officers | them.officers).is_empty() {
        tally.add(Feature::PawnEnding, 0, pawns.len());
    }
    // With more pieces about, a king has no time to go after pawns.
    if !them.officers.has_many() {
        let weak = them.pawns & !them.attacks_by(Pawn);
        let nearest = weak.iter().map(|pawn| us.king.distance(pawn)).fold(FAR, u16::min);
        tally.add(Feature::KingToWeakPawn, 0, nearest.into());
    }
}

/// Returns in how many plies the quickest unstoppable pawn promotes, if there is one.
#[inline(always)]
pub(super) fn add_passed<S: SquareSet>(
    position: &Core<S>,
    us: &Army<S>,
    them: &Army<S>,
    tally: &mut impl Tally,
) -> Option<u16> {
    let (pieces, forward) = (position.pieces(), us.color.forward());
    let mut quickest = None;
    for pawn in passed_pawns(pieces, us.color).iter() {
        let steps = pawn.rank().abs_diff(pieces.size().rank_of(!us.color, 0));
        let (index, next) = (usize::from(steps.min(6) - 1), S::step(pawn, 0, forward));
        let path = S::of(pawn).ahead(forward) & pieces.area();
        tally.add(Feature::Passed, index, 1);
        tally.add_if(Feature::PassedBlocked, index, pieces.occupied().has(next));
        tally.add_if(Feature::PassedFree, index, !path.meets(them.attacks | pieces.side(them.color)));
        tally.add_if(Feature::PassedLinked, index, us.attacks_by(Pawn).meets(S::of(pawn) | S::of(next)));
        tally.add(Feature::PassedOwnKing, index, us.king.distance(next).min(FAR).into());
        tally.add(Feature::PassedEnemyKing, index, them.king.distance(next).min(FAR).into());
        if them.officers.is_empty()
            && let Some(plies) = plies_to_promote(position, us, them, pawn, path)
        {
            quickest = Some(plies.min(quickest.unwrap_or(plies)));
        }
    }
    quickest
}

/// For a passed pawn whose path its king guards, or that the enemy king cannot catch by the rule of the square.
fn plies_to_promote<S: SquareSet>(
    position: &Core<S>,
    us: &Army<S>,
    them: &Army<S>,
    pawn: Square,
    path: S,
) -> Option<u16> {
    let size = position.size();
    let goal = promotion_square(size, us.color, pawn);
    let steps_twice = size.height() >= RANKS_FOR_DOUBLE_STEP && pawn.rank() == size.rank_of(us.color, 1);
    let in_the_way = (path & position.pieces().side(us.color)).len() as u16;
    let moves = pawn.distance(goal) - u16::from(steps_twice) + in_the_way;
    let waits = u16::from(position.turn() != us.color);
    let is_escorted = !(path | S::of(pawn)).meets(!us.attacks_by(King));
    (is_escorted || them.king.distance(goal) > moves + waits).then(|| 2 * moves - 1 + waits)
}

/// A pawn wins the race if the other does not promote on the very next ply.
pub(super) fn add_race(ours: Option<u16>, theirs: Option<u16>, tally: &mut impl Tally) {
    tally.add_if(Feature::Unstoppable, 0, ours.is_some_and(|ours| theirs.is_none_or(|theirs| ours + 1 < theirs)));
}
