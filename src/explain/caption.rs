//! What to say at each step of an exchange or of a tactic's line.

use super::exchange::{self, Upshot, Worth};
use super::haul::Haul;
use crate::analysis::{Forbidden, NamedMove, balance};
use crate::board::{Color, Square};
use crate::coach::Outlook;
use crate::rules::{Position, Status};

/// A square in a caption stands for the piece on it, on the board of that step.
pub(crate) enum Caption {
    Before(NamedMove),
    /// The tally is left out after a mate, and while nothing has been taken.
    After {
        played: Vec<NamedMove>,
        tally: Option<Balance>,
        is_end: bool,
    },
    CannotTake(Color, Square),
    /// Captures that end alike stand together.
    GainsNothing(Color, Square, Vec<(Vec<NamedMove>, Upshot)>),
    WouldBeTaken {
        taker: Square,
        by: Square,
    },
    Forbidden(Forbidden),
}

/// How the side that began the line stands.
pub(crate) enum Balance {
    Ahead(Haul),
    Even,
    Behind(Haul),
}

/// `side` began the line, and `played` led to the position. A line that `goes_on` stops before its result shows.
pub(crate) fn captions(
    position: &Position,
    side: Color,
    (played, to_come): (&[NamedMove], &[NamedMove]),
    goes_on: bool,
) -> Vec<Caption> {
    if let ([], [first, ..]) = (played, to_come) {
        return vec![Caption::Before(*first)];
    }
    let is_end = to_come.is_empty() && !goes_on;
    let mut captions = vec![Caption::After { played: played.to_vec(), tally: tally(side, played), is_end }];
    captions.extend(if is_end { why_it_ends(position) } else { Vec::new() });
    captions
}

fn tally(side: Color, played: &[NamedMove]) -> Option<Balance> {
    if played.last().is_some_and(NamedMove::is_mate) || played.iter().all(|step| step.play.winnings() == 0) {
        return None;
    }
    Some(match balance(played) {
        1.. => Balance::Ahead(Haul::of_line(side, played)),
        0 => Balance::Even,
        _ => Balance::Behind(Haul::of_line(side, played)),
    })
}

/// Why nobody takes back. Where the exchange alone would take back, only the search knows, and this says nothing.
fn why_it_ends(position: &Position) -> Vec<Caption> {
    let last = position.last_move().filter(|last| last.is_capture() && position.status() != Status::Checkmate);
    let Some(square) = last.map(|last| last.to()) else { return Vec::new() };
    let (outlook, mover) = (Outlook::new(position, None), position.turn());
    let (mut captures, mut forbidden) = (outlook.study.captures(), outlook.study.forbidden());
    captures.retain(|capture| capture.side == mover && capture.play.to() == square);
    forbidden.retain(|capture| capture.side == mover && capture.to == square);
    if captures.iter().any(|capture| exchange::worth(capture, &outlook) == Worth::Winning) {
        return Vec::new();
    }
    let mut upshots: Vec<(Vec<NamedMove>, Upshot)> = Vec::new();
    for capture in &captures {
        let upshot = exchange::upshot(capture, &outlook);
        match upshots.last_mut().filter(|(_, last)| *last == upshot) {
            Some((alike, _)) => alike.push(capture.play),
            None => upshots.push((vec![capture.play], upshot)),
        }
    }
    let mut captions = match captures[..] {
        [] if forbidden.is_empty() => vec![Caption::CannotTake(mover, square)],
        [] => Vec::new(),
        _ => vec![Caption::GainsNothing(mover, square, upshots)],
    };
    if let Some([capture, reply, ..]) = captures.first().map(|capture| &capture.line[..]) {
        captions.push(Caption::WouldBeTaken { taker: capture.from(), by: reply.from() });
    }
    captions.extend(forbidden.into_iter().map(Caption::Forbidden));
    captions
}
