//! The lines that can be typed at an exercise: an answer, or a call for help. Behind the prompt, the pipe and the page.

use crate::analysis::NamedMove;
use crate::endings::Ending;
use crate::explain;
use crate::explain::hint::HintStep;
use crate::practice::goal::Goal;
use crate::practice::{Attempt, Grade, Lesson, squares};
use crate::rules::Position;
use crate::tactics::Search;
use crate::text::{Error, ErrorKind, Result, closest, quoted};
use crate::words::{self, phrases, practice};

pub(crate) const DRILL_COMMANDS: [(&str, &str); 5] = [
    ("hint", "give a part of the answer away"),
    ("answer", "show the solution"),
    ("skip", "go on to the next exercise"),
    ("board", "draw the board again"),
    ("quit", "stop for now"),
];

/// What a line has done.
pub(crate) enum Step {
    Said {
        grade: Option<Grade>,
        play: Option<NamedMove>,
        #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the page shows the board after it"))]
        reply: Option<NamedMove>,
        sentences: Vec<String>,
    },
    Board,
    Commands,
    Skip,
    Quit,
}

impl Attempt {
    /// Gives the answer away in steps, one for each call: the idea, the piece, the move. The wording may change with a
    /// release.
    pub fn hint(&mut self) -> String {
        let (earlier, goal) = (self.effort.recent_hints, self.exercise.goal);
        self.effort.hints = self.effort.hints.saturating_add(1);
        self.effort.recent_hints = earlier.saturating_add(1);
        if goal.asks_for_squares() {
            return practice::hint_at_squares(&squares::solution(self.position(), goal), earlier);
        }
        words::hint(&explain::hint(&self.outlook(), None, HintStep::after(earlier)), self.position().board())
    }

    pub(crate) fn obey(&mut self, line: &str) -> Result<Step> {
        let said = |sentences| Step::Said { grade: None, play: None, reply: None, sentences };
        Ok(match line.trim().to_ascii_lowercase().as_str() {
            "hint" => said(vec![self.hint()]),
            "answer" | "solution" => said(self.give_away()),
            "skip" | "next" => Step::Skip,
            "board" | "show" => Step::Board,
            "help" | "?" => Step::Commands,
            "quit" | "exit" | "done" => Step::Quit,
            line if let Some(topic) = line.strip_prefix("help ") => said(super::help::on(topic.trim())?.lines),
            word => {
                let response =
                    self.answer(line.trim().trim_start_matches("move ")).map_err(|error| with_hint(error, word))?;
                let sentences = response.sentences();
                Step::Said { grade: Some(response.grade), play: response.play, reply: response.reply, sentences }
            }
        })
    }

    fn give_away(&mut self) -> Vec<String> {
        let (from, played) = (self.position().clone(), self.moves().len());
        let conclusion = self.reveal();
        let rest = from.named_line(self.moves().get(played..).unwrap_or_default());
        let line = (!rest.is_empty()).then(|| practice::solution(&phrases::numbered_line(&from, &rest)));
        line.into_iter().chain(practice::conclusion(&conclusion)).collect()
    }
}

impl Lesson {
    /// The board that it opens with, and what to see there.
    pub(crate) fn demonstration(&self, search: &Search) -> Option<(Position, String)> {
        let example = self.example()?;
        let mut attempt = Attempt::new(&example, search);
        let ending = (example.goal == Goal::WinEnding).then(|| attempt.outlook().ending().map(Ending::text)).flatten();
        let sentence = ending.unwrap_or_else(|| practice::conclusion(&attempt.reveal()).join(" "));
        Some((example.position, sentence))
    }
}

fn with_hint(error: Error, word: &str) -> Error {
    match closest(word, DRILL_COMMANDS.map(|(name, _)| name)) {
        Some(name) => Error::new(ErrorKind::Usage, format!("{} is no answer.", quoted(word)))
            .with_hint(format!("Did you mean '{name}'?")),
        None if error.hint().is_none() => error.with_hint("'help' lists what can be typed here.".to_owned()),
        None => error,
    }
}
