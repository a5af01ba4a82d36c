//! A position to solve, with its answer.

use super::goal::Goal;
use crate::coach::{Mistake, Weakness};
use crate::notation::pgn::labels;
use crate::rules::{Move, Position};
use crate::tactics::Tactic;
use crate::text::printable;

/// A position to solve, with its answer. An [`Attempt`](crate::Attempt) marks what is played in it.
///
/// [`Search::exercise`](crate::Search::exercise) makes one of a position, and
/// [`Search::exercises`](crate::Search::exercises) those of a game's mistakes. It serialises as the JSON object that a
/// deck holds, with its `task` in words, and parses from that.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(crate) position: Position,
    pub(crate) goal: Goal,
    /// One solution against the best defence, as far as it is known.
    pub(crate) line: Vec<Move>,
    pub(crate) tactic: Option<Tactic>,
    pub(crate) themes: Vec<Weakness>,
    pub(crate) source: String,
    pub(crate) origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Position,
    Lesson(String),
    /// In a game, the solver's side played this mistake.
    Mistake(Move),
    /// This mistake, with its number, led to the position. The solver takes the other side, and punishes it.
    Refutation(String),
}

impl Exercise {
    pub(crate) fn new(position: &Position, goal: Goal, line: Vec<Move>) -> Exercise {
        let (position, origin) = (position.standalone(), Origin::Position);
        Exercise { position, goal, line, tactic: None, themes: Vec::new(), source: String::new(), origin }
    }

    pub(crate) fn of_tactic(tactic: &Tactic) -> Exercise {
        let exercise = Exercise::new(&tactic.start, Goal::of(tactic), tactic.line.iter().map(|it| it.play).collect());
        Exercise { tactic: Some(tactic.clone()), themes: Weakness::of(tactic).collect(), ..exercise }
    }

    pub(super) fn with_themes_of(mut self, mistake: &Mistake) -> Exercise {
        self.themes.extend(Weakness::behind(mistake));
        self.themes.sort_unstable();
        self.themes.dedup();
        self
    }

    /// From a place in a file, whose record may have an id. An exercise is passed on, so it names no folder.
    pub(crate) fn found_at(self, place: &str, id: Option<&str>) -> Exercise {
        let source = format!("{}  {}", labels::without_folder(place), id.unwrap_or_default());
        Exercise { source: printable(source.trim()).into_owned(), ..self }
    }

    /// The position, with the solver to move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The tactic to find, if the task is to mate or to win material.
    pub fn tactic(&self) -> Option<&Tactic> {
        self.tactic.as_ref()
    }

    /// What it trains. These give a part of the answer away.
    pub fn themes(&self) -> &[Weakness] {
        &self.themes
    }

    /// Where it is from, such as `games.pgn:8  Ada - Bo, 1-0`. It may be empty.
    pub fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn has_one_of(&self, themes: &[Weakness]) -> bool {
        themes.is_empty() || self.themes.iter().any(|theme| themes.contains(theme))
    }
}
