//! A position's analysis, each part worked out when it is first asked for.

use std::cell::OnceCell;

use super::captures::SideCaptures;
use super::exchange::CaptureBudget;
use super::{
    Analysis, Capture, Check, Dropped, Escapes, Forbidden, Hanging, Motif, NamedMove, Tag, Target, checks, dropped,
    lone_piece, motifs,
};
use crate::board::SquareSet;
use crate::rules::{Position, Problem, Status, with_core};

/// Caches each part, so that a filter computes only what it tests, and the report reuses that.
pub(crate) struct Study<'a> {
    position: &'a Position,
    status: OnceCell<Status>,
    /// Boxed, since a scan for checks makes millions of studies and needs none of these.
    parts: OnceCell<Box<StudyParts>>,
}

#[derive(Default)]
struct StudyParts {
    reversed: OnceCell<Position>,
    /// The mover's, then the other side's.
    sides: OnceCell<[SideCaptures; 2]>,
    checks: OnceCell<Vec<Check>>,
    threats: OnceCell<Vec<NamedMove>>,
    forks: OnceCell<Vec<Motif>>,
    line_motifs: OnceCell<Vec<Motif>>,
    problems: OnceCell<Vec<Problem>>,
    dropped: OnceCell<Option<Dropped>>,
}

impl<'a> Study<'a> {
    pub fn new(position: &'a Position) -> Study<'a> {
        Study { position, status: OnceCell::new(), parts: OnceCell::new() }
    }

    pub fn position(&self) -> &'a Position {
        self.position
    }

    pub fn status(&self) -> Status {
        *self.status.get_or_init(|| self.position.status())
    }

    /// Whether the turn is a guess, and the other guess would be stalemate.
    pub fn could_be_stalemate(&self) -> bool {
        self.position.turn_is_guessed() && self.reversed().status() == Status::Stalemate
    }

    pub fn has(&self, tag: Tag) -> bool {
        let position = self.position;
        match tag {
            Tag::Safe => self.status() == Status::Safe,
            Tag::Check => position.is_check(),
            Tag::DoubleCheck => position.is_check() && with_core!(position, |core| core.checkers().has_many()),
            Tag::Checkmate => position.is_check() && self.status() == Status::Checkmate,
            Tag::Stalemate => self.status() == Status::Stalemate,
            Tag::Illegal => position.is_illegal(),
            Tag::MateInOne => self.mate_in_one().is_some(),
            Tag::MateThreat => !self.threats().is_empty(),
            Tag::Hanging => self.reported_sides().any(|(side, _)| side.winning().next().is_some()),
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
        self.position.last_move().filter(|_| !self.position.is_illegal())?;
        let judge = || with_core!(self.position, |core| dropped::judge(core, &self.sides()[0], self.mate_in_one()));
        self.parts().dropped.get_or_init(judge).as_ref()
    }

    pub fn analysis(&self) -> Analysis {
        Analysis {
            turn: self.position.turn(),
            status: self.status(),
            checkers: self.position.checkers(),
            can_capture: self.can_capture(),
            escapes: self.escapes(),
            checks: self.checks().to_vec(),
            threats: self.threats().to_vec(),
            captures: self.captures(),
            forbidden: self.forbidden(),
            hanging: self.hanging(),
            motifs: self.motifs().cloned().collect(),
            problems: self.problems().to_vec(),
        }
    }

    pub fn can_capture(&self) -> Option<Vec<Target>> {
        with_core!(self.position, |core| lone_piece::targets(core))
    }

    pub fn mover_can_capture(&self) -> bool {
        with_core!(self.position, |core| core.legal_moves().iter().any(|play| play.is_capture()))
    }

    pub fn escapes(&self) -> Option<Escapes> {
        self.position.is_check().then(|| with_core!(self.position, |core| checks::escapes(core)))
    }

    pub fn checks(&self) -> &[Check] {
        self.parts().checks.get_or_init(|| with_core!(self.position, |core| checks::checks(core)))
    }

    pub fn threats(&self) -> &[NamedMove] {
        self.parts().threats.get_or_init(|| match self.status() {
            Status::Safe => with_core!(self.reversed(), |core| checks::mates(core)),
            _ => Vec::new(),
        })
    }

    pub fn captures(&self) -> Vec<Capture> {
        let mut captures = Vec::with_capacity(self.sides().iter().map(SideCaptures::count).sum());
        let is_signed = !self.position.is_illegal();
        for (side, view) in self.reported_sides() {
            with_core!(view, |core| captures.extend(side.captures(core, is_signed)));
        }
        captures
    }

    pub fn forbidden(&self) -> Vec<Forbidden> {
        let mut forbidden = Vec::new();
        for (side, view) in self.reported_sides() {
            with_core!(view, |core| forbidden.extend(side.forbidden(core)));
        }
        forbidden
    }

    pub fn hanging(&self) -> Vec<Hanging> {
        let mut hanging = Vec::new();
        for (side, view) in self.reported_sides() {
            side.add_hanging(!view.turn(), &mut hanging);
        }
        hanging.sort_by_key(|piece| -piece.loss);
        hanging
    }

    pub fn motifs(&self) -> impl Iterator<Item = &Motif> {
        self.forks().iter().chain(self.line_motifs())
    }

    pub fn problems(&self) -> &[Problem] {
        self.parts().problems.get_or_init(|| with_core!(self.position, |core| core.problems()))
    }

    /// The same board with the other side to move.
    pub fn reversed(&self) -> &Position {
        self.parts().reversed.get_or_init(|| self.position.with_turn(!self.position.turn()))
    }

    fn parts(&self) -> &StudyParts {
        self.parts.get_or_init(Box::default)
    }

    /// Both sides at once and in one order, so that no filter changes how the budget is shared.
    fn sides(&self) -> &[SideCaptures; 2] {
        self.parts().sides.get_or_init(|| {
            let mut budget = CaptureBudget::for_one_position();
            [self.position, self.reversed()].map(|view| with_core!(view, |core| SideCaptures::find(core, &mut budget)))
        })
    }

    /// Each with the position in which that side moves. In check, only the mover's captures count.
    fn reported_sides(&self) -> impl Iterator<Item = (&SideCaptures, &Position)> {
        self.sides().iter().zip([self.position, self.reversed()]).take(if self.position.is_checked() { 1 } else { 2 })
    }

    fn mate_in_one(&self) -> Option<NamedMove> {
        self.checks().iter().find(|check| check.mate).map(|check| check.play)
    }

    fn forks(&self) -> &[Motif] {
        let can_be_won = |square, owner| {
            let enemy = &self.sides()[usize::from(owner == self.position.turn())];
            enemy.winning().any(|exchange| exchange.capture.victim_square() == square)
        };
        self.parts().forks.get_or_init(|| with_core!(self.position, |core| motifs::forks(core.pieces(), can_be_won)))
    }

    fn line_motifs(&self) -> &[Motif] {
        self.parts().line_motifs.get_or_init(|| with_core!(self.position, |core| motifs::line_motifs(core)))
    }
}
