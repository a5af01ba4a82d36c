//! A position's analysis, each part worked out when it is first asked for.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::captures::SideCaptures;
use super::exchange::Budget;
use super::{Analysis, Check, Dropped, Motif, NamedMove, Tag, checks, dropped, lone_piece, motifs};
use crate::board::Color;
use crate::notation::LastMove;
use crate::rules::{Position, Problem, Status};

/// Lets a filter pay only for its own words, and the report reuse what the filter found.
pub(crate) struct Study<'a> {
    position: &'a Position,
    last_move: Option<&'a LastMove>,
    status: OnceCell<Status>,
    /// Boxed, since a scan for checks makes millions of studies and needs none of these.
    findings: OnceCell<Box<Findings<'a>>>,
}

#[derive(Default)]
struct Findings<'a> {
    /// The same board with the other side to move.
    reversed: OnceCell<Position>,
    /// The mover's, then the other side's.
    captures: OnceCell<[SideCaptures<'a>; 2]>,
    checks: OnceCell<Vec<Check>>,
    threats: OnceCell<Vec<NamedMove>>,
    forks: OnceCell<Vec<Motif>>,
    line_motifs: OnceCell<Vec<Motif>>,
    problems: OnceCell<Vec<Problem>>,
    dropped: OnceCell<Option<Dropped>>,
}

impl<'a> Study<'a> {
    #[inline]
    pub fn new(position: &'a Position, last_move: Option<&'a LastMove>) -> Study<'a> {
        Study { position, last_move, status: OnceCell::new(), findings: OnceCell::new() }
    }

    pub fn position(&self) -> &'a Position {
        self.position
    }

    pub fn last_move(&self) -> Option<&'a LastMove> {
        self.last_move
    }

    pub fn status(&self) -> Status {
        *self.status.get_or_init(|| self.position.status())
    }

    #[inline(always)]
    pub fn has(&self, tag: Tag) -> bool {
        // The position knows this one, which is not worth a call for each of ten million.
        if tag == Tag::Check { self.position.is_check() } else { self.work_out(tag) }
    }

    fn work_out(&self, tag: Tag) -> bool {
        let position = self.position;
        match tag {
            Tag::Safe => self.status() == Status::Safe,
            Tag::Check => position.is_check(),
            Tag::DoubleCheck => position.is_check() && position.checkers().len() > 1,
            Tag::Checkmate => position.is_check() && self.status() == Status::Checkmate,
            Tag::Stalemate => self.status() == Status::Stalemate,
            Tag::Illegal => position.is_illegal(),
            Tag::MateInOne => self.mate_in_one().is_some(),
            Tag::MateThreat => !self.threats().is_empty(),
            Tag::Hanging => self.reported_captures().iter().any(|side| side.winning().next().is_some()),
            Tag::Fork => !self.forks().is_empty(),
            Tag::Pin => self.line_motifs().iter().any(|motif| matches!(motif, Motif::Pin { .. })),
            Tag::Skewer => self.line_motifs().iter().any(|motif| matches!(motif, Motif::Skewer { .. })),
            Tag::Discovery => self.line_motifs().iter().any(|motif| matches!(motif, Motif::Discovery { .. })),
            Tag::Problem => !self.problems().is_empty(),
            Tag::Dropped => self.dropped().is_some(),
        }
    }

    pub fn tags(&self) -> Vec<Tag> {
        Tag::NAMED.into_iter().map(|(tag, _)| tag).filter(|&tag| self.has(tag)).collect()
    }

    pub fn dropped(&self) -> Option<&Dropped> {
        let last_move = self.last_move.filter(|_| !self.position.is_illegal())?;
        let judge = || dropped::judge(last_move, &self.captures()[0], self.mate_in_one());
        self.findings().dropped.get_or_init(judge).as_ref()
    }

    pub fn analysis(&self) -> Analysis {
        let (position, status) = (self.position, self.status());
        let sides = self.reported_captures();
        let checkers = position.checkers();
        let mut hanging: Vec<_> = sides.iter().flat_map(SideCaptures::hanging).collect();
        hanging.sort_by_key(|piece| -piece.loss);
        Analysis {
            turn: position.turn(),
            status,
            can_capture: lone_piece::targets(position),
            escapes: position.is_check().then(|| checks::escapes(position, &checkers)),
            checkers,
            checks: self.checks().to_vec(),
            threats: self.threats().to_vec(),
            captures: sides.iter().flat_map(|side| side.captures(status != Status::Illegal)).collect(),
            forbidden: sides.iter().flat_map(SideCaptures::forbidden).collect(),
            hanging,
            motifs: [self.forks(), self.line_motifs()].concat(),
            problems: self.problems().to_vec(),
        }
    }

    fn findings(&self) -> &Findings<'a> {
        self.findings.get_or_init(Box::default)
    }

    /// The position as if `side` were to move.
    fn view(&self, side: Color) -> &Position {
        if side == self.position.turn() {
            return self.position;
        }
        self.findings().reversed.get_or_init(|| self.position.with_turn(side))
    }

    /// Both sides at once and in one order, so that no filter changes how the budget is shared.
    fn captures(&self) -> &[SideCaptures<'a>; 2] {
        self.findings().captures.get_or_init(|| {
            let mut budget = Budget::for_one_position();
            let views = [Cow::Borrowed(self.position), Cow::Owned(self.position.with_turn(!self.position.turn()))];
            views.map(|view| SideCaptures::find(view, &mut budget))
        })
    }

    fn reported_captures(&self) -> &[SideCaptures<'a>] {
        &self.captures()[..if self.position.is_checked(self.position.turn()) { 1 } else { 2 }]
    }

    fn checks(&self) -> &[Check] {
        let find = || if self.position.is_illegal() { Vec::new() } else { checks::checks(self.position) };
        self.findings().checks.get_or_init(find)
    }

    fn mate_in_one(&self) -> Option<NamedMove> {
        self.checks().iter().find(|check| check.mate).map(|check| check.play)
    }

    fn threats(&self) -> &[NamedMove] {
        self.findings().threats.get_or_init(|| match self.status() {
            Status::Safe => checks::mates(self.view(!self.position.turn())),
            _ => Vec::new(),
        })
    }

    fn forks(&self) -> &[Motif] {
        self.findings().forks.get_or_init(|| {
            motifs::forks(self.position.board(), |(square, piece)| {
                let enemy = &self.captures()[usize::from(piece.color == self.position.turn())];
                enemy.winning().any(|exchange| exchange.capture.victim_square() == square)
            })
        })
    }

    fn line_motifs(&self) -> &[Motif] {
        self.findings().line_motifs.get_or_init(|| motifs::line_motifs(self.position.board(), |side| self.view(side)))
    }

    fn problems(&self) -> &[Problem] {
        self.findings().problems.get_or_init(|| self.position.problems())
    }
}
