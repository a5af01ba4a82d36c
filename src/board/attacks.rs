//! Who attacks a square. Checks, legality, pins and exchanges all ask here.

use super::chessboard::Storage;
use super::{Board, Color, Direction, Piece, Square, Squares};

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

/// Every square that these methods take is on the board.
impl Board {
    /// Every piece of side `by` that attacks `target`, whatever stands there.
    #[inline(always)]
    pub(crate) fn attackers(&self, target: Square, by: Color) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces_on(self.attacker_squares(target, by))
    }

    #[inline(always)]
    fn attacker_squares(&self, target: Square, by: Color) -> Squares {
        match &self.storage {
            Storage::Small(bitboards) => Squares::Bits(bitboards.attackers(target, by)),
            Storage::Large(mailbox) => Squares::listed(mailbox.attackers(target, by)),
        }
    }

    /// Where the attackers that are this very piece stand.
    #[inline(always)]
    pub(crate) fn attackers_like(&self, target: Square, piece: Piece) -> Squares {
        match &self.storage {
            Storage::Small(bitboards) => Squares::Bits(bitboards.attackers_like(target, piece)),
            Storage::Large(mailbox) => {
                kept(mailbox.attackers(target, piece.color), |square| mailbox.get(square) == Some(piece))
            }
        }
    }

    #[inline(always)]
    pub(crate) fn is_attacked(&self, target: Square, by: Color) -> bool {
        self.attacker_squares(target, by).next().is_some()
    }

    /// Where the `checking_pieces` stand, sorted.
    pub(crate) fn checkers_of(&self, color: Color) -> Vec<Square> {
        checking_pieces(self, color).into_iter().map(|(square, _)| square).collect()
    }

    /// The square of one piece that attacks `color`'s king.
    #[inline(always)]
    pub(crate) fn any_checker(&self, color: Color) -> Option<Square> {
        self.attacker_squares(self.king(color)?, !color).next()
    }

    /// The enemies that `piece` attacks from `from`.
    #[inline(always)]
    pub(crate) fn targets(&self, from: Square, piece: Piece) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces_on(match &self.storage {
            Storage::Small(bitboards) => Squares::Bits(bitboards.reach(from, piece, bitboards.of_side(!piece.color))),
            Storage::Large(mailbox) => {
                kept(mailbox.reach(from, piece), |square| mailbox.get(square).is_some_and(|it| it.color != piece.color))
            }
        })
    }

    /// The squares that `piece` attacks from `from`, whatever stands on them. Some may be off the board.
    #[inline(always)]
    pub(crate) fn reach(&self, from: Square, piece: Piece) -> Squares {
        match &self.storage {
            Storage::Small(bitboards) => Squares::Bits(bitboards.reach(from, piece, u64::MAX)),
            Storage::Large(mailbox) => Squares::listed(mailbox.reach(from, piece)),
        }
    }

    /// Those of its `reach` from which a piece that is no pawn would attack `target`.
    #[inline(always)]
    pub(crate) fn reach_aiming_at(&self, from: Square, piece: Piece, target: Square) -> Squares {
        match &self.storage {
            Storage::Small(bitboards) => Squares::Bits(bitboards.reach_aiming_at(from, piece, target)),
            Storage::Large(mailbox) => {
                let posts = mailbox.reach(target, piece);
                kept(mailbox.reach(from, piece), |square| posts.contains(&square))
            }
        }
    }

    /// The first piece that one sees from a square along a line.
    #[inline(always)]
    pub(crate) fn look(&self, from: Square, line: Direction) -> Option<(Square, Piece)> {
        let square = match &self.storage {
            Storage::Small(bitboards) => bitboards.first_piece(from, line),
            Storage::Large(mailbox) => mailbox.first_piece(from, line),
        }?;
        Some((square, self.piece_at(square)?))
    }

    /// The next piece after `front` on the line from `target`, if it slides along that line.
    pub(crate) fn slider_behind(&self, target: Square, front: Square) -> Option<(Square, Piece)> {
        let line = Direction::line_between(target, front)?;
        self.look(front, line).filter(|(_, piece)| piece.kind.slides_along(line))
    }

    /// False if lifting the piece on `front` cannot uncover an attack by side `by` on `target`.
    #[inline(always)]
    pub(crate) fn may_uncover(&self, target: Square, front: Square, by: Color) -> bool {
        match &self.storage {
            Storage::Small(bitboards) => bitboards.has_slider_beyond(target, front, by),
            Storage::Large(_) => self.slider_behind(target, front).is_some_and(|(_, slider)| slider.color == by),
        }
    }
}

#[cold]
fn kept(mut squares: Vec<Square>, is_wanted: impl Fn(Square) -> bool) -> Squares {
    squares.retain(|&square| is_wanted(square));
    Squares::listed(squares)
}
