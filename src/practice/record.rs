//! An exercise as JSON: in a deck, in the course, and on its way to Python and to the page.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::exercise::{Exercise, Origin};
use crate::notation::{Game, Given, size};
use crate::rules::Position;
use crate::setup::Draft;
use crate::tactics::Tactic;
use crate::text::{Error, ErrorKind, Result, joined, printable};

/// `docs/practice.md` has the table of these. Only text, so that a large deck opens without reading a position.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub fen: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<String>,
    pub goal: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub line: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub themes: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub source: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refutes: Option<String>,
}

/// What tells one exercise from another: its FEN without the counters.
pub(crate) fn identity(fen: &str) -> &str {
    fen.match_indices(' ').nth(3).map_or(fen, |(end, _)| &fen[..end])
}

impl Record {
    /// Without a goal.
    pub fn of_position(position: &Position) -> Record {
        let size = size::if_needed(position.size()).map(|size| size.to_string());
        Record { fen: position.to_string(), size, ..Record::default() }
    }

    pub fn of(exercise: &Exercise) -> Record {
        let mut record = Record {
            goal: exercise.goal.to_string(),
            line: joined(&exercise.line, " "),
            themes: exercise.themes.iter().map(ToString::to_string).collect(),
            source: exercise.source.clone(),
            ..Record::of_position(&exercise.position)
        };
        match &exercise.origin {
            Origin::Position => {}
            Origin::Lesson(name) => record.lesson = Some(name.clone()),
            Origin::Mistake(play) => record.played = Some(play.to_string()),
            Origin::Refutation(mistake) => record.refutes = Some(mistake.clone()),
        }
        record
    }

    pub fn position(&self) -> Result<Position> {
        let given = Given { size: self.size.as_deref().map(str::parse).transpose()?, turn: None };
        Ok(Draft::from_fen(&self.fen, given)?.position.standalone())
    }

    /// A theme that this release does not know is passed over.
    pub fn exercise(&self) -> Result<Exercise> {
        let mut game = Game::new(self.position()?);
        game.push_list(&self.line)?;
        let line = game.plays().map_while(|play| play).collect();
        let exercise = Exercise::new(game.start(), self.goal.parse()?, line);
        if !exercise.goal.asks_for_squares() && (game.start().is_illegal() || game.start().legal_moves().is_empty()) {
            return Err(Error::new(ErrorKind::Format, "The exercise has no legal move to find."));
        }
        let text = |text: &str| printable(text).into_owned();
        Ok(Exercise {
            tactic: exercise.goal.is_tactic().then(|| Tactic::along(game.start(), &exercise.line)).flatten(),
            themes: self.themes.iter().filter_map(|theme| theme.parse().ok()).collect(),
            source: text(&self.source),
            origin: match (&self.lesson, &self.played, &self.refutes) {
                (Some(name), ..) => Origin::Lesson(text(name)),
                (_, Some(played), _) => Origin::Mistake(game.start().parse_move(played)?),
                (.., Some(mistake)) => Origin::Refutation(text(mistake)),
                _ => Origin::Position,
            },
            ..exercise
        })
    }
}

impl FromStr for Exercise {
    type Err = Error;

    /// Reads its JSON object.
    fn from_str(json: &str) -> Result<Exercise> {
        let no_exercise = |cause| Error::new(ErrorKind::Format, format!("That is no exercise: {cause}."));
        serde_json::from_str::<Record>(json).map_err(no_exercise)?.exercise()
    }
}
