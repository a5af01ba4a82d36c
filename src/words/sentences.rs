//! The analysis in words, the most urgent first. The terminal and the page both show these.

use serde::Serialize;

use super::exchange_text::{self, Worth};
use super::phrases::{Names, moves, spoils_lost};
use super::{status_text, verdict};
use crate::analysis::{Analysis, Capture, Motif};
use crate::board::{Color, PieceKind};
use crate::coach::Outlook;
use crate::render::Report;
use crate::rules::Status;
use crate::tactics::Tactic;
use crate::tactics::spoils::Spoils;
use crate::text::{joined, listed};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Topic {
    Status,
    Best,
    Danger,
    Problems,
    Urgent,
    CanCapture,
    Exchanges,
    Forbidden,
    Motifs,
    Checks,
}

/// Lines that belong together. An indented line belongs to the one above it.
#[derive(Serialize)]
pub(crate) struct Section {
    pub topic: Topic,
    pub lines: Vec<String>,
}

/// The sections that have something to say.
pub(crate) fn sections(report: &Report) -> Vec<Section> {
    let (outlook, study) = (&report.outlook, report.study());
    let analysis = &Analysis { can_capture: report.can_capture(), ..study.analysis() };
    let writer = Writer { outlook, analysis, names: Names(study.position().board()) };
    let urgent = [writer.dropped(), writer.mates(), writer.threats(), writer.traps(), writer.hanging()];
    let sections = [
        (Topic::Status, [vec![status_text::headline(study)], status_text::details(study)].concat()),
        (Topic::Best, best(outlook)),
        (Topic::Danger, danger(outlook)),
        (Topic::Problems, analysis.problems.iter().filter_map(|it| status_text::problem(it, writer.names)).collect()),
        (Topic::Urgent, urgent.into_iter().flatten().collect()),
        (Topic::CanCapture, writer.can_capture()),
        (Topic::Exchanges, writer.exchanges()),
        (Topic::Forbidden, writer.forbidden()),
        (Topic::Motifs, analysis.motifs.iter().map(|motif| writer.motif(motif)).collect()),
        (Topic::Checks, writer.checks()),
    ];
    sections.into_iter().filter(|(_, lines)| !lines.is_empty()).map(|(topic, lines)| Section { topic, lines }).collect()
}

/// The answer to `best`.
pub(crate) fn findings(outlook: &Outlook) -> Vec<String> {
    let mover = outlook.study.position().turn().player();
    let mut lines = best(outlook);
    match outlook.study.status() {
        Status::Checkmate | Status::Stalemate | Status::Illegal => lines.push(status_text::headline(&outlook.study)),
        _ if lines.is_empty() => {
            lines.push(format!("The search found no tactic for {mover}: no move forces mate or wins material."))
        }
        _ => {}
    }
    lines.extend(danger(outlook));
    lines
}

fn best(outlook: &Outlook) -> Vec<String> {
    outlook.tactic().map(|tactic| with_line(format!("Best: {}", tactic.text()), tactic)).unwrap_or_default()
}

fn danger(outlook: &Outlook) -> Vec<String> {
    let Some(danger) = outlook.danger() else { return Vec::new() };
    let threat = match danger.mate {
        Some(1) => format!("mate in one: {}.", listed(moves(outlook.study.threats()), "or")),
        _ => verdict::which(danger),
    };
    with_line(format!("Danger: {} threatens {threat}", danger.side.player()), danger)
}

fn with_line(sentence: String, tactic: &Tactic) -> Vec<String> {
    let line = (tactic.line.len() > 1).then(|| format!("  {}", joined(moves(&tactic.line), " ")));
    [sentence].into_iter().chain(line).collect()
}

struct Writer<'a, 'p> {
    outlook: &'a Outlook<'p>,
    analysis: &'a Analysis,
    names: Names<'a>,
}

impl Writer<'_, '_> {
    fn mover(&self) -> &'static str {
        self.analysis.turn.player()
    }

    fn dropped(&self) -> Option<String> {
        let (dropped, position) = (self.outlook.dropped()?, self.outlook.study.position());
        let (played, reply) = (position.last_numbered()?, dropped.reply.san());
        if dropped.mate {
            return Some(format!("Dropped: {played} allows mate in one, by {reply}."));
        }
        let exchange = &self.analysis.captures.iter().find(|capture| capture.play == dropped.reply)?.line;
        let line: Vec<_> = position.last_move().into_iter().chain(exchange.iter().map(|step| step.play)).collect();
        let (loses, victim) = (spoils_lost(&Spoils::of(&line), dropped.side), dropped.reply.play.victim_square());
        Some(format!("Dropped: {played} {loses}, as {reply} takes {}.", self.names.one(victim)))
    }

    fn mates(&self) -> Option<String> {
        let mates: Vec<_> = self.analysis.checks.iter().filter(|check| check.mate).map(|check| &check.play).collect();
        let already_told = usize::from(self.outlook.dropped().is_some() || self.outlook.tactic().is_some());
        (mates.len() > already_told)
            .then(|| format!("{} can mate in one: {}.", self.mover(), listed(moves(mates), "or")))
    }

    fn threats(&self) -> Option<String> {
        let (threats, other) = (&self.analysis.threats, (!self.analysis.turn).player());
        let is_untold = !threats.is_empty() && self.outlook.danger().is_none();
        is_untold.then(|| format!("{other} threatens mate in one: {}.", listed(moves(threats), "or")))
    }

    /// A capture of the mover's that seems to win, and does not.
    fn is_trap(&self, capture: &Capture) -> bool {
        capture.side == self.analysis.turn
            && capture.gain > 0
            && exchange_text::worth(capture, self.outlook) == Worth::Bad
    }

    fn with_result(&self, capture: &Capture) -> String {
        format!("{} {}", capture.play.san(), exchange_text::result(capture, self.outlook))
    }

    fn traps(&self) -> Option<String> {
        let traps = self.analysis.captures.iter().filter(|capture| self.is_trap(capture));
        let traps = joined(traps.map(|capture| self.with_result(capture)), ", ");
        (!traps.is_empty()).then(|| format!("Trap: {traps}."))
    }

    fn hanging(&self) -> Option<String> {
        let (hanging, mut clauses) = (exchange_text::hanging(self.outlook), Vec::new());
        for side in [self.analysis.turn, !self.analysis.turn] {
            let pieces = hanging.iter().filter(|piece| piece.side == side);
            let pieces = listed(pieces.map(|piece| format!("{} on {}", piece.piece, piece.square)), "and");
            // The `can capture` block has named Black's.
            if !pieces.is_empty() && (side == Color::White || self.analysis.can_capture.is_none()) {
                clauses.push(format!("{}'s {pieces}", side.player()));
            }
        }
        (!clauses.is_empty()).then(|| format!("Hanging: {}.", clauses.join("; ")))
    }

    fn can_capture(&self) -> Vec<String> {
        match self.analysis.can_capture.as_deref() {
            None => Vec::new(),
            Some([]) => vec!["The white piece cannot capture any black pieces.".to_owned()],
            Some(targets) => std::iter::once("The white piece can capture the following black pieces:".to_owned())
                .chain(targets.iter().map(|target| format!("- {} at {}", target.piece, target.square)))
                .collect(),
        }
    }

    fn exchanges(&self) -> Vec<String> {
        let is_sound = |capture: &&Capture| exchange_text::worth(capture, self.outlook) != Worth::Bad;
        let (sound, bad): (Vec<&Capture>, Vec<_>) =
            self.analysis.captures.iter().filter(|capture| !self.is_trap(capture)).partition(is_sound);
        let mut lines = exchange_text::rows(&sound, self.outlook);
        if !lines.is_empty() {
            lines.insert(0, "Exchanges".to_owned());
        }
        let mut clauses = Vec::new();
        for captures in bad.chunk_by(|one, other| one.side == other.side) {
            let losses = captures.iter().map(|capture| self.with_result(capture));
            clauses.push(format!("{}'s {}", captures[0].side.player(), joined(losses, ", ")));
        }
        lines.extend((!bad.is_empty()).then(|| format!("Bad captures: {}.", clauses.join("; "))));
        lines
    }

    fn forbidden(&self) -> Vec<String> {
        let analysis = self.analysis;
        // In check, the king's own captures are among its barred steps.
        let untold = analysis.forbidden.iter().filter(|it| analysis.escapes.is_none() || it.piece != PieceKind::King);
        let (ignoring_check, others): (Vec<_>, Vec<_>) =
            untold.partition(|it| it.piece != PieceKind::King && it.by.iter().all(|by| analysis.checkers.contains(by)));
        let mut lines: Vec<String> = others.into_iter().map(|capture| self.names.forbidden(capture)).collect();
        if !ignoring_check.is_empty() && analysis.status != Status::Checkmate {
            let captures =
                ignoring_check.iter().map(|it| format!("the {} on {} taking on {}", it.piece, it.from, it.to));
            lines.push(format!("Not allowed while in check: {}.", joined(captures, ", ")));
        }
        lines
    }

    fn motif(&self, motif: &Motif) -> String {
        let names = self.names;
        // Where White has one piece, whose is whose needs no saying.
        let owner = |by| if self.analysis.can_capture.is_some() { names.one(by) } else { names.with_color(by) };
        match *motif {
            Motif::Fork { by, ref targets, .. } => format!("Fork: {} attacks {}.", owner(by), names.all(targets)),
            Motif::Pin { by, front, behind, .. } => {
                format!("Pin: {} pins {} to {}.", owner(by), names.one(front), names.one(behind))
            }
            Motif::Skewer { by, front, behind, .. } => {
                format!("Skewer: {} attacks {}, with {} behind it.", owner(by), names.one(front), names.one(behind))
            }
            Motif::Discovery { by, front, behind, .. } => {
                format!("Discovery: if {} moves, {} attacks {}.", owner(front), names.one(by), names.one(behind))
            }
        }
    }

    fn checks(&self) -> Vec<String> {
        let analysis = self.analysis;
        let best = self.outlook.tactic().map(|tactic| tactic.play);
        let is_told = |play| Some(play) == best || analysis.captures.iter().any(|capture| capture.play == play);
        let untold: Vec<_> =
            analysis.checks.iter().filter(|check| !check.mate && !is_told(check.play)).map(|it| &it.play).collect();
        if untold.is_empty() || analysis.escapes.is_some() {
            return Vec::new();
        }
        let also = if untold.len() < analysis.checks.len() { " also" } else { "" };
        vec![format!("{} can{also} give check with {}.", self.mover(), listed(moves(untold), "or"))]
    }
}
