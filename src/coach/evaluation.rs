//! An engine's opinion of a position, and what two of them say about the move between.

use super::mistake::{Mistake, MistakeKind};
use super::outlook::Outlook;
use crate::analysis::NamedMove;
use crate::board::Color;
use crate::rules::{Position, Status};

/// Evaluations that fall by less than this many hundredths of a pawn contradict a mistake.
const LEAST_FALL: i32 = 100;
/// A lead of this much decides a game.
const DECISIVE: i32 = 600;
/// Winning chances stop rising here, as they do at Lichess. A mate counts as this much.
const CEILING: i32 = 1000;
const DEEP_FALL_OF_CHANCES: f64 = 0.3;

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
    /// The value of an `[%eval]`: `0.35` or `#-3`, perhaps with a depth after a comma.
    pub fn read(text: &str) -> Option<Advantage> {
        let value = text.split([',', ' ']).next()?;
        match value.strip_prefix('#') {
            Some(moves) => moves.parse().ok().filter(|&moves| moves != 0).map(Advantage::Mate),
            None => {
                let pawns = value.parse::<f64>().ok().filter(|pawns| pawns.abs() < 1e6)?;
                Some(Advantage::Centipawns((pawns * 100.0).round() as i32))
            }
        }
    }

    /// Turns White's advantage into that side's, or that side's into White's.
    pub fn for_side(self, side: Color) -> Advantage {
        match self {
            _ if side == Color::White => self,
            Advantage::Centipawns(lead) => Advantage::Centipawns(lead.saturating_neg()),
            Advantage::Mate(moves) => Advantage::Mate(moves.saturating_neg()),
        }
    }

    fn centipawns(self) -> i32 {
        const MATE: i32 = 1 << 28;
        match self {
            Advantage::Centipawns(lead) => lead.clamp(-MATE / 2, MATE / 2),
            Advantage::Mate(moves) => moves.signum() * MATE,
        }
    }

    /// From -1 to 1.
    fn chances(self) -> f64 {
        2.0 / (1.0 + (-0.00368208 * f64::from(self.centipawns().clamp(-CEILING, CEILING))).exp()) - 1.0
    }
}

impl Evaluation {
    pub fn of_stalemate(position: &Position) -> Option<Evaluation> {
        (position.status() == Status::Stalemate)
            .then(|| Evaluation { advantage: Advantage::Centipawns(0), line: Vec::new() })
    }
}

impl Outlook<'_> {
    /// The search's judgement of the last move, as far as the evaluations before and after it agree, or else theirs.
    pub(crate) fn weigh(&self, evaluations: Option<(&Evaluation, &Evaluation)>) -> Option<Mistake> {
        let (Some((before, after)), position) = (evaluations, self.study.position()) else { return self.judge() };
        let (side, played) = (!position.turn(), position.last_move()?);
        let [had, has] = [before, after].map(|evaluation| evaluation.advantage.for_side(side));
        let (best, fall) = (before.line.first().copied(), had.centipawns() - has.centipawns());
        let mates_either_way = fall == 0 && matches!(had, Advantage::Mate(_));
        if (fall < LEAST_FALL && !mates_either_way) || best.is_some_and(|best| best.play == played) {
            return None;
        }
        let stays_decided = has.centipawns() >= DECISIVE || had.centipawns() <= -DECISIVE;
        match self.judge().filter(|mistake| !stays_decided || mistake.misses_short_mate()) {
            Some(mistake) if mistake.kind == MistakeKind::Blunder => {
                Some(Mistake { better: best.or(mistake.better), ..mistake })
            }
            Some(mistake) => Some(mistake),
            None => (had.chances() - has.chances() >= DEEP_FALL_OF_CHANCES).then(|| Mistake {
                kind: MistakeKind::Deep,
                side,
                loss: matches!((had, has), (Advantage::Centipawns(_), Advantage::Centipawns(_)))
                    .then_some((fall + 50) / 100),
                better: best,
                reply: None,
                missed: None,
                position: position.clone(),
                ply: position.ply(),
                evaluated: Some(([had, has], before.line.clone())),
            }),
        }
    }
}
