//! Takes pieces off a position as trades would have, until few are left.

use std::ops::RangeInclusive;

use enprise::{Board, Color, PieceKind, Position, Square, Status, analyse};
use fastrand::Rng;

use crate::Result;
use crate::lessons::Glance;

/// With the same side to move, and no rights that the board does not show.
pub fn with_board(position: &Position, board: Board) -> Result<Position> {
    Ok(Position::from_board(board, position.turn())?)
}

/// With a number of pieces in the range, if it still fits then.
pub fn thinned(
    position: &Position,
    pieces: RangeInclusive<usize>,
    fits: impl Fn(&Glance) -> bool,
    random: &mut Rng,
) -> Option<Position> {
    let (mut position, most) = (position.clone(), random.usize(pieces.clone()));
    while position.board().pieces().count() > most {
        let mut removals = removals(&position);
        random.shuffle(&mut removals);
        // Pawns outlast the officers in a game.
        removals
            .sort_by_key(|squares| position.board().piece_at(squares[0]).is_some_and(|it| it.kind == PieceKind::Pawn));
        let thinner = removals.iter().filter_map(|squares| without(&position, squares));
        match thinner.take(24).find(|thinner| fits(&Glance::at(thinner))) {
            Some(thinner) => position = thinner,
            None => break,
        }
    }
    pieces.contains(&position.board().pieces().count()).then_some(position)
}

/// Pairs of the same worth, and single pieces of a side that can spare them.
fn removals(position: &Position) -> Vec<Vec<Square>> {
    let of = |color| position.board().pieces().filter(move |(_, it)| it.color == color && it.kind != PieceKind::King);
    let mut removals = Vec::new();
    for (white, one) in of(Color::White) {
        let equals = of(Color::Black).filter(|(_, other)| value(other.kind) == value(one.kind));
        removals.extend(equals.map(|(black, _)| vec![white, black]));
    }
    for color in [Color::White, Color::Black] {
        let spare = of(color).filter(|(_, piece)| 2 * lead(position, color) > value(piece.kind));
        removals.extend(spare.map(|(square, _)| vec![square]));
    }
    removals
}

fn without(position: &Position, squares: &[Square]) -> Option<Position> {
    let mut board = Board::empty(position.board().size());
    for (square, piece) in position.board().pieces().filter(|(square, _)| !squares.contains(square)) {
        board.place(square, piece).ok()?;
    }
    let thinner = with_board(position, board).ok()?;
    let is_possible = analyse(&thinner).problems.is_empty() && thinner.draw().is_none();
    (is_possible && matches!(thinner.status(), Status::Safe | Status::Check)).then_some(thinner)
}

/// In pawns.
pub fn lead(position: &Position, color: Color) -> i32 {
    position.board().pieces().map(|(_, piece)| value(piece.kind) * if piece.color == color { 1 } else { -1 }).sum()
}

pub fn value(kind: PieceKind) -> i32 {
    match kind {
        PieceKind::Pawn => 1,
        PieceKind::Knight | PieceKind::Bishop => 3,
        PieceKind::Rook => 5,
        PieceKind::Queen => 9,
        PieceKind::King => 0,
    }
}
