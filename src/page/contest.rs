//! A game against the program on the page, which asks for the coach's word and for the reply one after the other.

use serde::Serialize;

use super::address::Address;
use super::solving;
use crate::board::Color;
use crate::explain::remark::Remark;
use crate::notation::GameResult;
use crate::opponent::Level;
use crate::session::{FrontEnd, Phase, Scoresheet, Session};
use crate::setup::Settings;
use crate::text::Result;
use crate::words;

#[derive(Serialize)]
pub(super) struct ContestView {
    level: Level,
    side: Color,
    has_coach: bool,
    phase: Phase,
    /// Until then the page gives nothing away.
    is_finished: bool,
    can_take_back: bool,
    /// The program's move, if that led to the board, and else the terms of a game that has just begun.
    news: Option<String>,
    pgn: String,
}

pub(super) fn view(sheet: &Scoresheet) -> Option<ContestView> {
    let (contest, position) = (sheet.contest()?, sheet.position());
    let (level, side, has_coach) = (contest.opponent.level, contest.side, contest.has_coach);
    let news = match sheet.ply() {
        _ if sheet.outcome().is_some() => None,
        0 => Some(Remark::Begun { side, level, has_coach }),
        _ => Remark::reply(position).filter(|_| position.turn() == side),
    };
    Some(ContestView {
        level,
        side,
        has_coach,
        phase: sheet.phase()?,
        is_finished: sheet.result() != GameResult::Open,
        can_take_back: sheet.taken_back().is_some(),
        news: news.as_ref().map(words::remark),
        pgn: sheet.pgn(),
    })
}

pub(super) fn coaching(query: &str) -> Result<Option<String>> {
    Ok(session(query)?.coaching().as_ref().map(words::remark))
}

/// In UCI.
pub(super) fn reply(query: &str) -> Result<Option<String>> {
    Ok(session(query)?.reply().map(|play| play.to_string()))
}

fn session(query: &str) -> Result<Session> {
    let mut session = Session::new(Address::read(query)?.sheet, Settings::default(), FrontEnd::Page);
    session.search = solving::search(query)?;
    Ok(session)
}
