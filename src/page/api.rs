//! `/api/analysis`: the JSON that the command line prints.

use serde::Deserialize;

use super::{query, solving};
use crate::notation::Given;
use crate::session::{OpenBoard, Scoresheet};
use crate::setup::{self, Settings, vocabulary};
use crate::text::{ErrorKind, Result};

#[derive(Deserialize)]
struct Query {
    #[serde(default)]
    position: String,
    size: Option<String>,
    turn: Option<String>,
    why: Option<String>,
    tactics: Option<String>,
    solve: Option<String>,
}

pub(super) fn analysis(query: &str) -> Result<String> {
    let (search, query) = (solving::search(query)?, query::read::<Query>(query)?);
    let given = Given {
        size: query.size.as_deref().map(str::parse).transpose()?,
        turn: query.turn.as_deref().map(str::parse).transpose()?,
    };
    let draft = setup::read(&query.position, Settings { given, no_limits: false }).map_err(|error| {
        let ErrorKind::SizeNeeded(size) = error.kind() else { return error };
        error.advising(&format!("with size={size}"))
    })?;
    let board = OpenBoard { sheet: Scoresheet::of_text(&query.position, draft), first_line: None };
    let mut report = board.report(None);
    if query::is_on(query.tactics.as_deref()) || query::is_on(query.solve.as_deref()) {
        report = report.with_search(&search);
    }
    let size = board.sheet.position().size();
    report.why = query.why.as_deref().map(|name| vocabulary::square(name, size)).transpose()?;
    Ok(report.json())
}
