//! Among moves with the same score, those that follow a beginner's rules of thumb.

use crate::board::{PieceKind, Square, SquareSet};
use crate::rules::{Core, Move};
use crate::search::{Node, Score, loses_material};
use crate::tactics::Search;

const DEPTH: i32 = 3;

/// The moves that are more natural than `best` and reach its score in a shallow search, the most natural first.
pub(super) fn rivals<S: SquareSet>(position: &Core<S>, best: Move, score: Score, search: &Search) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|&play| naturalness(position, play) > naturalness(position, best));
    moves.sort_by_key(|&play| (-naturalness(position, play), play.listing_order()));
    let (mut engine, root) = (search.engine(search.nodes / 4), Node::root(position));
    moves.retain(|&play| engine.score_of(&root, play, DEPTH, (score - 1, score)).is_ok_and(|worth| worth >= score));
    moves
}

/// How natural a move is: castling, developing and centralising score well.
fn naturalness<S: SquareSet>(position: &Core<S>, play: Move) -> i32 {
    let (pieces, size, side) = (position.pieces(), position.size(), position.turn());
    let from_centre = |square: Square| {
        let away = |at: u16, length: u16| i32::from((2 * at + 1).abs_diff(length) * 4 / length);
        away(square.file(), size.width()) + away(square.rank(), size.height())
    };
    let inwards = from_centre(play.from()) - from_centre(play.to());
    let is_endgame = pieces.like(PieceKind::Queen.of(!side)).is_empty() && pieces.side(!side).len() < 10;
    let is_by_king = position.king().is_some_and(|king| king.file().abs_diff(play.from().file()) < 2);
    let develops = play.from().rank() == size.rank_of(side, 0) && play.to().rank() != play.from().rank();
    let reach = |square| (pieces.attacks(square, play.piece().of(side)) & !pieces.side(side)).len() as i32;
    let by_piece = match play.piece() {
        PieceKind::King if play.is_castling() => 30,
        PieceKind::King if is_endgame => 5 * inwards,
        PieceKind::King => -20,
        PieceKind::Pawn if is_endgame => 2,
        PieceKind::Pawn if develops_centre(position, play) => 14,
        PieceKind::Pawn => -4 - 6 * i32::from(is_by_king),
        PieceKind::Knight if [0, size.width() - 1].contains(&play.to().file()) => -8,
        PieceKind::Knight | PieceKind::Bishop => 14 * i32::from(develops) + 3 * inwards,
        PieceKind::Rook | PieceKind::Queen => inwards + (reach(play.to()) - reach(play.from())).min(4),
    };
    by_piece + 12 * i32::from(play.is_capture()) - 40 * i32::from(loses_material(position, play))
}

fn develops_centre<S: SquareSet>(position: &Core<S>, play: Move) -> bool {
    let size = position.size();
    play.from().rank() == size.rank_of(position.turn(), 1) && (2 * play.from().file() + 1).abs_diff(size.width()) < 2
}
