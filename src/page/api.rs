//! `/api/analysis`: the JSON that the command line prints.

use serde::Deserialize;

use crate::notation::Given;
use crate::session::{OpenBoard, Scoresheet};
use crate::setup::{self, Settings, vocabulary};
use crate::tactics::Search;
use crate::text::{ErrorKind, Result};

#[derive(Deserialize)]
struct Query {
    #[serde(default)]
    position: String,
    size: Option<String>,
    turn: Option<String>,
    why: Option<String>,
    tactics: Option<String>,
}

pub(super) fn analysis(query: &str) -> Result<String> {
    let query: Query = super::query::read(query)?;
    let given = Given {
        size: query.size.as_deref().map(str::parse).transpose()?,
        turn: query.turn.as_deref().map(str::parse).transpose()?,
    };
    let draft = setup::read(&query.position, Settings { given, no_limits: false }).map_err(|error| {
        let ErrorKind::SizeNeeded(size) = error.kind() else { return error };
        error.advising(&format!("with size={size}"))
    })?;
    let board = OpenBoard { sheet: Scoresheet::of_text(&query.position, draft), first_line: None };
    let (search, mut report) = (Search::default(), board.report(None));
    if query.tactics.as_deref().is_some_and(|value| !matches!(value, "0" | "false")) {
        report = report.with_search(&search);
    }
    let size = board.sheet.position().size();
    report.why = query.why.as_deref().map(|name| vocabulary::square(name, size)).transpose()?;
    Ok(report.json())
}
