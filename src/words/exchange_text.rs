//! Exchanges in words. Where the search has looked at a capture, it has the last word.

use std::collections::HashSet;

use super::phrases::{moves, spoils_lost, spoils_won};
use crate::analysis::{Capture, Hanging};
use crate::coach::Outlook;
use crate::coach::rating::Consequence;
use crate::tactics::Tactic;
use crate::tactics::spoils::Spoils;
use crate::text::joined;

/// How a capture is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Worth {
    Winning,
    Even,
    Bad,
}

/// The tactic or the danger that starts with this capture.
pub(crate) fn as_tactic<'a>(capture: &Capture, outlook: &'a Outlook) -> Option<&'a Tactic> {
    let tactic = if capture.side == outlook.study.position().turn() { outlook.tactic() } else { outlook.danger() };
    tactic.filter(|tactic| tactic.play.play == capture.play.play)
}

/// `Some(true)` if the capturer mates at the end of the line, and `Some(false)` if it is mated.
fn ends_in_mate(capture: &Capture) -> Option<bool> {
    capture.line.last()?.is_mate().then_some(capture.line.len() % 2 == 1)
}

pub(crate) fn worth(capture: &Capture, outlook: &Outlook) -> Worth {
    match (ends_in_mate(capture), capture.gain) {
        _ if as_tactic(capture, outlook).is_some() || capture.play.is_mate() => Worth::Winning,
        _ if outlook.refutation(capture).is_some() => Worth::Bad,
        (Some(false), _) | (None, ..0) => Worth::Bad,
        (None, 0) => Worth::Even,
        _ => Worth::Winning,
    }
}

/// `wins a knight for a pawn`, `is an even trade`, `loses to Qxd8`.
pub(crate) fn result(capture: &Capture, outlook: &Outlook) -> String {
    let spoils = Spoils::of(&capture.line.iter().map(|step| step.play).collect::<Vec<_>>());
    let hedge = if capture.exact { "" } else { "probably " };
    let mate = capture.line.last().map_or("", |last| last.san());
    match (as_tactic(capture, outlook), ends_in_mate(capture), outlook.refutation(capture)) {
        _ if capture.play.is_mate() => "checkmates".to_owned(),
        (Some(Tactic { mate: Some(_), .. }), ..) => "forces mate".to_owned(),
        (Some(tactic), ..) => spoils_won(&tactic.spoils, false, tactic.side),
        (_, Some(false), _) => format!("is mated by {mate}"),
        (.., Some(Consequence::IsMated(reply))) if reply.is_mate() => format!("is mated by {}", reply.san()),
        (.., Some(Consequence::IsMated(reply))) => format!("is mated after {}", reply.san()),
        (.., Some(Consequence::Stalemates)) => "is stalemate".to_owned(),
        (.., Some(Consequence::Nets(0, Some(reply)))) => format!("wins nothing after {}", reply.san()),
        (.., Some(Consequence::Nets(_, Some(reply)))) => format!("loses to {}", reply.san()),
        (.., Some(_)) => "wins nothing in the end".to_owned(),
        (_, Some(true), _) => "mates if it is taken back".to_owned(),
        _ if capture.gain > 0 => format!("{hedge}{}", spoils_won(&spoils, false, capture.side)),
        _ if capture.gain < 0 => format!("{hedge}{}", spoils_lost(&spoils, capture.side)),
        _ => format!("is {hedge}an even trade"),
    }
}

/// The pieces that hang, less those whose captures all turn out to be bad.
pub(crate) fn hanging(outlook: &Outlook) -> Vec<Hanging> {
    let (mut hanging, captures) = (outlook.study.hanging(), outlook.study.captures());
    let wins = |capture: &&Capture| capture.gain > 0 && worth(capture, outlook) == Worth::Winning;
    let won: HashSet<_> = captures.iter().filter(wins).map(|capture| capture.play.play.victim_square()).collect();
    hanging.retain(|piece| won.contains(&piece.square));
    hanging
}

/// One aligned row for each capture: side, move, result and line.
pub(crate) fn rows(captures: &[&Capture], outlook: &Outlook) -> Vec<String> {
    let results: Vec<String> = captures.iter().map(|capture| result(capture, outlook)).collect();
    let move_width = captures.iter().map(|capture| capture.play.san().len()).max().unwrap_or(0);
    let result_width = results.iter().map(String::len).max().unwrap_or(0);
    let row = |(capture, result): (&&Capture, &String)| {
        // The search's own line stands with its sentence, and a refuted one would mislead.
        let is_overruled = as_tactic(capture, outlook).is_some_and(|it| it.line != capture.line)
            || outlook.refutation(capture).is_some();
        let line =
            if capture.line.len() > 1 && !is_overruled { joined(moves(&capture.line), " ") } else { String::new() };
        let manner = if capture.play.play.is_en_passant() { " (en passant)" } else { "" };
        let (side, san, line) = (capture.side.player(), capture.play.san(), format!("{line}{manner}"));
        format!("  {side}  {san:move_width$}  {result:result_width$}   {}", line.trim_start()).trim_end().to_owned()
    };
    captures.iter().zip(&results).map(row).collect()
}
