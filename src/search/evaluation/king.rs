//! King safety: a king's own shelter, and the attack on the other.

use super::army::Army;
use super::tally::Tally;
use super::weights::Feature;
use crate::board::PieceKind::{Bishop, King, Knight, Queen, Rook};
use crate::board::{Pieces, SquareSet};
use crate::rules::Core;

#[inline(always)]
pub(super) fn add_shelter<S: SquareSet>(position: &Core<S>, us: &Army<S>, them: &Army<S>, tally: &mut impl Tally) {
    if them.officers.is_empty() {
        return;
    }
    let (forward, area) = (us.color.forward(), position.pieces().area());
    let row = (us.attacks_by(King) | S::of(us.king)) & S::rank(us.king.rank());
    let first = row.shifted(0, forward) & area;
    let second = first.shifted(0, forward);
    tally.add(Feature::Shield, 0, (us.pawns & (row | first)).len());
    tally.add(Feature::Shield, 1, (us.pawns & second).len());
    let half_open = row & !us.pawns & !us.pawns.ahead(-forward);
    tally.add(Feature::OpenToKing, 0, half_open.len());
    tally.add(Feature::OpenToKing, 1, (half_open & !them.pawns.ahead(-forward)).len());
    tally.add(Feature::Storm, 0, (them.pawns & (first | second | second.shifted(0, forward))).len());
    tally.add_if(Feature::MayCastle, 0, position.may_still_castle(us.color));
}

#[inline(always)]
pub(super) fn add_attack<S: SquareSet>(pieces: &Pieces<S>, us: &Army<S>, them: &Army<S>, tally: &mut impl Tally) {
    if us.officers.is_empty() {
        return;
    }
    let ring = them.attacks_by(King);
    let weak = ring & us.attacks & !them.attacks_twice;
    if us.king_attackers > 0 {
        let (attackers, has_queen) = (us.king_attackers.min(4), us.officers.meets(pieces.kind(Queen)));
        tally.add(Feature::Attackers, 4 * usize::from(has_queen) + attackers - 1, 1);
        tally.add(Feature::WeakSquares, 0, attackers * weak.len());
    }

    let contact = weak & us.attacks_twice & !pieces.side(us.color);
    let safe = !them.attacks & !pieces.side(us.color) | contact;
    let [jumps, diagonal, straight] = [Knight, Bishop, Rook].map(|kind| pieces.attacks(them.king, kind.of(them.color)));
    let mut can_check = false;
    for (kind, posts) in [(Knight, jumps), (Bishop, diagonal), (Rook, straight), (Queen, diagonal | straight)] {
        let checks = (posts & safe).meets(us.attacks_by(kind));
        tally.add_if(Feature::SafeCheck, kind as usize - 1, checks);
        can_check |= checks;
    }
    tally.add_if(Feature::ContactCheck, 0, contact.meets(us.attacks_by(Queen)));
    let flights = ring & !us.attacks & !pieces.side(them.color);
    tally.add_if(Feature::Cornered, (!flights.is_empty()).into(), can_check & !flights.has_many());
}
