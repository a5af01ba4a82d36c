//! Static exchange evaluation (SEE).

use crate::board::{PieceKind, Square, SquareSet};
use crate::rules::{Core, Move};

/// Whether the exchange that a move starts loses material, if each side takes with its least valuable attacker.
/// Unlike the exchanges of `analysis`, this ignores pins.
pub(crate) fn loses_material<S: SquareSet>(position: &Core<S>, play: Move) -> bool {
    let (pieces, square) = (position.pieces(), play.to());
    let (mut balance, mut prey) = (play.winnings(), play.arriving());
    let (mut occupied, mut taker) = (pieces.occupied() ^ S::of(play.from()), !position.turn());
    loop {
        // If the next capture would not change the sign of the balance, no later one does.
        let is_movers_turn = taker == position.turn();
        let after_capture = if is_movers_turn { balance + prey.value() } else { balance - prey.value() };
        if prey == PieceKind::King || (balance < 0) == (after_capture < 0) {
            return balance < 0;
        }
        let Some((from, kind)) = least_attacker(position, pieces.attackers_among(occupied, square, taker)) else {
            return balance < 0;
        };
        occupied ^= S::of(from);
        if kind == PieceKind::King && !pieces.attackers_among(occupied, square, !taker).is_empty() {
            return balance < 0;
        }
        (balance, prey, taker) = (after_capture, kind, !taker);
    }
}

fn least_attacker<S: SquareSet>(position: &Core<S>, attackers: S) -> Option<(Square, PieceKind)> {
    use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
    attackers.first()?;
    [Pawn, Knight, Bishop, Rook, Queen, King]
        .into_iter()
        .find_map(|kind| Some(((attackers & position.pieces().kind(kind)).first()?, kind)))
}
