//! What the search says about a board, with what matters first and the rest folded away.

use std::collections::BTreeMap;

use serde::Serialize;

use super::address::Address;
use super::drawing::Drawing;
use super::stepper::{self, AND_SO_ON};
use crate::analysis::Capture;
use crate::board::Color;
use crate::coach::Outlook;
use crate::coach::choices::Group;
use crate::coach::rating::Consequence;
use crate::render::{Report, marks};
use crate::tactics::{Search, Tactic};
use crate::text::{Result, joined};
use crate::words::exchange_text::{self, Worth};
use crate::words::sentences::{self, Section, Topic};
use crate::words::{phrases, verdict};

#[derive(Serialize)]
pub(super) struct Findings {
    verdict: Option<Verdict>,
    blocks: Vec<Block>,
    /// Of each legal move, by its UCI.
    groups: BTreeMap<String, Group>,
    /// From White's side and from Black's, so that turning the board needs no new search.
    drawings: [Drawing; 2],
}

#[derive(Serialize)]
pub(super) struct Verdict {
    text: String,
    /// `?` or `??` for a mistake.
    sign: Option<&'static str>,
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
    let report = Report::new(address.score.position()).with_search(&search);
    let (outlook, marks) = (&report.outlook, marks::leading(&report));
    Ok(Findings {
        verdict: as_mistake(outlook).or_else(|| Some(Verdict { text: verdict::of(outlook)?, sign: None })),
        blocks: blocks(&report),
        groups: outlook.choices().into_iter().map(|choice| (choice.play.uci(), choice.group)).collect(),
        drawings: [false, true].map(|flip| Drawing::new(report.study(), marks.clone(), flip)),
    })
}

/// For the list of moves, which asks about each of them.
pub(super) fn mistake(query: &str) -> Result<Option<Verdict>> {
    Ok(as_mistake(&Outlook::new(Address::read(query)?.score.position(), Some(&Search::default()))))
}

fn as_mistake(outlook: &Outlook) -> Option<Verdict> {
    outlook.mistake().map(|mistake| Verdict { text: mistake.text(), sign: Some(mistake.sign()) })
}

fn blocks(report: &Report) -> Vec<Block> {
    let (outlook, mut blocks) = (&report.outlook, Vec::new());
    let mut sections = sentences::sections(report);
    // The captures are listed as lines, which the sentences would repeat.
    sections.retain(|section| section.topic != Topic::Exchanges);
    for Section { topic, lines: mut sentences } in sections {
        let tactic = match topic {
            Topic::Best => outlook.tactic(),
            Topic::Danger => outlook.danger(),
            _ => None,
        };
        if topic == Topic::Status {
            // The view has the headline.
            sentences.remove(0);
        } else if tactic.is_some() {
            sentences.truncate(1);
        }
        // The verdict tells of the last move.
        sentences.retain(|sentence| !sentence.starts_with("Dropped:"));
        let is_folded = matches!(topic, Topic::Forbidden | Topic::Checks);
        blocks.push(Block { topic, is_folded, sentences, lines: tactic.map(tactic_line).into_iter().collect() });
    }
    let mut captures = outlook.study.captures();
    // The tactic and the danger have their lines already.
    captures.retain(|capture| exchange_text::as_tactic(capture, outlook).is_none());
    let (bad, sound) = captures.iter().partition::<Vec<_>, _>(|it| exchange_text::worth(it, outlook) == Worth::Bad);
    let exchanges = [(sound, false), (bad, true)].map(|(captures, is_folded)| {
        let lines = captures.into_iter().map(|capture| exchange_line(capture, outlook)).collect();
        Block { topic: Topic::Exchanges, is_folded, sentences: Vec::new(), lines }
    });
    let place = blocks.iter().take_while(|block| !block.is_folded && block.topic != Topic::Motifs).count();
    blocks.splice(place..place, exchanges);
    blocks.retain(|block| !block.sentences.is_empty() || !block.lines.is_empty());
    blocks
}

fn tactic_line(tactic: &Tactic) -> Line {
    Line {
        name: stepper::name(tactic.side, &tactic.line),
        side: tactic.side,
        label: joined(tactic.line.iter().map(stepper::spelt_out), " "),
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
        label: stepper::spelt_out(&capture.play),
        result: exchange_text::result(capture, outlook),
        is_winning: exchange_text::worth(capture, outlook) == Worth::Winning,
        sequence: if line.len() > 1 { joined(phrases::moves(&line), " ") } else { String::new() },
    }
}
