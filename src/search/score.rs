//! Scores for the side to move: centipawns, or a mate. A draw is 0. And how far a search goes.

pub(crate) type Score = i32;

pub(crate) const PAWN: Score = 100;
/// Checkmate at the root. A mate that is n plies away scores `MATE - n`.
pub(crate) const MATE: Score = 3_000_000;
/// More than any board's material, and less than any mate.
pub(crate) const MATING: Score = 2_000_000;

pub(crate) const MAX_DEPTH: i32 = 50;
/// No line is longer, with its extensions and its quiescence.
pub(super) const MAX_PLY: usize = 80;

/// Makes a mate score that many plies more distant. Any other score is unchanged.
pub(crate) fn later_by(score: Score, plies: i32) -> Score {
    if score.abs() > MATING { score - plies * score.signum() } else { score }
}

/// In how many of its moves the mover mates, if it does.
pub(crate) fn moves_to_mate(score: Score) -> Option<u32> {
    (score > MATING).then(|| (MATE - score + 1) as u32 / 2)
}
