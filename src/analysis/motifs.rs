//! Forks, pins, skewers and discoveries.

use serde::Serialize;

use crate::board::{Board, Color, Direction, Piece, PieceKind, Square};
use crate::rules::Position;

/// A tactical pattern. `side` owns the piece on `by`, which does the attacking.
///
/// A *prize* is an enemy piece that is the king, or worth more than its attacker, or undefended.
/// Along a line, `front` is the first piece and `behind` the second, an enemy that is no pawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are the same in each variant, and are explained once above")]
pub enum Motif {
    /// A piece that cannot be won attacks two or more prizes other than pawns.
    #[non_exhaustive]
    Fork { side: Color, by: Square, targets: Vec<Square> },
    /// An enemy shields a prize that is worth more. It is `absolute` if that is the king.
    #[non_exhaustive]
    Pin { side: Color, by: Square, front: Square, behind: Square, absolute: bool },
    /// An enemy that is worth more than both the attacker and the prize behind it.
    #[non_exhaustive]
    Skewer { side: Color, by: Square, front: Square, behind: Square },
    /// A friend can step aside, and so uncover an attack on a prize or give check.
    #[non_exhaustive]
    Discovery { side: Color, by: Square, front: Square, behind: Square },
}

type Placed = (Square, Piece);

/// A `front` piece does not count as a defender.
fn is_prize(board: &Board, (square, piece): Placed, attacker: PieceKind, front: Option<Square>) -> bool {
    piece.kind == PieceKind::King
        || piece.kind.value() > attacker.value()
        || board.attackers(square, piece.color).all(|(defender, _)| Some(defender) == front)
}

/// `can_be_won` is asked only about pieces that attack two prizes.
pub(super) fn forks(board: &Board, can_be_won: impl Fn(Placed) -> bool) -> Vec<Motif> {
    let mut forks = Vec::new();
    board.pieces().for_each(|(by, piece)| {
        let mut attacked = arrayvec::ArrayVec::<Placed, 8>::new();
        attacked.extend(board.targets(by, piece).filter(|(_, target)| target.kind != PieceKind::Pawn));
        if attacked.len() > 1 {
            attacked.retain(|&mut target| is_prize(board, target, piece.kind, None));
        }
        if attacked.len() > 1 && !can_be_won((by, piece)) {
            let mut targets: Vec<Square> = attacked.iter().map(|&(square, _)| square).collect();
            targets.sort_unstable();
            forks.push(Motif::Fork { side: piece.color, by, targets });
        }
    });
    forks
}

/// Pins, then skewers, then discoveries. `view_of` gives the position with that side to move.
pub(super) fn line_motifs<'a>(board: &Board, view_of: impl Fn(Color) -> &'a Position) -> Vec<Motif> {
    let mut motifs = Vec::new();
    board.pieces().filter(|(_, piece)| piece.kind.slides()).for_each(|slider| {
        for &direction in Direction::of(slider.1.kind) {
            let Some(line) = Line::from(board, slider, direction) else { continue };
            let side = slider.1.color;
            motifs.extend(if line.front.1.color == side {
                line.discovery(view_of(side))
            } else {
                line.pin_or_skewer(board)
            });
        }
    });
    motifs.sort_by_key(|motif| (matches!(motif, Motif::Discovery { .. }), matches!(motif, Motif::Skewer { .. })));
    motifs
}

/// A slider, the first piece in its way, and an enemy behind that.
struct Line {
    direction: Direction,
    slider: Placed,
    front: Placed,
    behind: Placed,
}

impl Line {
    fn from(board: &Board, slider: Placed, direction: Direction) -> Option<Line> {
        let front = board.look(slider.0, direction)?;
        let behind = board.look(front.0, direction)?;
        let is_target = behind.1.color != slider.1.color && behind.1.kind != PieceKind::Pawn;
        is_target.then_some(Line { direction, slider, front, behind })
    }

    fn hides_prize(&self, board: &Board) -> bool {
        is_prize(board, self.behind, self.slider.1.kind, Some(self.front.0))
    }

    fn pin_or_skewer(&self, board: &Board) -> Option<Motif> {
        let ((by, slider), (front, shield), (behind, target)) = (self.slider, self.front, self.behind);
        let side = slider.color;
        let is_worth_a_pin = shield.kind != PieceKind::Pawn || target.kind.value() >= PieceKind::Queen.value();
        let motif = if target.kind.value() > shield.kind.value() && is_worth_a_pin {
            Motif::Pin { side, by, front, behind, absolute: target.kind == PieceKind::King }
        } else if shield.kind.value() > slider.kind.value().max(target.kind.value()) {
            Motif::Skewer { side, by, front, behind }
        } else {
            return None;
        };
        self.hides_prize(board).then_some(motif)
    }

    fn discovery(&self, view: &Position) -> Option<Motif> {
        let ((by, slider), (front, friend), (behind, _)) = (self.slider, self.front, self.behind);
        if friend.kind.slides_along(self.direction) {
            return None;
        }
        let hides_prize = self.hides_prize(view.board());
        let can_uncover = view.any_candidate_from(front, |play| {
            let leaves_line = Direction::line_between(by, play.to) != Some(self.direction) && !play.is_castling();
            leaves_line && (hides_prize || (!view.is_illegal() && view.gives_check(play))) && view.is_legal(play)
        });
        can_uncover.then_some(Motif::Discovery { side: slider.color, by, front, behind })
    }
}
