//! Everything that bears on one square.

use serde::Serialize;

use super::{Analysis, Capture, Forbidden, Motif};
use crate::board::{Board, Color, Piece, PieceKind, Square};

/// The answer to `why SQUARE`.
#[derive(Serialize)]
pub(crate) struct Why {
    pub square: Square,
    pub occupant: Option<Standing>,
    /// The least valuable first.
    pub white: Vec<Bearer>,
    pub black: Vec<Bearer>,
    pub captures: Vec<Capture>,
    pub forbidden: Vec<Forbidden>,
}

/// A piece on its square.
#[derive(Serialize)]
pub(crate) struct Standing {
    pub side: Color,
    pub piece: PieceKind,
    pub square: Square,
    pub pins: Vec<Pinned>,
}

#[derive(Serialize)]
pub(crate) struct Pinned {
    pub by: Square,
    /// The piece that it shields.
    pub to: Square,
    pub absolute: bool,
}

/// A piece that attacks or defends the square.
#[derive(Serialize)]
pub(crate) struct Bearer {
    #[serde(flatten)]
    pub standing: Standing,
    /// The pieces of either side that join in along the same line once it has gone, nearest first.
    pub behind: Vec<Standing>,
}

impl Why {
    /// The square is one of the board's.
    pub fn of(square: Square, board: &Board, analysis: &Analysis) -> Why {
        let standing = |(at, piece): (Square, Piece)| Standing {
            side: piece.color,
            piece: piece.kind,
            square: at,
            pins: pins_of(at, &analysis.motifs),
        };
        let bearers = |side| {
            let bearer = |attacker: (Square, Piece)| {
                let behind = |&(front, _): &(Square, Piece)| board.slider_behind(square, front);
                let queue = std::iter::successors(behind(&attacker), behind);
                Bearer { standing: standing(attacker), behind: queue.map(standing).collect() }
            };
            let mut bearers: Vec<Bearer> = board.attackers(square, side).map(bearer).collect();
            bearers.sort_by_key(|bearer| (bearer.standing.piece.value(), bearer.standing.square));
            bearers
        };
        let is_here = |to, victim| to == square || victim == square;
        let captures = analysis.captures.iter().filter(|it| is_here(it.play.to(), it.play.play.victim_square()));
        Why {
            square,
            occupant: board.piece_at(square).map(|piece| standing((square, piece))),
            white: bearers(Color::White),
            black: bearers(Color::Black),
            captures: captures.cloned().collect(),
            forbidden: analysis.forbidden.iter().filter(|it| is_here(it.to, it.victim_square)).cloned().collect(),
        }
    }

    pub fn bearers(&self, side: Color) -> &[Bearer] {
        if side == Color::White { &self.white } else { &self.black }
    }
}

fn pins_of(square: Square, motifs: &[Motif]) -> Vec<Pinned> {
    let pin = |motif: &Motif| match *motif {
        Motif::Pin { by, front, behind, absolute, .. } if front == square => Some(Pinned { by, to: behind, absolute }),
        _ => None,
    };
    motifs.iter().filter_map(pin).collect()
}
