//! What the material that is left means: the phase of the game, leads that do not win, and how to mate a bare king.

use super::army::Army;
use super::geometry::{corners, promotion_square, taxicab_distance};
use super::tally::Tally;
use super::weights::Feature;
use crate::board::PieceKind::{Bishop, Knight, Queen, Rook};
use crate::board::{Color, Pieces, Square, SquareSet};

/// The phase and the winning chances count from 0 to this.
pub(crate) const WHOLE: i32 = 64;

/// From 0 with only kings and pawns, to `WHOLE` with the officers that a game on a board this wide would start with.
#[inline(always)]
pub(super) fn phase<S: SquareSet>(pieces: &Pieces<S>, [us, them]: [&Army<S>; 2]) -> i32 {
    let at_start = 31 * i32::from(pieces.size().width()) / 4;
    (WHOLE * (us.force + them.force) / at_start).min(WHOLE)
}

/// How much of its lead the side that is ahead can expect to keep.
#[inline(always)]
pub(super) fn winning_chances<S: SquareSet>(pieces: &Pieces<S>, us: &Army<S>, them: &Army<S>) -> i32 {
    let (lead, bishops) = (us.force - them.force, pieces.kind(Bishop));
    let has_only = |kind| !us.officers.meets(!pieces.kind(kind));
    let has_one_colour = has_only(Bishop) && !us.officers.has_both_colours();
    let Some(pawn) = us.pawns.first() else {
        return match lead {
            _ if has_one_colour || (has_only(Knight) && us.force <= 2 * Knight.value()) => WHOLE / 32,
            ..=3 => WHOLE / 6,
            _ => WHOLE,
        };
    };
    let officers = us.officers | them.officers;
    if has_one_colour && holds_the_corner(pieces, us, them, pawn) {
        WHOLE / 16
    } else if !us.pawns.has_many() && lead <= 0 && stands_in_front(them.king, us.color, pawn) {
        if officers.is_empty() { lone_pawn_chances(us, pawn) } else { WHOLE / 3 }
    } else if lead == 0 && us.force == Bishop.value() && officers == bishops && bishops.has_both_colours() {
        WHOLE / 2
    } else {
        WHOLE
    }
}

/// All the pawns are on one edge, their corner is the enemy king's, and no bishop can drive it out.
fn holds_the_corner<S: SquareSet>(pieces: &Pieces<S>, us: &Army<S>, them: &Army<S>, pawn: Square) -> bool {
    let corner = promotion_square(pieces.size(), us.color, pawn);
    (pawn.file() == 0 || pawn.file() == pieces.size().width() - 1)
        && !us.pawns.meets(!S::file(pawn.file()))
        && them.king.distance(corner) <= 1
        && us.officers.iter().all(|bishop| bishop.is_dark() != corner.is_dark())
}

fn ranks_ahead(king: Square, color: Color, pawn: Square) -> i16 {
    (king.rank() as i16 - pawn.rank() as i16) * color.forward()
}

fn stands_in_front(king: Square, color: Color, pawn: Square) -> bool {
    king.file().abs_diff(pawn.file()) <= 1 && ranks_ahead(king, color, pawn) > 0
}

/// With the enemy king in its way, a pawn needs its own king in front of it too, and best on a key square.
fn lone_pawn_chances<S: SquareSet>(us: &Army<S>, pawn: Square) -> i32 {
    match ranks_ahead(us.king, us.color, pawn) {
        _ if !stands_in_front(us.king, us.color, pawn) => WHOLE / 8,
        1 => WHOLE / 2,
        _ => WHOLE,
    }
}

/// Leads the search towards a mate that is too far off for it to see.
#[inline(always)]
pub(super) fn add_drive<S: SquareSet>(pieces: &Pieces<S>, us: &Army<S>, them: &Army<S>, tally: &mut impl Tally) {
    if !them.pawns.is_empty() || us.force - them.force < Queen.value() - Rook.value() {
        return;
    }
    let corners = corners(pieces.size());
    let across = taxicab_distance(corners[0], corners[3]);
    let nearness = |square: Square| 16 * (across - taxicab_distance(square, them.king)) / across;
    // Even the centre is half way to a corner.
    let cornered = |square: Square| (2 * nearness(square)).saturating_sub(16);
    tally.add(Feature::Drive, 1, nearness(us.king));

    let bishops = us.officers & pieces.kind(Bishop);
    match bishops.first() {
        Some(bishop) if us.force == Bishop.value() + Knight.value() && bishops != us.officers => {
            let right = corners.into_iter().filter(|corner| corner.is_dark() == bishop.is_dark());
            tally.add(Feature::RightCorner, 0, right.map(cornered).max().unwrap_or(0));
        }
        _ => tally.add(Feature::Drive, 0, corners.into_iter().map(cornered).max().unwrap_or(0)),
    }
}
