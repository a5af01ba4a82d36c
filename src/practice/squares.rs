//! The exercises that are answered with squares.

use super::goal::Goal;
use crate::board::Square;
use crate::rules::Position;
use crate::setup::vocabulary;
use crate::text::{Error, ErrorKind, Result};

/// Sorted.
pub(crate) fn solution(position: &Position, goal: Goal) -> Vec<Square> {
    if goal == Goal::Checkers {
        return position.checkers();
    }
    let captures = position.legal_moves().into_iter().filter(|play| play.is_capture());
    sorted(captures.map(|capture| capture.victim_square()).collect())
}

/// `b4 e8`, `b4 and e8`, `bishop b4`, `Bb4`, `Kxb4`, or `none`.
pub(super) fn read(text: &str, position: &Position) -> Result<Vec<Square>> {
    let is_filler = |word: &&str| {
        ["and", "the"].iter().any(|it| word.eq_ignore_ascii_case(it)) || crate::board::PieceKind::named(word).is_some()
    };
    let square = |word: &str| {
        let bare = word
            .split_once('x')
            .map(|(_, victim)| victim)
            .or(word.strip_prefix(['K', 'Q', 'R', 'B', 'N', 'P']))
            .filter(|rest| Square::named(rest).is_some());
        vocabulary::square(bare.unwrap_or(word), position.size())
    };
    let words: Vec<_> = vocabulary::words(text).filter(|word| !is_filler(word)).collect();
    let hint = "Answer with squares, as in 'b4 e8', or with 'none'.";
    match words[..] {
        [] => Err(Error::new(ErrorKind::UnknownSquare, "That names no square.")),
        [word] if ["none", "no", "-"].iter().any(|it| word.eq_ignore_ascii_case(it)) => Ok(Vec::new()),
        _ => words.into_iter().map(square).collect::<Result<_>>().map(sorted),
    }
    .map_err(|error| error.with_hint(hint.to_owned()))
}

fn sorted(mut squares: Vec<Square>) -> Vec<Square> {
    squares.sort_unstable();
    squares.dedup();
    squares
}
