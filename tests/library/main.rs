//! The public API, as a program that depends on the crate uses it.

mod advice;
mod analysis;
mod boards;
mod course;
mod forms;
mod games;
mod layers;
mod naive;
mod playing;
mod problems;
mod queens;
#[path = "../support/random.rs"]
mod random;
mod review;
mod rules;
#[path = "../support/snapshot.rs"]
mod snapshot;
mod symmetry;
mod tactics;

use enprise::{Analysis, Position, Square, analyse};

fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn analysis_of(text: &str) -> Analysis {
    analyse(&position(text))
}

fn names<'a>(squares: impl IntoIterator<Item = &'a Square>) -> String {
    squares.into_iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}
