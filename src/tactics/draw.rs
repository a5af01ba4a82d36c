//! The draw in which a line ends.

use super::theme::Theme;
use crate::rules::{Draw, Move, Position, Status};

/// How a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DrawBy {
    Stalemate,
    /// A repetition in which one side checks with every move.
    Perpetual,
    Repetition,
    /// Neither side has enough material to mate.
    DeadDraw,
    FiftyMoves,
}

impl DrawBy {
    pub fn theme(self) -> Theme {
        match self {
            DrawBy::Stalemate => Theme::Stalemate,
            DrawBy::Perpetual => Theme::Perpetual,
            DrawBy::Repetition => Theme::Repetition,
            DrawBy::DeadDraw => Theme::DeadDraw,
            DrawBy::FiftyMoves => Theme::Ending,
        }
    }

    /// The draw that the rules give or let a player claim. `earlier` has the keys of the game's positions before it.
    pub fn rule(position: &Position, earlier: &[u64]) -> Option<DrawBy> {
        let key = position.key();
        match position.draw() {
            _ if position.status() == Status::Stalemate => Some(DrawBy::Stalemate),
            Some(Draw::Material) => Some(DrawBy::DeadDraw),
            Some(_) => Some(DrawBy::FiftyMoves),
            None => (earlier.iter().filter(|&&other| other == key).count() >= 2).then_some(DrawBy::Repetition),
        }
    }

    /// The first draw along a line. A position that comes back within the line can be brought back again.
    pub fn along(start: &Position, earlier: &[u64], line: &[Move]) -> Option<DrawBy> {
        let (mut position, mut keys, mut checks) = (start.clone(), earlier.to_vec(), Vec::new());
        for &play in line {
            keys.push(position.key());
            position.advance(Some(play));
            checks.push(position.is_check());
            if let Some(first) = keys[earlier.len()..].iter().position(|&key| key == position.key()) {
                let only_checks = |side: usize| checks[first + side..].iter().step_by(2).all(|&is_check| is_check);
                return Some(if only_checks(0) || only_checks(1) { DrawBy::Perpetual } else { DrawBy::Repetition });
            }
            if let Some(draw) = DrawBy::rule(&position, &keys) {
                return Some(draw);
            }
        }
        None
    }
}
