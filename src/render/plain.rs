//! The text format: lays out the board and the sentences.

use super::diagram;
use super::report::Report;
use super::room::{self, Passage};
pub(crate) use super::wrap::{paragraph, wrapped};
use crate::explain::fact::{Fact, Section, Topic};
use crate::explain::marks::{self, Arrow, Mark};
use crate::rules::Outcome;
use crate::text::printable;
use crate::{explain, words};

impl Report<'_> {
    /// The board and the sentences, as the command line prints them.
    pub fn text(&self) -> String {
        let (style, bold) = (self.style, self.style.bold());
        let mut text = String::new();
        if self.source.is_some_and(|source| source.is_record) {
            let heading = format!("{}  {}", self.source_name(), self.id.unwrap_or_default());
            text += &format!("{bold}{}{bold:#}\n", printable(&heading).trim_end());
        }
        text += &marked_board(self);
        let mut passages = self.sections().into_iter().map(|section| passage(section, self)).collect();
        let note = self.way_to_the_rest.and_then(|advice| room::make_fit(&mut passages, style, advice));
        for passage in passages {
            text += if passage.is_set_apart() { "\n" } else { "" };
            for (fact, line) in &passage.lines {
                let leads = matches!(fact, Fact::Outcome(_) | Fact::Headline(_) | Fact::Best(_) | Fact::Advice(_));
                let paint = if leads || passage.topic == Topic::Urgent { bold } else { anstyle::Style::new() };
                text += &format!("{paint}{}{paint:#}\n", wrapped(line, style));
            }
        }
        text += &paragraph(note.as_slice(), style);
        text.extend(why(self).map(|why| format!("\n{why}")));
        text
    }
}

/// The legend takes the blank line below the board. A game that is over has no best move.
fn marked_board(report: &Report) -> String {
    let (style, board) = (report.style, report.position().board());
    let mut marks = if style.color { marks::of(&report.outlook) } else { Vec::new() };
    marks.retain(|mark| {
        !(matches!(mark, Mark::Arrow(Arrow::Best, ..)) && report.outcome().is_some_and(Outcome::is_final))
    });
    diagram::draw(board, &marks, style) + &diagram::legend(board, &marks, style)
}

fn passage(Section { topic, facts }: Section, report: &Report) -> Passage {
    let lines = words::facts(&facts, report.position().board());
    Passage { topic, lines: facts.into_iter().zip(lines).collect() }
}

/// The board alone, with no mark but check.
#[cfg(feature = "cli")]
pub(crate) fn board(board: &crate::board::Board, style: super::Style) -> String {
    diagram::draw(board, &marks::of_checks(board), style)
}

/// The same with the squares of the last move.
#[cfg(feature = "cli")]
pub(crate) fn board_in_play(position: &crate::rules::Position, style: super::Style) -> String {
    let mut marks = marks::of_checks(position.board());
    marks.extend(position.last_move().map(|last| Mark::along(last, Arrow::Played)));
    diagram::draw(position.board(), &marks, style)
}

/// The board of an exercise, on which even a check may be what is asked for.
#[cfg(feature = "cli")]
pub(crate) fn board_to_solve(position: &crate::rules::Position, style: super::Style) -> String {
    let last_move = position.last_move().map(|last| Mark::along(last, Arrow::Played));
    diagram::draw(position.board(), last_move.as_slice(), style)
}

/// The answer about the square of [`Report::with_why`].
pub(crate) fn why(report: &Report) -> Option<String> {
    let account = explain::why(&report.outlook, report.why?)?;
    Some(paragraph(&words::why(&account, report.position().board()), report.style))
}
