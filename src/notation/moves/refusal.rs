//! The hint under an illegal move: what stands against it.

use super::move_syntax::{Step, Written};
use crate::board::{PieceKind, Square, SquareSet};
use crate::rules::{Core, Obstacle};
use crate::text::{capitalised, listed};

/// `None` if only a needless promotion is wrong with the move.
pub(super) fn reason<S: SquareSet>(position: &Core<S>, written: Written) -> Option<String> {
    if position.king().is_some() && !position.has_legal_move() {
        return Some("The game is over.".to_owned());
    }
    let step = match written {
        Written::Castling(wing) => return sentence(position, position.castling_obstacle(wing)?),
        Written::Step(step) => step,
        Written::Null => return None,
    };
    let piece = step.piece_on(position.pieces().board());
    let obstacles: Option<Vec<_>> =
        origins(position, step, piece).iter().map(|from| position.obstacle(from, step.to)).collect();
    // Nothing stands against a king's step that is meant as castling.
    if let Some(king) =
        position.king().filter(|_| obstacles.is_none() && piece == PieceKind::King && step.promotion.is_none())
    {
        return Some(format!("To castle, write {}.", if step.to.file() > king.file() { "O-O" } else { "O-O-O" }));
    }
    obstacles?.into_iter().max().and_then(|it| sentence(position, it)).or_else(|| Some(no_way(position, step, piece)))
}

/// The mover's pieces that the text may mean. A pawn whose file is not named stays on its file.
fn origins<S: SquareSet>(position: &Core<S>, step: Step, piece: PieceKind) -> S {
    let file = step.file.or((piece == PieceKind::Pawn).then_some(step.to.file()));
    let named = Step { file, ..step }.named_squares(position.size());
    named.map_or(S::EMPTY, |named| position.pieces().like(piece.of(position.turn())) & named)
}

fn no_way<S: SquareSet>(position: &Core<S>, step: Step, piece: PieceKind) -> String {
    let (mover, to) = (position.turn(), step.to);
    match step.origin() {
        Some(from) if position.pieces().board().piece_at(from).is_none() => format!("The square {from} is empty."),
        Some(from) => format!("No {mover} {piece} can go from {from} to {to}."),
        None => format!("No {mover} {piece} can go to {to}."),
    }
}

fn sentence<S: SquareSet>(position: &Core<S>, obstacle: Obstacle) -> Option<String> {
    let one = |square: Square| {
        let kind = position.pieces().board().piece_at(square).map_or("piece", |piece| piece.kind.name());
        format!("the {kind} on {square}")
    };
    let all = |squares: Vec<Square>| listed(squares.into_iter().map(one), "and");
    Some(capitalised(&match obstacle {
        Obstacle::OutOfReach => return None,
        Obstacle::NothingToTake(square) => format!("a pawn goes diagonally only to take, and {square} is empty."),
        Obstacle::Blocked(square) => format!("{} is in the way.", one(square)),
        Obstacle::TakesKing => "a king is never taken.".to_owned(),
        Obstacle::NoRightToCastle => format!("{} has no right to castle there.", position.turn().player()),
        Obstacle::EnPassantLapsed(square) => {
            format!("{} can be taken en passant only straight after it has stepped two squares.", one(square))
        }
        Obstacle::StaysInCheck(by) => format!("the king would still be in check from {}.", all(by)),
        Obstacle::Pinned { front, by } => format!("{} is pinned to its king by {}.", one(front), all(by)),
        Obstacle::CastlesOutOfCheck(by) => {
            format!("the king is in check from {}, and may not castle out of it.", all(by))
        }
        Obstacle::CastlesThroughCheck { square, by } => {
            format!("the king may not cross {square}, which is attacked by {}.", all(by))
        }
        Obstacle::EntersCheck { square, by } => format!("on {square} the king would be in check from {}.", all(by)),
    }))
}
