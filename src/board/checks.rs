//! Who gives check, on a board of any size.

use super::{Board, Color, Direction, Piece, Square};

/// The pieces that attack `color`'s king, sorted by square; none if it has no king.
///
/// A pinned piece still gives check, and so does the other king.
///
/// ```
/// use enprise::{Board, Color, checking_pieces};
///
/// let board = Board::from_check_grid("B..\n.K.\n.R.")?;
/// let checks: Vec<String> = checking_pieces(&board, Color::Black)
///     .iter()
///     .map(|(square, piece)| format!("{piece} on {square}"))
///     .collect();
/// assert_eq!(checks, ["white bishop on a3", "white rook on b1"]);
/// # Ok::<(), enprise::Error>(())
/// ```
pub fn checking_pieces(board: &Board, color: Color) -> Vec<(Square, Piece)> {
    let Some(king) = board.king(color) else { return Vec::new() };
    let mut checkers = Vec::new();
    for direction in Direction::ALL {
        if let Some((square, piece)) = board.look(king, direction)
            && piece.color != color
            && piece.reaches(direction.reversed(), square == direction.advance(king, 1))
        {
            checkers.push((square, piece));
        }
    }
    checkers.sort_unstable_by_key(|&(square, _)| square);
    checkers
}
