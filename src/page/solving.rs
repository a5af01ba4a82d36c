//! `solve` on the page. Each request does a short part of the work, so the page shows progress and stops by not asking.

use std::sync::{Arc, OnceLock};

use serde::Deserialize;

use super::address::Address;
use super::query;
use crate::endings::Prober;
use crate::session::check_solvable;
use crate::tactics::Search;
use crate::text::Result;

/// A request ends with the table that takes it past so many placements.
const PLACEMENTS: usize = 100_000;

#[derive(Deserialize)]
struct SolveQuery {
    solve: Option<String>,
}

/// The search that a request asks for: with `solve=1`, it solves all the endings that it can.
pub(super) fn search(query: &str) -> Result<Search> {
    let SolveQuery { solve } = query::read(query)?;
    Ok(if query::is_on(solve.as_deref()) { Search::default().with_solve() } else { Search::default() })
}

/// The share that this request did of the work that was left. At 1, the ending is solved.
pub(super) fn step(query: &str) -> Result<f64> {
    let sheet = Address::read(query)?.sheet;
    check_solvable(sheet.position())?;
    let share = Arc::new(OnceLock::new());
    let (noted, seen) = (Arc::clone(&share), Arc::clone(&share));
    let search = Search::default().with_interrupt(move || seen.get().is_some()).with_progress(move |done, work| {
        if done >= PLACEMENTS {
            noted.get_or_init(|| done as f64 / work as f64);
        }
    });
    let is_solved = Prober::for_position(sheet.position(), search.watch()).is_ok();
    Ok(share.get().copied().filter(|_| !is_solved).unwrap_or(1.0))
}
