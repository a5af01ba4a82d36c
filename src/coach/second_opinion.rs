//! Checks the search's judgement of a move against an engine's evaluations before and after it.

use super::evaluation::{Advantage, Evaluation};
use super::mistake::{Mistake, MistakeKind};
use crate::rules::Position;

/// Evaluations that fall by fewer centipawns than this contradict a mistake.
const LEAST_FALL: i32 = 100;
/// A lead of this many centipawns decides a game.
const DECISIVE: i32 = 600;
/// A fall of this much in winning chances is a mistake, even if the search finds none.
const DEEP_FALL_OF_CHANCES: f64 = 0.3;

/// The mistake that led to the position: the search's if the evaluations agree, or else one that only they show.
/// `judge` runs the search, and is not called if the evaluations clear the move.
pub(super) fn weigh(
    position: &Position,
    [before, after]: [&Evaluation; 2],
    judge: impl FnOnce() -> Option<Mistake>,
) -> Option<Mistake> {
    let (side, played) = (!position.turn(), position.last_move()?);
    let [had, has] = [before, after].map(|evaluation| evaluation.advantage.for_side(side));
    let (best, fall) = (before.line.first().copied(), had.centipawns() - has.centipawns());
    let mates_either_way = fall == 0 && matches!(had, Advantage::Mate(_));
    if (fall < LEAST_FALL && !mates_either_way) || best.is_some_and(|best| best.play == played) {
        return None;
    }
    let stays_decided = has.centipawns() >= DECISIVE || had.centipawns() <= -DECISIVE;
    match judge().filter(|mistake| !stays_decided || mistake.misses_short_mate()) {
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
