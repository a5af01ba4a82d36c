//! Scores for the side to move: the material won since the root, in pawns, or a mate. A draw is 0.

pub(crate) type Score = i32;

/// Checkmate at the root. A mate that is n plies away scores `MATE - n`.
pub(crate) const MATE: Score = 30_000;
/// More than any board's material, and less than any mate.
pub(crate) const MATING: Score = 20_000;

/// Makes a mate score that many plies more distant. Any other score is unchanged.
pub(crate) fn later_by(score: Score, plies: i32) -> Score {
    if score.abs() > MATING { score - plies * score.signum() } else { score }
}

/// In how many of its moves the mover mates, if it does.
pub(crate) fn moves_to_mate(score: Score) -> Option<u32> {
    (score > MATING).then(|| (MATE - score + 1) as u32 / 2)
}
