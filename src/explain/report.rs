//! What a report says about a position, the most urgent first, and the answer to `best`.

use super::exchange::{self, Worth};
use super::fact::{Barrier, Fact, Section, Topic, WayOut};
use super::haul::Haul;
use super::status::headline;
use crate::analysis::{Capture, Escapes, NamedMove, Study, Target};
use crate::board::{Color, PieceKind};
use crate::coach::choices::Parries;
use crate::coach::{Advice, Outlook};
use crate::endings::Wdl;
use crate::rules::{Outcome, ProblemKind, Status};
use crate::tactics::Tactic;
use crate::tactics::spoils::Spoils;

/// The sections that have something to say. `targets` make the `can capture` block, and without them it is left out.
/// A game that is over gets no advice.
pub(crate) fn sections(outlook: &Outlook, outcome: Option<Outcome>, targets: Option<Vec<Target>>) -> Vec<Section> {
    let (study, has_block) = (&outlook.study, targets.is_some());
    let (captures, goes_on) = (study.captures(), !outcome.is_some_and(Outcome::is_final));
    let (tactic, danger) = if goes_on { (outlook.tactic(), telling_danger(outlook)) } else { (None, None) };
    let (traps, others): (Vec<&Capture>, Vec<_>) = captures.iter().partition(|capture| is_trap(capture, outlook));
    let urgent = [
        dropped(outlook, &captures),
        mates(outlook).filter(|_| goes_on),
        threats(study).filter(|_| goes_on && danger.is_none()),
        unless_empty(traps.into_iter().map(|capture| exchange::trade(capture, outlook))).map(Fact::Traps),
        hanging(outlook, has_block),
    ];
    // Where White has one piece, the block has said whose is whose.
    let motifs = study.motifs().map(|motif| Fact::Motif { motif: motif.clone(), names_owner: !has_block });
    let sections = [
        (Topic::Status, status(study, outcome)),
        (Topic::Best, forcing_advice(outlook).filter(|_| goes_on).map(advised).unwrap_or_default()),
        (Topic::Danger, danger.map(|danger| warning(danger, outlook)).unwrap_or_default()),
        (Topic::Problems, problems(study)),
        (Topic::Urgent, urgent.into_iter().flatten().collect()),
        (Topic::CanCapture, targets.map(lone_piece).unwrap_or_default()),
        (Topic::Exchanges, exchanges(others, outlook)),
        (Topic::Forbidden, forbidden(study)),
        (Topic::Motifs, motifs.collect()),
        (Topic::Checks, checks(study, tactic, &captures).into_iter().collect()),
    ];
    let sections = sections.into_iter().filter(|(_, facts)| !facts.is_empty());
    sections.map(|(topic, facts)| Section { topic, facts }).collect()
}

/// The answer to `best`: the move to play and the danger, or why there is none.
pub(crate) fn best(outlook: &Outlook, outcome: Option<Outcome>) -> Vec<Fact> {
    let (study, mut facts) = (&outlook.study, Vec::from_iter(outcome.map(Fact::Outcome)));
    if !matches!(study.status(), Status::Safe | Status::Check) {
        facts.push(Fact::Headline(headline(study)));
    } else if !outcome.is_some_and(Outcome::is_final) {
        facts.extend(forcing_advice(outlook).is_none().then(|| Fact::NoTactic(study.position().turn())));
        facts.extend(outlook.advice().into_iter().flat_map(advised));
        facts.extend(telling_danger(outlook).into_iter().flat_map(|danger| warning(danger, outlook)));
        facts.extend(outlook.can_be_solved().then_some(Fact::CanSolve));
    }
    facts
}

fn status(study: &Study, outcome: Option<Outcome>) -> Vec<Fact> {
    let mut facts = Vec::from_iter(outcome.map(Fact::Outcome));
    facts.push(Fact::Headline(headline(study)));
    facts.extend(study.escapes().into_iter().flat_map(ways_out));
    facts.extend(study.could_be_stalemate().then(|| Fact::WouldBeStalemate(!study.position().turn())));
    facts.extend(study.position().has_chess960_rights().then_some(Fact::Chess960));
    facts
}

fn ways_out(escapes: Escapes) -> Vec<Fact> {
    let mut facts = Vec::new();
    let Escapes { capture, block, flee, barred } = escapes;
    for (way, moves) in [(WayOut::Capture, capture), (WayOut::Block, block), (WayOut::Flee, flee)] {
        facts.extend(unless_empty(moves).map(|moves| Fact::WaysOut(way, moves)));
    }
    let mut barriers: Vec<Barrier> = Vec::new();
    for step in barred {
        match barriers.iter_mut().find(|barrier| barrier.by == step.by) {
            Some(barrier) => barrier.squares.push(step.square),
            None => barriers.push(Barrier { by: step.by, squares: vec![step.square] }),
        }
    }
    facts.extend(unless_empty(barriers).map(Fact::Barred));
    facts
}

/// The advice that a report gives unasked: a tactic, a draw that saves a lost game, or a solved ending's move.
pub(crate) fn forcing_advice<'a>(outlook: &'a Outlook) -> Option<&'a Advice> {
    outlook.advice().filter(|advice| advice.tactic.is_some() || advice.saves.is_some() || advice.ending.is_some())
}

fn advised(advice: &Advice) -> Vec<Fact> {
    let Some(tactic) = &advice.tactic else {
        // In a solved ending, the way to the mate is too long to be read.
        return with_line(Fact::Advice(advice.counsel()), if advice.ending.is_some() { &[] } else { &advice.line });
    };
    let result = match &advice.ending {
        _ if advice.saves.is_some() => Some(Fact::Advice(advice.counsel())),
        Some(ending) => ending.beside(tactic).map(Fact::Ending),
        None => None,
    };
    with_line(Fact::Best(tactic.account()), &tactic.line).into_iter().chain(result).collect()
}

/// In a solved ending, a danger is news only to a side that has something to lose, and no mate of its own at hand.
pub(super) fn telling_danger<'a>(outlook: &'a Outlook) -> Option<&'a Tactic> {
    let has_mate = || outlook.tactic().is_some_and(|tactic| tactic.mate.is_some());
    outlook.danger().filter(|_| outlook.ending().is_none_or(|ending| ending.result != Wdl::Loss && !has_mate()))
}

fn warning(danger: &Tactic, outlook: &Outlook) -> Vec<Fact> {
    // With a blow of its own to strike, the mover should not look for a defence.
    let parries = if forcing_advice(outlook).is_some() { Parries::default() } else { outlook.parries() };
    match danger.mate {
        Some(1) => vec![Fact::MateDanger(danger.side, outlook.study.threats().to_vec(), parries)],
        _ => with_line(Fact::Danger(danger.side, danger.account(), parries), &danger.line),
    }
}

fn with_line(fact: Fact, line: &[NamedMove]) -> Vec<Fact> {
    [fact].into_iter().chain((line.len() > 1).then(|| Fact::Line(line.to_vec()))).collect()
}

/// Many boards are meant to lack a king, and the headline tells of a check to the wrong side.
fn problems(study: &Study) -> Vec<Fact> {
    let is_untold = |kind| !matches!(kind, ProblemKind::MissingKing | ProblemKind::OppositeCheck);
    study.problems().iter().filter(|problem| is_untold(problem.kind)).cloned().map(Fact::Problem).collect()
}

fn dropped(outlook: &Outlook, captures: &[Capture]) -> Option<Fact> {
    let (dropped, position) = (outlook.dropped()?, outlook.study.position());
    let (played, reply) = (position.last_numbered()?.to_string(), dropped.reply);
    if dropped.mate {
        return Some(Fact::DroppedMate { played, reply });
    }
    let exchange = &captures.iter().find(|capture| capture.play == reply)?.line;
    Some(Fact::Dropped { played, reply, haul: Haul::new(dropped.side, &Spoils::after(position.last_move(), exchange)) })
}

/// The mover's mates in one, unless there is only the one that the tactic or the dropped move has told.
fn mates(outlook: &Outlook) -> Option<Fact> {
    let mates: Vec<_> = outlook.study.checks().iter().filter(|check| check.mate).map(|check| check.play).collect();
    let told = usize::from(outlook.dropped().is_some() || outlook.tactic().is_some());
    (mates.len() > told).then(|| Fact::CanMate(outlook.study.position().turn(), mates))
}

fn threats(study: &Study) -> Option<Fact> {
    unless_empty(study.threats().iter().copied()).map(|mates| Fact::ThreatensMate(!study.position().turn(), mates))
}

/// A capture of the mover's that seems to win, and does not.
fn is_trap(capture: &Capture, outlook: &Outlook) -> bool {
    capture.side == outlook.study.position().turn()
        && capture.gain > 0
        && exchange::worth(capture, outlook) == Worth::Bad
}

/// The mover's pieces come first. The `can capture` block, if there is one, names Black's.
fn hanging(outlook: &Outlook, has_block: bool) -> Option<Fact> {
    let mut pieces = exchange::hanging(outlook);
    pieces.retain(|piece| piece.side == Color::White || !has_block);
    pieces.sort_by_key(|piece| piece.side != outlook.study.position().turn());
    unless_empty(pieces).map(Fact::Hanging)
}

fn lone_piece(targets: Vec<Target>) -> Vec<Fact> {
    let heading = Fact::LonePiece { has_targets: !targets.is_empty() };
    [heading].into_iter().chain(targets.into_iter().map(Fact::Target)).collect()
}

fn exchanges(captures: Vec<&Capture>, outlook: &Outlook) -> Vec<Fact> {
    let (bad, sound): (Vec<_>, Vec<_>) =
        captures.into_iter().partition(|it| exchange::worth(it, outlook) == Worth::Bad);
    let trade = |capture| exchange::trade(capture, outlook);
    let mut facts = Vec::from_iter((!sound.is_empty()).then_some(Fact::Exchanges));
    facts.extend(sound.into_iter().map(trade).map(Fact::Trade));
    facts.extend(unless_empty(bad.into_iter().map(trade)).map(Fact::BadCaptures));
    facts
}

fn forbidden(study: &Study) -> Vec<Fact> {
    let (position, mut facts, mut ignoring_check) = (study.position(), Vec::new(), Vec::new());
    let checkers = position.checkers();
    for capture in study.forbidden() {
        match capture.piece {
            // In check, the king's own captures are among its barred steps.
            PieceKind::King if position.is_check() => {}
            PieceKind::King => facts.push(Fact::Forbidden(capture)),
            _ if capture.by.iter().all(|by| checkers.contains(by)) => ignoring_check.push(capture),
            _ => facts.push(Fact::Forbidden(capture)),
        }
    }
    if study.status() != Status::Checkmate {
        facts.extend(unless_empty(ignoring_check).map(Fact::IgnoringCheck));
    }
    facts
}

/// The mover's checks that are not told as a mate, the tactic, a capture or a way out of check.
fn checks(study: &Study, tactic: Option<&Tactic>, captures: &[Capture]) -> Option<Fact> {
    let is_told = |play: &NamedMove| {
        tactic.is_some_and(|tactic| tactic.play == *play) || captures.iter().any(|capture| capture.play == *play)
    };
    let untold = study.checks().iter().filter(|check| !check.mate && !is_told(&check.play));
    let moves = unless_empty(untold.map(|check| check.play)).filter(|_| !study.position().is_check())?;
    Some(Fact::Checks { side: study.position().turn(), are_further: moves.len() < study.checks().len(), moves })
}

fn unless_empty<T>(items: impl IntoIterator<Item = T>) -> Option<Vec<T>> {
    Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
}
