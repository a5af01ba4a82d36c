//! Selectivity: which moves are searched less deep, or not at all. Checks and threats are spared, since the
//! search is there to find tactics.

use super::history::History;
use super::score::{PAWN, Score};
use super::see::loses_material;
use crate::board::{PieceKind, SquareSet};
use crate::rules::{Core, Move};

/// How far one ply of quiet play is assumed to move the score, at the most.
const SWING_PER_PLY: Score = PAWN;
/// Up to these depths a node, and a move, is pruned by the static score.
const NODE_PRUNING_DEPTH: i32 = 5;
const MOVE_PRUNING_DEPTH: i32 = 4;

/// What the rules below need to know of a node.
pub(super) struct Prospects {
    pub depth: i32,
    pub is_pv: bool,
    /// The static score. There is none in check.
    pub standing: Option<Score>,
    /// Whether that is higher than at the mover's last turn.
    pub is_improving: bool,
}

impl Prospects {
    /// Reverse futility pruning: the lead is more than the opponent can win back in so few plies.
    pub fn is_safely_above<S: SquareSet>(&self, position: &Core<S>, beta: Score) -> bool {
        let margin = SWING_PER_PLY * self.depth + if self.is_improving { -PAWN / 5 } else { PAWN / 5 };
        self.depth <= if risks_zugzwang(position) { 2 } else { NODE_PRUNING_DEPTH }
            && self.standing.is_some_and(|standing| standing - margin >= beta)
    }

    /// By how many plies the search after a null move is shallower.
    pub fn null_move_reduction(&self, beta: Score) -> i32 {
        3 + self.depth / 4 + self.standing.map_or(0, |standing| (standing - beta) / (2 * PAWN)).min(2)
    }

    /// Whether a move that gives no check may be left out, when `tried` moves came before it.
    #[inline(always)]
    pub fn is_futile<S: SquareSet>(&self, position: &Core<S>, play: Move, tried: i32, alpha: Score) -> bool {
        let depth = self.depth;
        if self.standing.is_none() || depth > MOVE_PRUNING_DEPTH || is_near_promotion(position, play) {
            return false;
        }
        if play.is_capture() {
            return depth <= 1 && loses_material(position, play);
        }
        (self.is_exhausted(tried, alpha) || (depth < MOVE_PRUNING_DEPTH && loses_material(position, play)))
            && (depth == 1 || !makes_threat(position, play))
    }

    /// Late move pruning and futility pruning: no plain move is expected to raise alpha any more.
    pub fn is_exhausted(&self, tried: i32, alpha: Score) -> bool {
        tried > (2 + self.depth * self.depth) * if self.is_improving { 2 } else { 1 }
            || self.standing.is_some_and(|standing| standing + PAWN / 2 + SWING_PER_PLY * self.depth <= alpha)
    }

    /// Late move reductions: by how many plies the first search of a move that gives no check is shallower.
    #[inline(always)]
    pub fn reduction<S: SquareSet>(&self, position: &Core<S>, play: Move, tried: i32, merit: i32) -> i32 {
        if self.depth < 3 || tried < 2 || self.standing.is_none() || is_near_promotion(position, play) {
            return 0;
        }
        if play.is_capture() {
            return i32::from(loses_material(position, play));
        }
        // About 2/3 + ln(depth) ln(moves) / 2.25.
        let lateness = (quarter_log2(self.depth) * quarter_log2(tried + 1) + 50) / 75;
        let spared = i32::from(self.is_pv) + i32::from(makes_threat(position, play)) + 2 * merit / History::MOST;
        (lateness - spared).clamp(0, self.depth - 2)
    }
}

/// Not after another null move, and not with only pawns and the king, where zugzwang is common.
pub(super) fn allows_null_move<S: SquareSet>(position: &Core<S>) -> bool {
    !position.pieces().officers(position.turn()).is_empty()
        && position.last_move().is_some_and(|last| last.play.is_some())
}

/// With one officer zugzwang still happens, so a null move's cutoff is verified by a search with real moves.
pub(super) fn risks_zugzwang<S: SquareSet>(position: &Core<S>) -> bool {
    !position.pieces().officers(position.turn()).has_many()
}

/// The logarithm to base 2, in quarters.
fn quarter_log2(number: i32) -> i32 {
    number.clamp(1, 64).pow(4).ilog2() as i32
}

fn is_near_promotion<S: SquareSet>(position: &Core<S>, play: Move) -> bool {
    play.piece() == PieceKind::Pawn && play.to().rank().abs_diff(position.promotion_rank()) <= 2
}

/// Whether the piece comes to attack a greater piece, or a square next to the enemy king.
#[inline(always)]
fn makes_threat<S: SquareSet>(position: &Core<S>, play: Move) -> bool {
    let (pieces, enemy) = (position.pieces(), !position.turn());
    let greater = match play.piece() {
        PieceKind::Pawn | PieceKind::King => pieces.officers(enemy),
        PieceKind::Knight | PieceKind::Bishop => pieces.kind(PieceKind::Rook) | pieces.kind(PieceKind::Queen),
        _ => pieces.kind(PieceKind::Queen),
    };
    let ring = pieces.king(enemy).map_or(S::EMPTY, |king| S::range(PieceKind::King.of(enemy), king));
    let piece = play.piece().of(!enemy);
    let gained = pieces.attacks(play.to(), piece) & !pieces.attacks(play.from(), piece) & pieces.area();
    gained.meets(greater & pieces.side(enemy) | ring)
}
