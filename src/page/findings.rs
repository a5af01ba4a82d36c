//! What the search says about a board, with what matters first and the rest folded away.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::drawing::Drawing;
use super::query;
use super::stepper::{self, AND_SO_ON};
use crate::analysis::Capture;
use crate::board::{Color, Square};
use crate::coach::Outlook;
use crate::coach::choices::Group;
use crate::coach::rating::Consequence;
use crate::explain::exchange::{self, Worth};
use crate::explain::fact::{Fact, Section, Topic};
use crate::explain::marks;
use crate::rules::Outcome;
use crate::tactics::{Search, Tactic};
use crate::text::Result;
use crate::words::phrases;
use crate::{explain, words};

#[derive(Deserialize)]
struct FindingsQuery {
    /// How often the position has stood, where the query leaves out the moves that would show it.
    occurrences: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct Findings {
    verdict: Option<Banner>,
    blocks: Vec<Block>,
    /// Of each legal move, by its UCI.
    groups: BTreeMap<String, Group>,
    /// From White's side and from Black's, so that turning the board needs no new search.
    drawings: [Drawing; 2],
}

#[derive(Serialize)]
pub(super) struct Banner {
    text: String,
    /// `?` or `??` for a mistake.
    sign: Option<&'static str>,
    better: Option<Better>,
}

/// The move to play in a mistake's place.
#[derive(Serialize)]
struct Better {
    san: String,
    uci: String,
    /// Where its piece stands now.
    lift: Square,
    to: Square,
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
struct Line {
    name: String,
    side: Color,
    /// The first move, or all of a tactic's.
    label: String,
    result: String,
    is_winning: bool,
    /// All the moves of an exchange that has more than one.
    sequence: String,
}

pub(super) fn build(query: &str) -> Result<Findings> {
    let (address, search) = (Address::read(query)?, Search::default());
    let (position, FindingsQuery { occurrences }) = (address.sheet.position(), query::read(query)?);
    let outcome = occurrences.map_or_else(|| address.sheet.outcome(), |times| position.outcome(times));
    let outlook = &Outlook::new(position, Some(&search));
    let marks = marks::leading(outlook);
    Ok(Findings {
        verdict: explain::verdict(outlook, outcome).map(|verdict| Banner::of(&verdict, outlook)),
        blocks: blocks(outlook, outcome),
        groups: outlook.choices(None).into_iter().map(|choice| (choice.play.uci(), choice.group)).collect(),
        drawings: [false, true].map(|flip| Drawing::new(&outlook.study, marks.clone(), flip)),
    })
}

/// For the list of moves, which asks about each of them.
pub(super) fn mistake(query: &str) -> Result<Option<Banner>> {
    let (address, search) = (Address::read(query)?, Search::default());
    let outlook = Outlook::new(address.sheet.position(), Some(&search));
    Ok(outlook.mistake().map(|mistake| Banner::of(&mistake.verdict(), &outlook)))
}

impl Banner {
    fn of(verdict: &explain::verdict::Verdict, outlook: &Outlook) -> Banner {
        let better = marks::better_move(outlook);
        let better =
            better.map(|(lift, play)| Better { san: play.san().to_owned(), uci: play.uci(), lift, to: play.to() });
        Banner { text: words::verdict(verdict), sign: verdict.sign(), better }
    }
}

/// The `can capture` block is for the prompt, and is left out.
fn blocks(outlook: &Outlook, outcome: Option<Outcome>) -> Vec<Block> {
    let mut blocks = Vec::new();
    for Section { topic, mut facts } in explain::sections(outlook, outcome, None) {
        let tactic = match topic {
            Topic::Best => outlook.tactic(),
            Topic::Danger => outlook.danger(),
            // The captures are listed as lines, which the sentences would repeat.
            Topic::Exchanges => continue,
            _ => None,
        };
        facts.retain(|fact| !is_shown_elsewhere(fact));
        let sentences = words::facts(&facts, outlook.study.position().board());
        let is_folded = matches!(topic, Topic::Forbidden | Topic::Checks);
        blocks.push(Block { topic, is_folded, sentences, lines: tactic.map(tactic_line).into_iter().collect() });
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

fn tactic_line(tactic: &Tactic) -> Line {
    Line {
        name: stepper::name(tactic.side, &tactic.line),
        side: tactic.side,
        label: phrases::spelt_out(&tactic.line),
        result: String::new(),
        is_winning: true,
        sequence: String::new(),
    }
}

/// Where the search overrules an exchange, the line is the search's, since the other would mislead.
fn exchange_line(capture: &Capture, outlook: &Outlook) -> Line {
    let (line, ending) = match outlook.refutation(capture) {
        Some(Consequence::IsMated(reply) | Consequence::Nets(_, Some(reply))) => (vec![capture.play, reply], AND_SO_ON),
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
