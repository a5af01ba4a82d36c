//! The answer to each question, in words and in JSON.

use serde_json::{Value, json};

use super::command::usages;
use super::{FrontEnd, Question, Session};
use crate::coach::{GameReview, Mistake, Outlook, ReviewOptions};
use crate::endings::Ending;
use crate::explain::example::Example;
use crate::explain::hint::{Hint, HintStep};
#[cfg(feature = "cli")]
use crate::practice::Exercise;
use crate::render::json_writer;
use crate::rules::{Move, Outcome};
use crate::tactics::Search;
use crate::{explain, words};

/// An answer for a person. How it is laid out is for the front end.
pub(crate) enum Reply<'a> {
    /// An indented one belongs to the one above it.
    Sentences(Vec<String>),
    /// Text for another program, whose line breaks must stay.
    Notation(String),
    /// What to type, and what it does.
    Commands(Vec<(&'static str, &'static str)>),
    Term(&'a [String], Option<&'a Example>),
}

impl Session {
    pub fn answer<'q>(&self, question: &'q Question) -> Reply<'q> {
        let (position, search) = (self.position(), self.search_for(self.board()));
        Reply::Sentences(match *question {
            Question::Best => {
                let facts = explain::best(&self.outlook(&search), self.sheet().outcome());
                words::facts(&facts, position.board())
            }
            Question::Hint(step) => vec![words::hint(&self.hint(step, &search), position.board())],
            Question::Solve => Vec::from_iter(self.outlook(&search.with_solve()).ending().map(Ending::text)),
            Question::Why(square) => {
                let outlook = self.sheet().outlook(self.searches_unasked.then_some(&search));
                explain::why(&outlook, square).map(|why| words::why(&why, position.board())).unwrap_or_default()
            }
            Question::Moves(from) => {
                let is_kings = from.is_none() || from == position.board().king(position.turn());
                let way_to_castle = self.draft().missing_rights().filter(|_| is_kings).map(|(_, hint)| hint);
                words::choices(&explain::choices(&self.outlook(&search), from))
                    .into_iter()
                    .chain(way_to_castle)
                    .collect()
            }
            Question::Try(play) => vec![self.after(play, &search, verdict)],
            Question::Verdict => vec![verdict(&self.outlook(&search), self.sheet().outcome())],
            Question::Review => {
                let (review, is_contest) = (self.review(), self.sheet().contest().is_some());
                let heading = words::notice::reviewed(self.sheet().game().moves().len(), is_contest);
                let advice = is_contest.then(|| words::review::advice(&review.iter().collect())).flatten();
                [heading].into_iter().chain(review.iter().flat_map(words::review::lines)).chain(advice).collect()
            }
            Question::Fen => return Reply::Notation(position.to_string()),
            Question::Pgn => return Reply::Notation(self.sheet().pgn()),
            Question::Commands => return Reply::Commands(usages(self.front_end == FrontEnd::Page)),
            Question::Help(ref help) => return Reply::Term(&help.lines, help.example.as_ref()),
        })
    }

    /// One object with a line break after it. `None` for a question that has only words.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the page shows words"))]
    pub fn answer_in_json(&self, question: &Question) -> Option<Vec<u8>> {
        let (position, report) = (self.position(), self.board().report(Some(self.line)));
        let search = self.search_for(self.board());
        let object = match *question {
            Question::Best => return Some(report.with_search(&search).json().into()),
            Question::Solve => return Some(report.with_search(&search.with_solve()).json().into()),
            Question::Why(square) => {
                let report = if self.searches_unasked { report.with_search(&search) } else { report };
                return Some(report.with_why(square).json().into());
            }
            Question::Moves(from) => json!({ "moves": explain::choices(&self.outlook(&search), from).all }),
            Question::Hint(step) => {
                let hint = self.hint(step, &search);
                let (step, from, play) = match &hint {
                    Hint::Idea(_) => (Some(step), None, None),
                    Hint::Piece(piece) => (Some(step), Some(piece.square), None),
                    Hint::Move(advice) => (Some(step), Some(advice.play.from()), Some(advice.play)),
                    Hint::Nothing(_) => (None, None, None),
                };
                json!({ "hint": words::hint(&hint, position.board()), "step": step, "from": from, "move": play })
            }
            Question::Try(play) => self.after(play, &search, |outlook, outcome| {
                let group = outlook.ruling().map(|ruling| ruling.group);
                json!({ "verdict": verdict(outlook, outcome), "group": group, "mistake": outlook.mistake() })
            }),
            Question::Review => json!({ "mistakes": self.mistakes_in_json()? }),
            Question::Fen => json!({ "fen": position.to_string() }),
            Question::Pgn => json!({ "pgn": format!("{}\n", self.sheet().pgn().trim_end()) }),
            Question::Verdict | Question::Commands | Question::Help(_) => return None,
        };
        Some(json_writer::line(&object))
    }

    fn outlook<'a>(&'a self, search: &'a Search) -> Outlook<'a> {
        self.sheet().outlook(Some(search))
    }

    fn hint(&self, step: HintStep, search: &Search) -> Hint {
        explain::hint(&self.outlook(search), self.sheet().outcome(), step)
    }

    /// Asks about the board as it would be after a move.
    fn after<T>(&self, play: Move, search: &Search, ask: impl FnOnce(&Outlook, Option<Outcome>) -> T) -> T {
        let (after, mut earlier) = (self.position().after(play), self.sheet().earlier_keys());
        earlier.push(self.position().key());
        ask(&Outlook::new(&after, Some(search)).in_game(earlier), self.sheet().outcome_after(&after))
    }

    /// Of the game's mistakes, or of the board if no move has been played.
    #[cfg(feature = "cli")]
    pub fn exercises(&self) -> Vec<Exercise> {
        let search = self.search_for(self.board());
        match self.sheet().has_moves() {
            true => self.review().and_then(|review| search.exercises(&review).ok()).unwrap_or_default(),
            false => Vec::from_iter(search.exercise(self.position()).ok().flatten()),
        }
    }

    pub(super) fn mistakes_in_json(&self) -> Option<Vec<Value>> {
        let object = |mistake: &Mistake| {
            let (after, san) = (&mistake.position, mistake.position.last_san());
            json!({ "ply": after.ply(), "move": san.as_deref(), "fen": after.to_string(), "mistake": mistake })
        };
        Some(self.review()?.mistakes().iter().map(object).collect())
    }

    /// Against the program, of the player's moves alone. `None` if the search was interrupted.
    fn review(&self) -> Option<GameReview> {
        let options = ReviewOptions { side: self.sheet().contest().map(|it| it.side), ..ReviewOptions::default() };
        self.search_for(self.board()).review_with(self.sheet().game(), &options).ok()
    }
}

/// On the move that led to a position.
fn verdict(outlook: &Outlook, outcome: Option<Outcome>) -> String {
    explain::verdict(outlook, outcome).as_ref().map(words::verdict).unwrap_or_default()
}
