//! Who attacks a square. Checks, legality, pins and exchanges all ask here.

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
    let mut checkers: Vec<_> = board.attackers(king, !color).collect();
    checkers.sort_unstable_by_key(|&(square, _)| square);
    checkers
}

impl Board {
    /// The piece of side `by` that attacks `target` from the given direction.
    #[inline(always)]
    pub(crate) fn attacker_from(&self, target: Square, direction: Direction, by: Color) -> Option<(Square, Piece)> {
        let seen = self.look(target, direction)?;
        let attacks = seen.piece.color == by && seen.piece.reaches(direction.reversed(), seen.steps);
        attacks.then_some((seen.square, seen.piece))
    }

    /// Every piece of side `by` that attacks `target`, whatever stands there.
    #[inline]
    pub(crate) fn attackers(&self, target: Square, by: Color) -> impl Iterator<Item = (Square, Piece)> {
        Direction::ALL.iter().filter_map(move |&direction| self.attacker_from(target, direction, by))
    }

    /// Where the attackers that are this very piece stand.
    #[inline]
    pub(crate) fn attackers_like(&self, target: Square, piece: Piece) -> impl Iterator<Item = Square> {
        Direction::of(piece.kind)
            .iter()
            .filter_map(move |&direction| self.attacker_from(target, direction, piece.color))
            .filter_map(move |(square, found)| (found == piece).then_some(square))
    }

    pub(crate) fn is_attacked(&self, target: Square, by: Color) -> bool {
        self.attackers(target, by).next().is_some()
    }

    /// The square of one piece that attacks `color`'s king.
    pub(crate) fn any_checker(&self, color: Color) -> Option<Square> {
        self.attackers(self.king(color)?, !color).next().map(|(square, _)| square)
    }

    /// The enemies that `piece` attacks from `from`.
    pub(crate) fn targets(&self, from: Square, piece: Piece) -> impl Iterator<Item = (Square, Piece)> {
        Direction::of(piece.kind).iter().filter_map(move |&direction| {
            let seen = self.look(from, direction)?;
            let attacked = seen.piece.color != piece.color && piece.reaches(direction, seen.steps);
            attacked.then_some((seen.square, seen.piece))
        })
    }

    /// The piece that would attack `target` along their line if the piece on `front` left it.
    #[inline]
    pub(crate) fn slider_behind(&self, target: Square, front: Square) -> Option<(Square, Piece)> {
        let line = Direction::line_between(target, front)?;
        let behind = self.look(front, line)?;
        behind.piece.kind.slides_along(line).then_some((behind.square, behind.piece))
    }
}
