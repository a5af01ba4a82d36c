//! The game's moves as a book prints them, with the variation after the move that it replaces.

use serde::Serialize;

use super::address;
use super::score::{Score, Step};
use crate::board::Color;
use crate::notation::moves::san;

#[derive(Serialize)]
pub(super) struct Entry {
    /// `12.` or `12...`.
    number: String,
    side: Color,
    san: String,
    /// How many half-moves from the start lead to the position after it.
    ply: usize,
    is_variation: bool,
    is_shown: bool,
    /// The query that asks whether it is a mistake.
    subject: String,
}

pub(super) fn of(score: &Score) -> Vec<Entry> {
    let (Some(main), Some(fork)) = (score.main(), score.fork()) else {
        return entries(score, score.line(), false).collect();
    };
    let mut list: Vec<_> = entries(score, main, false).map(|entry| Entry { is_shown: false, ..entry }).collect();
    let after_fork = list.len().min(fork + 1);
    list.splice(after_fork..after_fork, entries(score, score.line(), true).skip(fork));
    list
}

fn entries(score: &Score, steps: &[Step], is_variation: bool) -> impl Iterator<Item = Entry> {
    score.positions(steps).zip(1..).filter_map(move |(position, ply)| {
        let before = position.arrival()?.before;
        Some(Entry {
            number: san::move_number(before.clocks.fullmove, before.turn).to_string(),
            side: before.turn,
            san: position.last_san()?.to_string(),
            ply,
            is_variation,
            is_shown: ply == score.ply(),
            subject: address::subject(&position),
        })
    })
}
