//! The session's answer to a question, such as `why e4`, `best` or `help fork`, laid out for the page.

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::findings::{Line, exchange_line};
use super::{query, solving};
use crate::board::Square;
use crate::explain::why::SquareAccount;
use crate::render::Report;
use crate::session::{FrontEnd, Question, Reply, Session, SessionEvent};
use crate::setup::Settings;
use crate::text::{Result, lines};
use crate::{explain, words};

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
    /// The exchanges on the square that was asked about, and the lines that follow them.
    exchanges: Vec<Line>,
    details: Vec<String>,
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
                SessionEvent::Asked(Question::Why(square)) => card.explain(square, &session),
                SessionEvent::Asked(question) => card.add(session.answer(&question), &session),
                _ => {}
            }
        }
    }
    Ok(card)
}

impl Card {
    /// The exchanges are lines to step through, in place of the prompt's table.
    fn explain(&mut self, square: Square, session: &Session) {
        let outlook = session.sheet().outlook(Some(&session.search));
        let Some(account) = explain::why(&outlook, square) else { return };
        self.exchanges.extend(account.why.captures.iter().map(|capture| exchange_line(capture, &outlook)));
        let mut lines = words::why(&SquareAccount { trades: Vec::new(), ..account }, session.position().board());
        self.details = lines.split_off(1);
        self.lines.extend(lines);
    }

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
