//! How good a position is for its mover: the material won since the root, in pawns, or a mate. A draw wins nothing.

pub(crate) type Score = i32;

/// For mate on the board. Each half-move until then takes 1 off.
pub(crate) const MATE: Score = 30_000;
/// More than any board's material, and less than any mate.
pub(crate) const MATING: Score = 20_000;

/// The same outcome seen from some half-moves earlier.
pub(crate) fn later_by(score: Score, plies: i32) -> Score {
    if score.abs() > MATING { score - plies * score.signum() } else { score }
}

/// In how many of its moves the mover mates, if it does.
pub(crate) fn moves_to_mate(score: Score) -> Option<u32> {
    (score > MATING).then(|| (MATE - score + 1) as u32 / 2)
}
