//! What a capture comes to. Where the search has looked at it, the search overrules the exchange.

use std::collections::HashSet;

use super::haul::Haul;
use crate::analysis::{Capture, Hanging, NamedMove};
use crate::board::Color;
use crate::coach::Outlook;
use crate::coach::rating::Consequence;
use crate::notation::moves::san::San;
use crate::tactics::Tactic;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Worth {
    Winning,
    Even,
    Bad,
}

/// How a capture ends for the side that makes it. The moves are the other side's.
#[derive(Clone, PartialEq)]
pub(crate) enum Upshot {
    Checkmates,
    ForcesMate,
    MatesIfTakenBack,
    Wins { haul: Haul, is_exact: bool },
    EvenTrade { is_exact: bool },
    Loses { haul: Haul, is_exact: bool },
    WinsNothing(Option<San>),
    LosesTo(San),
    Stalemates,
    MatedBy(San),
    MatedAfter(San),
}

#[derive(Clone)]
pub(crate) struct Trade {
    pub side: Color,
    pub play: NamedMove,
    pub upshot: Upshot,
    /// The whole exchange. Empty if the capture is all of it, or if the search overrules it.
    pub line: Vec<NamedMove>,
}

pub(super) fn trade(capture: &Capture, outlook: &Outlook) -> Trade {
    // The search's own line stands with its sentence, and a refuted one would mislead.
    let is_overruled = as_tactic(capture, outlook).is_some_and(|tactic| tactic.line != capture.line)
        || outlook.refutation(capture).is_some();
    let line = if capture.line.len() > 1 && !is_overruled { capture.line.clone() } else { Vec::new() };
    Trade { side: capture.side, play: capture.play, upshot: upshot(capture, outlook), line }
}

/// The tactic or the danger that starts with this capture.
pub(crate) fn as_tactic<'a>(capture: &Capture, outlook: &'a Outlook) -> Option<&'a Tactic> {
    let tactic = if capture.side == outlook.study.position().turn() { outlook.tactic() } else { outlook.danger() };
    tactic.filter(|tactic| tactic.play.play == capture.play.play)
}

/// The side that mates at the end of the exchange, and its move.
fn final_mate(capture: &Capture) -> Option<(Color, &NamedMove)> {
    let side = if capture.line.len() % 2 == 1 { capture.side } else { !capture.side };
    capture.line.last().filter(|last| last.is_mate()).map(|mate| (side, mate))
}

pub(crate) fn worth(capture: &Capture, outlook: &Outlook) -> Worth {
    match (final_mate(capture), capture.gain) {
        _ if as_tactic(capture, outlook).is_some() || capture.play.is_mate() => Worth::Winning,
        _ if outlook.refutation(capture).is_some() => Worth::Bad,
        (Some((winner, _)), _) if winner != capture.side => Worth::Bad,
        (None, ..0) => Worth::Bad,
        (None, 0) => Worth::Even,
        _ => Worth::Winning,
    }
}

pub(crate) fn upshot(capture: &Capture, outlook: &Outlook) -> Upshot {
    let (haul, is_exact) = (|| Haul::of_line(capture.side, &capture.line), capture.exact);
    match (as_tactic(capture, outlook), final_mate(capture), outlook.refutation(capture)) {
        _ if capture.play.is_mate() => Upshot::Checkmates,
        (Some(Tactic { mate: Some(_), .. }), ..) => Upshot::ForcesMate,
        (Some(tactic), ..) => Upshot::Wins { haul: Haul::new(tactic.side, &tactic.spoils), is_exact: true },
        (_, Some((winner, mate)), _) if winner != capture.side => Upshot::MatedBy(mate.name()),
        (.., Some(Consequence::IsMated(reply))) if reply.is_mate() => Upshot::MatedBy(reply.name()),
        (.., Some(Consequence::IsMated(reply))) => Upshot::MatedAfter(reply.name()),
        (.., Some(Consequence::Stalemates)) => Upshot::Stalemates,
        (.., Some(Consequence::WinsNothing(reply))) => Upshot::WinsNothing(reply.map(|reply| reply.name())),
        (.., Some(Consequence::LosesTo(reply))) => Upshot::LosesTo(reply.name()),
        (_, Some(_), _) => Upshot::MatesIfTakenBack,
        _ if capture.gain > 0 => Upshot::Wins { haul: haul(), is_exact },
        _ if capture.gain < 0 => Upshot::Loses { haul: haul(), is_exact },
        _ => Upshot::EvenTrade { is_exact },
    }
}

/// The pieces that hang, less those whose captures all turn out to be bad.
pub(super) fn hanging(outlook: &Outlook) -> Vec<Hanging> {
    let (mut hanging, captures) = (outlook.study.hanging(), outlook.study.captures());
    let wins = |capture: &&Capture| capture.gain > 0 && worth(capture, outlook) == Worth::Winning;
    let won: HashSet<_> = captures.iter().filter(wins).map(|capture| capture.play.play.victim_square()).collect();
    hanging.retain(|piece| won.contains(&piece.square));
    hanging
}
