//! Everything that bears on one square.

use serde::Serialize;

use super::{Capture, Forbidden, Motif, Study};
use crate::board::{Color, Direction, Piece, PieceKind, Square, SquareSet};
use crate::rules::with_core;

/// Who attacks and defends a square, and what comes of capturing there.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Why {
    /// The square asked about.
    pub square: Square,
    /// The piece that stands there.
    pub occupant: Option<Standing>,
    /// White's pieces that bear on it, the least valuable first.
    pub white: Vec<Bearer>,
    /// Black's likewise.
    pub black: Vec<Bearer>,
    /// The legal captures on it.
    pub captures: Vec<Capture>,
    /// The captures on it that would leave their king attacked.
    pub forbidden: Vec<Forbidden>,
}

/// A piece on its square.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// Whose it is.
    pub side: Color,
    /// What it is.
    pub piece: PieceKind,
    /// Where it stands.
    pub square: Square,
    /// The pins in which it is the front piece.
    pub pins: Vec<Pinned>,
}

/// One pin of a piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Pinned {
    /// The piece that pins it.
    pub by: Square,
    /// The piece that it shields.
    pub to: Square,
    /// Whether that is its king.
    pub absolute: bool,
}

/// A piece that attacks or defends the square.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Bearer {
    /// The piece.
    #[serde(flatten)]
    pub standing: Standing,
    /// The pieces of either side that join in along the same line once it has gone, nearest first.
    pub behind: Vec<Standing>,
}

impl Why {
    /// `None` if the board has no such square.
    pub(crate) fn of(study: &Study, square: Square) -> Option<Why> {
        let board = Some(study.position().board()).filter(|board| board.size().contains(square))?;
        let is_here = |to, victim| to == square || victim == square;
        let (mut captures, mut forbidden) = (study.captures(), study.forbidden());
        captures.retain(|capture| is_here(capture.play.to(), capture.play.play.victim_square()));
        forbidden.retain(|capture| is_here(capture.to, capture.victim_square));
        let occupant = board.piece_at(square).map(|piece| standing(study, square, piece));
        let [white, black] = Color::BOTH.map(|side| bearers(study, square, side));
        Some(Why { square, occupant, white, black, captures, forbidden })
    }

    pub(crate) fn bearers(&self, side: Color) -> &[Bearer] {
        if side == Color::White { &self.white } else { &self.black }
    }
}

fn bearers(study: &Study, square: Square, side: Color) -> Vec<Bearer> {
    let (board, mut bearers) = (study.position().board(), Vec::new());
    for from in with_core!(study.position(), |core| core.pieces().attackers(square, side).sorted()) {
        let (mut behind, mut last) = (Vec::new(), from);
        while let Some(line) = Direction::line_between(square, from)
            && let Some((next, piece)) = board.look(last, line).filter(|(_, piece)| piece.kind.slides_along(line))
        {
            behind.push(standing(study, next, piece));
            last = next;
        }
        bearers.extend(board.piece_at(from).map(|piece| Bearer { standing: standing(study, from, piece), behind }));
    }
    bearers.sort_by_key(|bearer| bearer.standing.piece.value());
    bearers
}

fn standing(study: &Study, square: Square, piece: Piece) -> Standing {
    let pin = |motif: &Motif| match *motif {
        Motif::Pin { by, front, behind, absolute, .. } if front == square => Some(Pinned { by, to: behind, absolute }),
        _ => None,
    };
    Standing { side: piece.color, piece: piece.kind, square, pins: study.motifs().filter_map(pin).collect() }
}
