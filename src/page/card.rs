//! The session's answer to a question, such as `why e4`, `best` or `help fork`, laid out for the page.

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::{query, solving};
use crate::render::Report;
use crate::session::{FrontEnd, Reply, Session, SessionEvent};
use crate::setup::Settings;
use crate::text::{Result, lines};
use crate::words;

/// A click asks `moves` and `why`. Each question may take a search.
const MOST_QUESTIONS: usize = 2;

#[derive(Deserialize)]
struct CardQuery {
    question: String,
    /// How many hints the board has had before this question.
    #[serde(default)]
    hints: usize,
}

#[derive(Default, Serialize)]
pub(super) struct Card {
    lines: Vec<String>,
    /// A FEN or a game, to copy.
    notation: Option<String>,
    /// The small board that explains a term.
    diagram: Option<String>,
}

pub(super) fn build(query: &str) -> Result<Card> {
    let CardQuery { question, hints } = query::read(query)?;
    let mut session = Session::new(Address::read(query)?.sheet, Settings::default(), FrontEnd::Page);
    (session.hints, session.search) = (hints, solving::search(query)?);
    let mut card = Card::default();
    for line in lines::of(&question).take(MOST_QUESTIONS) {
        for event in session.feed(line, 1) {
            match event {
                SessionEvent::Rejected { error, .. } | SessionEvent::Refused { error, .. } => return Err(error),
                SessionEvent::Asked(question) => card.add(session.answer(&question), &session),
                _ => {}
            }
        }
    }
    Ok(card)
}

impl Card {
    fn add(&mut self, reply: Reply, session: &Session) {
        match reply {
            Reply::Sentences(lines) => self.lines.extend(lines),
            Reply::Notation(text) => self.notation = Some(text),
            Reply::Commands(rows) => self.lines.extend(rows.iter().map(|(usage, effect)| format!("{usage}: {effect}"))),
            Reply::Term(lines, example) => {
                self.diagram = example.map(|it| Report::new(&it.position).with_search(&session.search).svg());
                self.lines.extend(lines.iter().cloned().chain(example.map(words::example)));
            }
        }
    }
}
