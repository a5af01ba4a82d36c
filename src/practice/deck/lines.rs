//! The lines of a deck: how each is written and read, and which of them another deck adds.

use std::collections::HashMap;

use chrono::{DateTime, FixedOffset, SecondsFormat};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::practice::attempt::Effort;
use crate::practice::record::{Record, identity};
use crate::text::{Error, ErrorKind, Result};

/// With the learner's own offset, which tells the day.
pub(crate) type Moment = DateTime<FixedOffset>;

const FORMAT: &str = "enprise-deck";
const VERSION: u64 = 3;

/// Follows a line that a crash has cut short, once the user has been told.
const TORN: &str = r#"{"type":"torn"}"#;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Written<'a> {
    Exercise(&'a Record),
    Answer {
        exercise: &'a str,
        at: String,
        #[serde(flatten)]
        effort: Effort,
    },
}

/// The keys that tell what a line is.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Head {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub exercise: String,
    pub at: Option<Moment>,
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Exercise,
    Answer,
    Torn,
    /// A header, or a line of a later release.
    #[default]
    #[serde(other)]
    Other,
}

pub(crate) fn header() -> String {
    json!({ "format": FORMAT, "version": VERSION }).to_string()
}

pub(super) fn exercise(record: &Record) -> String {
    serde_json::to_string(&Written::Exercise(record)).unwrap_or_default()
}

pub(super) fn answer(record: &Record, effort: Effort, now: Moment) -> String {
    let at = now.to_rfc3339_opts(SecondsFormat::Millis, false);
    serde_json::to_string(&Written::Answer { exercise: identity(&record.fen), at, effort }).unwrap_or_default()
}

/// Those that are not blank, each with its number.
pub(super) fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = crate::text::lines::of(text).map(|line| line.trim_start_matches('\u{feff}').trim());
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

impl Head {
    /// Refuses the header of a later format, wherever it stands: two decks may have been joined.
    pub(super) fn check_version(&self) -> Result<()> {
        let Some(version) = self.version.filter(|&it| it > VERSION && self.format.as_deref() == Some(FORMAT)) else {
            return Ok(());
        };
        let message = format!("The deck has format {version}, and this release reads up to {VERSION}.");
        Err(Error::new(ErrorKind::Format, message).with_hint("A newer enprise opens it.".to_owned()))
    }
}

/// Refuses a text whose start shows that it is no deck. One that is empty, or has only a torn header, is a new deck.
pub(crate) fn check_start(text: &str) -> Result<()> {
    let header = header();
    let is_debris = |line: &str| line == TORN || (line != header && header.starts_with(line));
    let first = numbered(text).find(|(_, line)| !is_debris(line));
    match first.map(|(_, line)| serde_json::from_str::<Head>(line)) {
        None => Ok(()),
        Some(Ok(head)) if head.format.as_deref() == Some(FORMAT) && head.version.is_some() => head.check_version(),
        Some(_) => Err(Error::new(ErrorKind::Format, "It is no deck of enprise.")
            .with_hint(format!("A deck is UTF-8, and its first line is {header}."))),
    }
}

/// What must come before a line that is added to a text with this start and this end.
#[cfg(feature = "cli")]
pub(crate) fn preamble(start: &str, end: &str) -> String {
    let last = end.rsplit(['\n', '\r']).next().unwrap_or_default().trim_start_matches('\u{feff}').trim();
    let closing = match serde_json::from_str::<Value>(last) {
        _ if last.is_empty() => String::new(),
        Ok(_) => "\n".to_owned(),
        Err(_) => format!("\n{TORN}\n"),
    };
    let has_header =
        numbered(start).any(|(_, line)| serde_json::from_str::<Head>(line).is_ok_and(|it| it.format.is_some()));
    if has_header { closing } else { format!("{closing}{}\n", header()) }
}

/// The whole lines of `other` that `own` lacks. The order of keys and the spaces in a line do not count.
pub(crate) fn lacking<'a>(own: &str, other: &'a str) -> Vec<&'a str> {
    let canonical = |line: &str| {
        let value = serde_json::from_str::<Value>(line).ok();
        value.filter(|it| it.is_object() && it["format"] != FORMAT && it["type"] != "torn").map(|it| it.to_string())
    };
    let mut at_hand: HashMap<String, usize> = HashMap::new();
    numbered(own).filter_map(|(_, line)| canonical(line)).for_each(|line| *at_hand.entry(line).or_default() += 1);
    let is_lacking = |line: &&str| {
        canonical(line).is_some_and(|line| at_hand.get_mut(&line).filter(|it| **it > 0).map(|it| *it -= 1).is_none())
    };
    numbered(other).map(|(_, line)| line).filter(is_lacking).collect()
}
