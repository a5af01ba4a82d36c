//! Which moves a player notices on one turn, and which it is drawn to.

use fastrand::Rng;

use super::level::Skill;
use crate::board::{PieceKind, SquareSet};
use crate::rules::{Core, Move};
use crate::search::Score;

/// Of 100,000. No move is so hard to see that a player never does.
const MOST_OVERLOOKED: u32 = 75_000;

pub(super) struct Attention {
    pub skill: Skill,
    /// Settles all of this turn's luck.
    pub seed: u64,
}

impl Attention {
    /// Whether one of its own moves occurs to it.
    pub fn considers<S: SquareSet>(&self, position: &Core<S>, play: Move) -> bool {
        self.notices(play, if play.is_capture() { obscurity(position, play) * 3 / 2 } else { 110 })
    }

    /// Whether it sees an answer to a move of its own. A quiet one, such as a fork, is the hardest to see.
    pub fn foresees<S: SquareSet>(&self, after: &Core<S>, reply: Move) -> bool {
        let percent = match reply.is_capture() {
            true => obscurity(after, reply),
            false if after.is_checked() => 50,
            false => 300,
        };
        self.notices(reply, percent)
    }

    pub fn whim(&self, play: Move) -> Score {
        Rng::with_seed(self.dice(play).u64(..)).i32(0..=self.skill.whim)
    }

    fn notices(&self, play: Move, percent_of_lapses: u32) -> bool {
        self.dice(play).u32(..100_000) >= (self.skill.lapses * percent_of_lapses).min(MOST_OVERLOOKED)
    }

    /// The same for a move in every line, so that a threat which is overlooked stays so for the whole turn.
    fn dice(&self, play: Move) -> Rng {
        let ([a, b], [c, d]) = (play.from().compact(), play.to().compact());
        Rng::with_seed(Rng::with_seed(self.seed ^ u64::from(u32::from_le_bytes([a, b, c, d]))).u64(..))
    }
}

/// How easily a capture is overlooked, in percent of an ordinary one.
fn obscurity<S: SquareSet>(position: &Core<S>, capture: Move) -> u32 {
    let (from, to) = (capture.from(), capture.to());
    let by_place = match position.last_move().and_then(|last| last.play) {
        Some(last) if last.to() == to && last.is_capture() => 15,
        // The eye is on the piece that has just moved.
        Some(last) if last.to() == to => 50,
        _ => 100,
    };
    let is_backwards = (to.rank() as i16 - from.rank() as i16) * position.turn().forward() < 0;
    let is_hidden = is_backwards || from.distance(to) > 2 || capture.piece() == PieceKind::Knight;
    if is_hidden { 2 * by_place } else { by_place }
}
