//! Threats against the enemy's pieces, which a search that stops here would not see.

use super::army::Army;
use super::tally::Tally;
use super::weights::Feature;
use crate::board::PieceKind::{Bishop, Knight, Pawn, Queen, Rook};
use crate::board::SquareSet;
use crate::rules::Core;

#[inline(always)]
pub(super) fn add_threats<S: SquareSet>(position: &Core<S>, us: &Army<S>, them: &Army<S>, tally: &mut impl Tally) {
    let (pieces, loose) = (position.pieces(), us.attacks & !them.attacks);
    tally.add(Feature::Hanging, 0, (loose & them.pawns).len());
    if them.officers.is_empty() {
        return;
    }

    let queens = them.officers & pieces.kind(Queen);
    let by_pawn = them.officers & us.attacks_by(Pawn);
    let by_minor = (queens | them.officers & pieces.kind(Rook)) & (us.attacks_by(Knight) | us.attacks_by(Bishop));
    let (by_rook, hanging) = (queens & us.attacks_by(Rook), them.officers & loose);
    let threatened = by_pawn | by_minor | by_rook | hanging;
    if !threatened.is_empty() {
        for (index, targets) in [by_pawn, by_minor, by_rook].into_iter().enumerate() {
            tally.add_if(Feature::ByLesser, index, !targets.is_empty());
        }
        tally.add_if(Feature::Hanging, 1, !hanging.is_empty());
        tally.add_if(Feature::DoubleThreat, 0, threatened.has_many());
    }

    let forward = us.color.forward();
    let safe = pieces.area() & !pieces.occupied() & !them.attacks_by(Pawn) & (us.attacks | !them.attacks);
    let pushed = us.pawns.shifted(0, forward) & safe;
    tally.add_if(Feature::PawnPush, 0, pushed.diagonally_ahead(forward).meets(them.officers));

    let is_mover = them.color == position.turn();
    let pinned =
        them.officers & if is_mover { position.pinned() } else { pieces.attackers_and_shields(them.king, us.color).1 };
    tally.add_if(Feature::Pinned, 0, !pinned.is_empty());
    tally.add_if(Feature::Pinned, 1, pinned.meets(us.attacks_by(Pawn) | us.attacks_twice));
}
