//! Forks, pins, skewers and discoveries.

use serde::Serialize;

use crate::board::{Color, Direction, Piece, PieceKind, Pieces, Square, SquareSet};
use crate::rules::{Core, Move, MoveList};

/// A tactical pattern. `side` owns the piece on `by`, which does the attacking.
///
/// A *prize* is an enemy piece that is the king, or worth more than its attacker, or undefended.
/// Along a line, `front` is the first piece and `behind` the second, an enemy that is no pawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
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

/// `front` does not count as a defender.
fn is_prize<S: SquareSet>(pieces: &Pieces<S>, (square, piece): Placed, attacker: PieceKind, front: S) -> bool {
    piece.kind == PieceKind::King
        || piece.kind.value() > attacker.value()
        || !pieces.attackers(square, piece.color).meets(!front)
}

/// `can_be_won` is asked only about pieces that attack two prizes.
pub(super) fn forks<S: SquareSet>(pieces: &Pieces<S>, can_be_won: impl Fn(Square, Color) -> bool) -> Vec<Motif> {
    let mut forks = Vec::new();
    for (by, piece) in pieces.on(pieces.occupied()) {
        let attacked = pieces.attacks(by, piece) & pieces.side(!piece.color) & !pieces.kind(PieceKind::Pawn);
        if !attacked.has_many() {
            continue;
        }
        let prizes = pieces.on(attacked).filter(|&target| is_prize(pieces, target, piece.kind, S::EMPTY));
        let prizes = prizes.fold(S::EMPTY, |prizes, (square, _)| prizes | S::of(square));
        if prizes.has_many() && !can_be_won(by, piece.color) {
            forks.push(Motif::Fork { side: piece.color, by, targets: prizes.sorted() });
        }
    }
    forks
}

/// Pins, then skewers, then discoveries.
pub(super) fn line_motifs<S: SquareSet>(position: &Core<S>) -> Vec<Motif> {
    let (pieces, mut found) = (position.pieces(), Vec::new());
    let sliders = pieces.kind(PieceKind::Bishop) | pieces.kind(PieceKind::Rook) | pieces.kind(PieceKind::Queen);
    for (order, slider @ (by, piece)) in pieces.on(sliders).enumerate() {
        let targets = pieces.side(!piece.color) & !pieces.kind(PieceKind::Pawn);
        for behind in pieces.on(pieces.attacks_through_one(by, piece) & targets) {
            let Some(front) = pieces.on(S::between(by, behind.0) & pieces.occupied()).next() else { continue };
            let Some(direction) = Direction::line_between(by, behind.0) else { continue };
            let line = Alignment { direction, slider, front, behind };
            let motif =
                if front.1.color == piece.color { line.discovery(position) } else { line.pin_or_skewer(pieces) };
            found.extend(motif.map(|motif| (motif, order, direction.index())));
        }
    }
    found.sort_by_key(|(motif, order, direction)| {
        (matches!(motif, Motif::Discovery { .. }), matches!(motif, Motif::Skewer { .. }), *order, *direction)
    });
    found.into_iter().map(|(motif, ..)| motif).collect()
}

/// A slider, the first piece in its way, and an enemy behind that.
struct Alignment {
    direction: Direction,
    slider: Placed,
    front: Placed,
    behind: Placed,
}

impl Alignment {
    fn hides_prize<S: SquareSet>(&self, pieces: &Pieces<S>) -> bool {
        is_prize(pieces, self.behind, self.slider.1.kind, S::of(self.front.0))
    }

    fn pin_or_skewer<S: SquareSet>(&self, pieces: &Pieces<S>) -> Option<Motif> {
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
        self.hides_prize(pieces).then_some(motif)
    }

    fn discovery<S: SquareSet>(&self, position: &Core<S>) -> Option<Motif> {
        let ((by, slider), (front, friend), (behind, _)) = (self.slider, self.front, self.behind);
        if friend.kind.slides_along(self.direction) {
            return None;
        }
        let (view, mut moves) = (position.with_turn(slider.color), MoveList::default());
        view.add_moves(S::of(front), !S::ray(by, front), &mut moves);
        let hides_prize = self.hides_prize(view.pieces());
        let uncovers =
            |&play: &Move| !play.is_castling() && (hides_prize || (!view.is_illegal() && view.gives_check(play)));
        moves.iter().any(uncovers).then_some(Motif::Discovery { side: slider.color, by, front, behind })
    }
}
