//! An evaluation of a position, from the search, a comment or a UCI program, and the winning chances that it means.

use std::fmt;

use crate::analysis::NamedMove;
use crate::board::Color;
use crate::notation::GameMove;
use crate::search::{Score, moves_to_mate};

/// Winning chances stop rising here, as Lichess's percentages do. A mate counts as this much.
const CEILING: i32 = 1000;

/// An engine's score, from one side's point of view: positive if that side is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Advantage {
    Centipawns(i32),
    /// In that many moves, which is never 0.
    Mate(i32),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Evaluation {
    /// For White.
    pub advantage: Advantage,
    /// The engine's best line, if it is known.
    pub line: Vec<NamedMove>,
}

impl Advantage {
    /// The value of an `[%eval]`: `0.35` or `#-3`, perhaps with a depth after a comma. ChessBase's `25,18` is not read:
    /// it is in hundredths of a pawn, and not always from White's side.
    pub fn read(text: &str) -> Option<Advantage> {
        let value = text.split([',', ' ']).next()?;
        match value.strip_prefix('#') {
            None if text.contains(',') && !value.contains('.') => None,
            Some(moves) => moves.parse().ok().filter(|&moves| moves != 0).map(Advantage::Mate),
            None => {
                let pawns = value.parse::<f64>().ok().filter(|pawns| pawns.abs() < 1e6)?;
                Some(Advantage::Centipawns((pawns * 100.0).round() as i32))
            }
        }
    }

    /// By the comment after a move.
    pub fn after(step: &GameMove) -> Option<Advantage> {
        Advantage::read(step.command("eval")?)
    }

    /// Turns White's advantage into that side's, or that side's into White's.
    pub fn for_side(self, side: Color) -> Advantage {
        match self {
            _ if side == Color::White => self,
            Advantage::Centipawns(lead) => Advantage::Centipawns(lead.saturating_neg()),
            Advantage::Mate(moves) => Advantage::Mate(moves.saturating_neg()),
        }
    }

    /// A mate counts as more than any material.
    pub(super) fn centipawns(self) -> i32 {
        const MATE: i32 = 1 << 28;
        match self {
            Advantage::Centipawns(lead) => lead.clamp(-MATE / 2, MATE / 2),
            Advantage::Mate(moves) => moves.signum() * MATE,
        }
    }

    pub(super) fn of_score(score: Score) -> Advantage {
        match moves_to_mate(score.abs()) {
            Some(moves) => Advantage::Mate(score.signum() * moves.max(1) as i32),
            None => Advantage::Centipawns(score),
        }
    }
}

impl fmt::Display for Advantage {
    /// As in an `[%eval]`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Advantage::Centipawns(lead) => write!(f, "{}", f64::from(lead) / 100.0),
            Advantage::Mate(moves) => write!(f, "#{moves}"),
        }
    }
}

/// Lichess's winning chances, `2/(1+exp(-0.00368208·cp))-1`, in millionths. That is `tanh(0.00184104·cp)`, here by
/// Lambert's continued fraction, so that every machine gets the same.
pub(super) fn chances(centipawns: i32) -> i32 {
    const ONE: i64 = 100_000_000;
    let x = i64::from(centipawns.clamp(-CEILING, CEILING)) * 184_104;
    let denominator = (0..8).rev().fold(17 * ONE, |rest, term| (2 * term + 1) * ONE + x * x / rest);
    (x * 1_000_000 / denominator) as i32
}
