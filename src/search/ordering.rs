//! Which moves to try first. A good order decides how deep a budget reaches, and never what a search is worth.

use crate::board::{PieceKind, Square, SquareSet};
use crate::rules::{Core, Move};

pub(crate) const MOST_PLIES: usize = 64;

/// What earlier nodes have taught about quiet moves.
pub(crate) struct Experience {
    /// By ply, the last two that refuted something.
    killers: [[Option<Move>; 2]; MOST_PLIES],
    /// By side, kind and target, how often they did.
    history: Box<[i16; 2 * 6 * 64]>,
}

const BEST_BEFORE: i32 = 1 << 30;
const GOOD_CAPTURE: i32 = 1 << 20;
const KILLER: i32 = 1 << 18;
const CHECK: i32 = 1 << 16;
const BAD_CAPTURE: i32 = 1 << 15;

impl Experience {
    pub fn new() -> Experience {
        Experience { killers: [[None; 2]; MOST_PLIES], history: Box::new([0; _]) }
    }

    /// On a large board, squares share their counts.
    fn slot<S: SquareSet>(position: &Core<S>, play: Move) -> usize {
        (position.turn() as usize * 6 + play.piece() as usize) * 64 + play.to().bit()
    }

    pub fn note_refutation<S: SquareSet>(&mut self, position: &Core<S>, play: Move, ply: usize, depth: i32) {
        if self.killers[ply][0] != Some(play) {
            self.killers[ply] = [Some(play), self.killers[ply][0]];
        }
        self.note(position, play, depth * depth);
    }

    /// Counts move towards their bound, so that recent ones weigh more.
    pub fn note<S: SquareSet>(&mut self, position: &Core<S>, play: Move, bonus: i32) {
        let count = &mut self.history[Experience::slot(position, play)];
        let bonus = (16 * bonus).clamp(-2048, 2048);
        *count += (bonus - i32::from(*count) * bonus.abs() / 8192) as i16;
    }

    /// Pushes each move with its rank: the higher, the sooner.
    pub fn rank<S: SquareSet>(
        &self,
        position: &Core<S>,
        moves: &[Move],
        best_before: Option<Move>,
        ply: usize,
        ranked: &mut Vec<(i32, Move)>,
    ) {
        let (posts, perils) = (checking_posts(position), pawn_cover(position));
        ranked.extend(moves.iter().map(|&play| {
            let checks = posts[play.arriving() as usize].has(play.to());
            let rank = match play.winnings() {
                _ if Some(play) == best_before => BEST_BEFORE,
                _ if play.promotion().is_some_and(|kind| kind != PieceKind::Queen) && !checks => -GOOD_CAPTURE,
                1.. if !loses_material(position, play) => GOOD_CAPTURE + capture_rank(play),
                1.. => BAD_CAPTURE * i32::from(checks) + capture_rank(play),
                _ if self.killers[ply].contains(&Some(play)) => KILLER + i32::from(self.killers[ply][0] == Some(play)),
                _ if perils.has(play.to()) && play.piece() != PieceKind::Pawn && !checks => -BAD_CAPTURE,
                _ => CHECK * i32::from(checks) + i32::from(self.history[Experience::slot(position, play)]),
            };
            (rank, play)
        }));
    }
}

/// The most valuable victim first, and for that the least valuable attacker.
pub(crate) fn capture_rank(play: Move) -> i32 {
    8 * play.winnings() - play.piece() as i32
}

/// Takes out the move with the highest rank above `floor`. Most nodes need only the first, so nothing is sorted.
pub(crate) fn take_best(ranked: &mut Vec<(i32, Move)>, floor: usize) -> Option<Move> {
    let mut best = floor;
    for index in floor..ranked.len() {
        if ranked[index].0 > ranked[best].0 {
            best = index;
        }
    }
    (best < ranked.len()).then(|| ranked.swap_remove(best).1)
}

/// By kind, the squares from which one of the mover's pieces would check.
pub(crate) fn checking_posts<S: SquareSet>(position: &Core<S>) -> [S; 6] {
    let (pieces, enemy) = (position.pieces(), !position.turn());
    let Some(king) = pieces.king(enemy) else { return [S::EMPTY; 6] };
    let from = |kind: PieceKind| pieces.attacks(king, kind.of(enemy));
    let (diagonal, straight) = (from(PieceKind::Bishop), from(PieceKind::Rook));
    [from(PieceKind::Pawn), from(PieceKind::Knight), diagonal, straight, diagonal | straight, S::EMPTY]
}

/// The squares that the enemy's pawns attack.
fn pawn_cover<S: SquareSet>(position: &Core<S>) -> S {
    let enemy = !position.turn();
    let pawns = position.pieces().like(PieceKind::Pawn.of(enemy));
    pawns.shifted(-1, enemy.forward()) | pawns.shifted(1, enemy.forward())
}

/// Whether the exchange that a move starts seems to cost more than it wins, if each side takes with its least piece.
/// Unlike the analysis, this guess knows nothing of pins.
pub(crate) fn loses_material<S: SquareSet>(position: &Core<S>, play: Move) -> bool {
    let (pieces, square) = (position.pieces(), play.to());
    let (mut balance, mut prey) = (play.winnings(), play.arriving());
    let (mut occupied, mut taker) = (pieces.occupied() ^ S::of(play.from()), !position.turn());
    loop {
        // A side that is content even after losing its piece, or with what it has, needs to look no further.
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
