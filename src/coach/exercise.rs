//! A position to solve, with its answer.

use crate::render::Report;
use crate::rules::Position;
use crate::tactics::Tactic;
use crate::text::{in_words, printable};
use crate::words::phrases::numbered_line;

#[derive(Clone)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the program prints worksheets"))]
pub(crate) struct Exercise {
    pub position: Position,
    /// What to look for, without a word of how.
    pub task: String,
    pub answer: String,
    pub line: String,
    pub source: String,
}

impl Exercise {
    /// The report is that of the position in which the tactic was found or missed.
    pub fn new(tactic: &Tactic, report: &Report) -> Exercise {
        let goal =
            tactic.mate.map_or("win material".to_owned(), |moves| format!("mate in {}", in_words(moves as usize)));
        Exercise {
            position: tactic.start.clone(),
            task: format!("{} to play and {goal}", tactic.side.player()),
            answer: tactic.text(),
            line: numbered_line(&tactic.start, &tactic.line),
            source: printable(format!("{}  {}", report.source_name(), report.id.unwrap_or_default()).trim_end()).into(),
        }
    }
}
