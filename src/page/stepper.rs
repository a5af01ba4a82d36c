//! An exchange or a tactic's line, shown move by move.

use serde::{Deserialize, Serialize};

use super::{address, query};
use crate::analysis::NamedMove;
use crate::board::Color;
use crate::explain::marks::{Arrow, Mark};
use crate::notation::Game;
use crate::rules::with_core;
use crate::session::Scoresheet;
use crate::setup::Draft;
use crate::text::Result;
use crate::{explain, words};

/// Ends the name of a line that stops before its outcome shows on the board.
pub(super) const AND_SO_ON: &str = "_etc";

#[derive(Deserialize)]
struct LineQuery {
    /// As [`name`] writes it.
    line: Option<String>,
    #[serde(default)]
    step: usize,
}

#[derive(Serialize)]
pub(super) struct Stepper {
    moves: Vec<String>,
    /// How many of them have been played.
    step: usize,
    caption: Vec<String>,
    /// The line has ended, and it is for the search to tell what comes next.
    is_cut_short: bool,
    #[serde(skip)]
    pub next: Option<Mark>,
}

/// What the page sends back to step through a line: `white_e4d5_c6d5`.
pub(super) fn name(side: Color, line: &[NamedMove]) -> String {
    format!("{side}_{}", address::list(line.iter().map(|step| Some(step.play))))
}

/// If the query names a line, plays it as far as the query says.
pub(super) fn enter(query: &str, sheet: &mut Scoresheet) -> Result<Option<Stepper>> {
    let LineQuery { line, step } = query::read(query)?;
    let Some((side, list)) = line.as_deref().and_then(|line| line.split_once('_')) else { return Ok(None) };
    let side: Color = side.parse()?;
    // A line is no part of a game against the program.
    if side != sheet.position().turn() || sheet.contest().is_some() {
        *sheet = Scoresheet::new(Draft::whole(sheet.position().with_turn(side)));
    }
    let (list, goes_on) = list.strip_suffix(AND_SO_ON).map_or((list, false), |list| (list, true));
    let mut whole = Game::new(sheet.position().clone());
    whole.push_list(&list.replace('_', " "))?;
    let plays = whole.plays().map_while(|play| play);
    let line = with_core!(sheet.position(), |core| NamedMove::line(core, plays, !core.is_illegal()));
    let (played, to_come) = line.split_at(step.min(line.len()));
    played.iter().for_each(|step| sheet.play(Some(step.play)));

    let captions = explain::captions(sheet.position(), side, (played, to_come), goes_on);
    Ok(Some(Stepper {
        moves: line.iter().map(|step| step.san().to_owned()).collect(),
        step: played.len(),
        caption: words::captions(&captions, sheet.position().board()),
        is_cut_short: goes_on && to_come.is_empty(),
        next: to_come.first().map(|next| Mark::along(next.play, Arrow::Next)),
    }))
}
