//! What is said of a solved ending: its result, the move to play, and the idea if one decides it.

use crate::analysis::NamedMove;
use crate::board::Color;
use crate::endings::idea::{Ground, Point};
use crate::endings::{Ending, Rated, Value, Wdl};
use crate::rules::{Draw, Status};
use crate::tactics::Tactic;

#[derive(Clone)]
pub(crate) struct Solution {
    pub side: Color,
    pub value: Value,
    /// Left out if the move has a point, which says more.
    pub ground: Option<Ground>,
    pub way: Course,
    /// A move that would throw the win away by stalemate.
    pub stalemate: Option<NamedMove>,
    /// The fifty-move rule would end the best play before its mate.
    pub is_too_slow: bool,
}

/// How the result comes about.
#[derive(Clone, Copy)]
pub(crate) enum Course {
    Checkmate,
    Stalemate,
    DeadDraw,
    /// Every other move has a worse result.
    Only(Rated),
    Best(Rated),
    /// Every move draws, and none has a point.
    Any(NamedMove),
    /// A tactic tells the move.
    Told,
}

impl Ending {
    /// What a tactic with the same move leaves unsaid: the result, and the idea. A mate needs neither.
    pub(crate) fn beside(&self, tactic: &Tactic) -> Option<Solution> {
        match self.ranked.first()?.point {
            Some(Point::PromotesToRook) => Some(self.solution()),
            _ if tactic.mate.is_some() => None,
            None | Some(Point::TakesLast(_)) => Some(Solution { way: Course::Told, ..self.solution() }),
            Some(_) => Some(self.solution()),
        }
    }

    pub(crate) fn solution(&self) -> Solution {
        let way = match self.ranked[..] {
            [] if self.result == Wdl::Loss => Course::Checkmate,
            [] => Course::Stalemate,
            _ if self.start.draw() == Some(Draw::Material) => Course::DeadDraw,
            [best, _, ..] if self.moves.len() == 1 && !best.play.is_mate() => Course::Only(best),
            [best, .., worst] if (best.value, worst.value, best.point) == (Value::Draw, Value::Draw, None) => {
                Course::Any(best.play)
            }
            [best, ..] => Course::Best(best),
        };
        let best = self.ranked.first();
        let stalemates = |play: &NamedMove| self.start.after(play.play).status() == Status::Stalemate;
        // The likeliest slip is with the piece that should move. After a rook is made, its point has told of the queen.
        let slip = self
            .ranked
            .iter()
            .map(|rated| rated.play)
            .filter(stalemates)
            .min_by_key(|slip| best.is_none_or(|best| best.play.from() != slip.from()));
        let has_told =
            |best: &Rated| best.play.is_mate() || (best.point.is_some() && best.play.play.promotion().is_some());
        Solution {
            side: self.side,
            value: self.value,
            ground: self.ground.filter(|_| best.is_none_or(|best| best.point.is_none())),
            way,
            stalemate: slip.filter(|_| self.result == Wdl::Win && !best.is_some_and(has_told)),
            is_too_slow: self.is_too_slow,
        }
    }
}
