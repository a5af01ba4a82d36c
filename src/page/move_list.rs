//! The game's moves as a book prints them, with the variation after the move that it replaces.

use serde::Serialize;

use super::address;
use crate::board::Color;
use crate::notation::Game;
use crate::notation::moves::san;
use crate::session::Scoresheet;

#[derive(Serialize)]
pub(super) struct ListedMove {
    /// `12.` or `12...`.
    number: String,
    side: Color,
    san: String,
    /// The sign that the game came with.
    sign: Option<&'static str>,
    /// How many half-moves from the start lead to the position after it.
    ply: usize,
    is_variation: bool,
    is_shown: bool,
    /// The query that asks whether it is a mistake.
    subject: String,
}

pub(super) fn of(sheet: &Scoresheet) -> Vec<ListedMove> {
    let mut list: Vec<_> = listed(sheet, sheet.game(), false).collect();
    if let Some((variation, fork)) = sheet.variation().zip(sheet.fork()) {
        let after_fork = list.len().min(fork + 1);
        list.splice(after_fork..after_fork, listed(sheet, variation, true).skip(fork));
    }
    list
}

/// That of each move.
pub(super) fn subjects(game: &Game) -> Vec<String> {
    let positions: Vec<_> = game.positions().collect();
    (1..positions.len()).map(|ply| address::subject(&positions[..=ply], game.moves())).collect()
}

fn listed(sheet: &Scoresheet, line: &Game, is_variation: bool) -> impl Iterator<Item = ListedMove> {
    let positions: Vec<_> = line.positions().collect();
    (1..positions.len()).filter_map(move |ply| {
        let position = &positions[ply];
        let before = position.arrival()?.before;
        Some(ListedMove {
            number: san::move_number(before.clocks.fullmove, before.turn).to_string(),
            side: before.turn,
            san: position.last_san()?.to_string(),
            sign: line.notes(ply).and_then(|notes| notes.judgement()),
            ply,
            is_variation,
            is_shown: ply == sheet.ply() && is_variation == sheet.is_in_variation(),
            subject: address::subject(&positions[..=ply], line.moves()),
        })
    })
}
