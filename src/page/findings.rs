//! What the search says about a board, with what matters first and the rest folded away.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::drawing::Drawing;
use super::judged::{self, Banner};
use super::stepper::{self, AND_SO_ON};
use super::{query, solving};
use crate::analysis::{Capture, NamedMove};
use crate::board::Color;
use crate::coach::Outlook;
use crate::coach::evaluation::Advantage;
use crate::coach::rating::Consequence;
use crate::coach::ruling::Group;
use crate::explain::exchange::{self, Worth};
use crate::explain::fact::{Fact, Section, Topic};
use crate::explain::marks;
use crate::explain::report::forcing_advice;
use crate::explain::verdict::Verdict;
use crate::rules::{Outcome, Status};
use crate::session::Scoresheet;
use crate::setup::vocabulary;
use crate::tactics::{Search, gain};
use crate::text::Result;
use crate::words::phrases;
use crate::{explain, words};

#[derive(Deserialize)]
struct GroupsQuery {
    square: String,
}

#[derive(Serialize)]
pub(super) struct Findings {
    verdict: Option<Banner>,
    blocks: Vec<Block>,
    /// It is an ending that `solve` would tell more of.
    can_solve: bool,
    /// From White's side and from Black's, so that turning the board needs no new search.
    drawings: [Drawing; 2],
}

#[derive(Serialize)]
struct Block {
    topic: Topic,
    is_folded: bool,
    sentences: Vec<String>,
    lines: Vec<Line>,
}

/// Moves that can be stepped through.
#[derive(Serialize)]
pub(super) struct Line {
    name: String,
    side: Color,
    /// The first move, or those of a tactic, or the first of the way to an ending's mate.
    label: String,
    result: String,
    is_winning: bool,
    /// All the moves of an exchange that has more than one.
    sequence: String,
}

pub(super) fn build(query: &str) -> Result<Findings> {
    let (address, search) = (Address::read(query)?, solving::search(query)?);
    let (outlook, outcome) = (&outlook(&address.sheet, &search), address.sheet.outcome());
    let marks = marks::leading(outlook);
    // Of a mate the verdict and the view tell already.
    let sequel = outcome.filter(|_| outlook.study.status() != Status::Checkmate);
    let verdict = explain::verdict(outlook, outcome).map(|verdict| Verdict { outcome: sequel, ..verdict });
    Ok(Findings {
        verdict: verdict.map(|verdict| Banner::of(&verdict, outlook.mistake())),
        blocks: blocks(outlook, outcome),
        can_solve: outlook.can_be_solved(),
        drawings: [false, true].map(|flip| Drawing::new(&outlook.study, marks.clone(), flip)),
    })
}

/// Where the game has evaluations, they have their say on the last move, as in a review.
fn outlook<'a>(sheet: &'a Scoresheet, search: &'a Search) -> Outlook<'a> {
    let outlook = sheet.outlook(Some(search));
    let has_evaluations = sheet.line().moves().iter().any(|step| Advantage::after(step).is_some());
    match has_evaluations.then(|| judged::last_move(sheet)).flatten() {
        Some(play) => outlook.with_mistake(play.mistake(search)),
        None => outlook,
    }
}

/// The group of each move of one piece, by its UCI.
pub(super) fn groups(query: &str) -> Result<BTreeMap<String, Group>> {
    let (sheet, search, GroupsQuery { square }) =
        (Address::read(query)?.sheet, solving::search(query)?, query::read(query)?);
    let choices = sheet.outlook(Some(&search)).choices(Some(vocabulary::square(&square, sheet.position().size())?));
    Ok(choices.into_iter().map(|choice| (choice.play.uci(), choice.group)).collect())
}

/// The `can capture` block is for the prompt, and is left out.
fn blocks(outlook: &Outlook, outcome: Option<Outcome>) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut sections = explain::sections(outlook, outcome, None);
    let is_quiet = forcing_advice(outlook).is_none() && !outcome.is_some_and(Outcome::is_final);
    if let Some(advice) = outlook.advice().filter(|_| is_quiet) {
        let place = sections.iter().take_while(|it| matches!(it.topic, Topic::Status | Topic::Danger)).count();
        sections.insert(place, Section { topic: Topic::Advice, facts: vec![Fact::Advice(advice.counsel())] });
    }
    for Section { topic, mut facts } in sections {
        let line = match topic {
            Topic::Best => outlook.advice().map(|advice| forcing_line(advice.side, &advice.line)),
            Topic::Danger => outlook.danger().map(|danger| forcing_line(danger.side, &danger.line)),
            // The captures are listed as lines, which the sentences would repeat.
            Topic::Exchanges => continue,
            _ => None,
        };
        facts.retain(|fact| !is_shown_elsewhere(fact));
        let sentences = words::facts(&facts, outlook.study.position().board());
        let is_folded = matches!(topic, Topic::Forbidden | Topic::Checks);
        blocks.push(Block { topic, is_folded, sentences, lines: line.into_iter().collect() });
    }
    let mut captures = outlook.study.captures();
    // The tactic and the danger have their lines already.
    captures.retain(|capture| exchange::as_tactic(capture, outlook).is_none());
    let (bad, sound) = captures.iter().partition::<Vec<_>, _>(|it| exchange::worth(it, outlook) == Worth::Bad);
    let exchanges = [(sound, false), (bad, true)].map(|(captures, is_folded)| {
        let lines = captures.into_iter().map(|capture| exchange_line(capture, outlook)).collect();
        Block { topic: Topic::Exchanges, is_folded, sentences: Vec::new(), lines }
    });
    let place = blocks.iter().take_while(|block| !block.is_folded && block.topic != Topic::Motifs).count();
    blocks.splice(place..place, exchanges);
    blocks.retain(|block| !block.sentences.is_empty() || !block.lines.is_empty());
    blocks
}

/// The view has the outcome and the headline, a tactic's line can be stepped through, and the verdict tells of the
/// last move.
fn is_shown_elsewhere(fact: &Fact) -> bool {
    matches!(
        fact,
        Fact::Outcome(_) | Fact::Headline(_) | Fact::Line(_) | Fact::Dropped { .. } | Fact::DroppedMate { .. }
    )
}

fn forcing_line(side: Color, line: &[NamedMove]) -> Line {
    Line {
        name: stepper::name(side, line),
        side,
        label: phrases::spelt_out(&line[..line.len().min(gain::LONGEST)])
            + if line.len() > gain::LONGEST { " …" } else { "" },
        result: String::new(),
        is_winning: true,
        sequence: String::new(),
    }
}

/// Where the search overrules an exchange, the line is the search's, since the other would mislead.
pub(super) fn exchange_line(capture: &Capture, outlook: &Outlook) -> Line {
    let (line, ending) = match outlook.refutation(capture) {
        Some(Consequence::IsMated(reply) | Consequence::LosesTo(reply) | Consequence::WinsNothing(Some(reply))) => {
            (vec![capture.play, reply], AND_SO_ON)
        }
        Some(_) => (vec![capture.play], AND_SO_ON),
        None => (capture.line.clone(), ""),
    };
    Line {
        name: stepper::name(capture.side, &line) + ending,
        side: capture.side,
        label: phrases::spelt_out(&[capture.play]),
        result: words::exchange::upshot(&exchange::upshot(capture, outlook)),
        is_winning: exchange::worth(capture, outlook) == Worth::Winning,
        sequence: if line.len() > 1 { phrases::line(&line) } else { String::new() },
    }
}
