//! A position to solve, with its answer.

use crate::rules::Position;
use crate::tactics::Tactic;
use crate::text::printable;

/// A position to solve, with its answer. [`GameReview::exercises`](crate::GameReview::exercises) makes them.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(crate) solution: Tactic,
    source: String,
}

impl Exercise {
    pub(crate) fn new(solution: &Tactic, place: &str, id: Option<&str>) -> Exercise {
        let source = format!("{place}  {}", id.unwrap_or_default());
        Exercise { solution: solution.clone(), source: printable(source.trim_end()).into_owned() }
    }

    /// The position, with the solver to move.
    pub fn position(&self) -> &Position {
        &self.solution.start
    }

    /// The tactic to find, if that is the task. So far it always is.
    pub fn tactic(&self) -> Option<&Tactic> {
        Some(&self.solution)
    }

    /// Where it is from, such as `games.pgn:8:3...Nf6  Ada - Bo`.
    pub fn source(&self) -> &str {
        &self.source
    }
}
