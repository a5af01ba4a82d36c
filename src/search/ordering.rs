//! Move ordering: the hash move, good captures by MVV-LVA, killers, checks, and quiet moves by their history.

use super::see::loses_material;
use crate::board::{PieceKind, SquareSet};
use crate::rules::{Core, Move};

pub(super) const MAX_PLY: usize = 64;

/// The killer and history heuristics, which order quiet moves.
pub(super) struct Heuristics {
    /// By ply, the last two quiet moves that caused a beta cutoff.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By side, piece and target square, how well such moves have done.
    history: Box<[i16; 2 * 6 * 64]>,
}

const HASH_MOVE: i32 = 1 << 30;
const GOOD_CAPTURE: i32 = 1 << 20;
const KILLER: i32 = 1 << 18;
const CHECK: i32 = 1 << 16;
const BAD_CAPTURE: i32 = 1 << 15;

impl Heuristics {
    pub fn new() -> Heuristics {
        Heuristics { killers: [[None; 2]; MAX_PLY], history: Box::new([0; _]) }
    }

    /// On a large board, several squares share a history slot.
    fn slot<S: SquareSet>(position: &Core<S>, play: Move) -> usize {
        (position.turn() as usize * 6 + play.piece() as usize) * 64 + play.to().bit()
    }

    pub fn note_cutoff<S: SquareSet>(&mut self, position: &Core<S>, play: Move, ply: usize, depth: i32) {
        if self.killers[ply][0] != Some(play) {
            self.killers[ply] = [Some(play), self.killers[ply][0]];
        }
        self.update_history(position, play, depth * depth);
    }

    /// History gravity: a bonus shrinks as the value nears its bound, so recent results weigh more.
    pub fn update_history<S: SquareSet>(&mut self, position: &Core<S>, play: Move, bonus: i32) {
        let count = &mut self.history[Heuristics::slot(position, play)];
        let bonus = (16 * bonus).clamp(-2048, 2048);
        *count += (bonus - i32::from(*count) * bonus.abs() / 8192) as i16;
    }

    /// Pushes each move with its rank: the higher, the sooner.
    pub fn rank<S: SquareSet>(
        &self,
        position: &Core<S>,
        moves: &[Move],
        hash_move: Option<Move>,
        ply: usize,
        ranked: &mut Vec<(i32, Move)>,
    ) {
        let (posts, perils) = (checking_posts(position), pawn_cover(position));
        ranked.extend(moves.iter().map(|&play| {
            let checks = posts[play.arriving() as usize].has(play.to());
            let rank = match play.winnings() {
                _ if Some(play) == hash_move => HASH_MOVE,
                _ if play.promotion().is_some_and(|kind| kind != PieceKind::Queen) && !checks => -GOOD_CAPTURE,
                1.. if !loses_material(position, play) => GOOD_CAPTURE + mvv_lva(play),
                1.. => BAD_CAPTURE * i32::from(checks) + mvv_lva(play),
                _ if self.killers[ply].contains(&Some(play)) => KILLER + i32::from(self.killers[ply][0] == Some(play)),
                _ if perils.has(play.to()) && play.piece() != PieceKind::Pawn && !checks => -BAD_CAPTURE,
                _ => CHECK * i32::from(checks) + i32::from(self.history[Heuristics::slot(position, play)]),
            };
            (rank, play)
        }));
    }
}

/// Ranks captures: the most valuable victim first, and then the least valuable attacker.
pub(crate) fn mvv_lva(play: Move) -> i32 {
    8 * play.winnings() - play.piece() as i32
}

/// Takes out the move with the highest rank above `floor`. Most nodes need only the first, so nothing is sorted.
pub(super) fn take_best(ranked: &mut Vec<(i32, Move)>, floor: usize) -> Option<Move> {
    let mut best = floor;
    for index in floor..ranked.len() {
        if ranked[index].0 > ranked[best].0 {
            best = index;
        }
    }
    (best < ranked.len()).then(|| ranked.swap_remove(best).1)
}

/// By kind, the squares from which one of the mover's pieces would check.
fn checking_posts<S: SquareSet>(position: &Core<S>) -> [S; 6] {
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
