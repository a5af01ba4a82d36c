//! Grades an answer against what the exercise asks for, and a move by the one judge.

use super::goal::Goal;
use super::response::{Grade, Objection};
use crate::analysis::NamedMove;
use crate::board::Square;
use crate::coach::ruling::{Group, Worth};
use crate::coach::{Mistake, MistakeKind, Outlook};
use crate::rules::{Move, Position, Status};
use crate::search::{MATING, PAWN, Score, moves_to_mate};
use crate::tactics::{DrawBy, Search};

/// A move whose score is within this of the best one's is as good.
pub(super) const EQUAL: Score = PAWN;

pub(super) type Marked = (Grade, Option<Objection>);

const RIGHT: Marked = (Grade::Right, None);

/// A move, with what is left to do when it is played.
pub(super) struct Marking<'a> {
    pub search: &'a Search,
    pub before: &'a Position,
    /// Of the position after it.
    pub outlook: &'a Outlook<'a>,
    pub play: NamedMove,
    /// A mate counts its moves from this one.
    pub goal: Goal,
    /// The pawns that are still to be won.
    pub to_win: i32,
    /// The solution takes or checks here, and this move does neither.
    pub dawdles: bool,
}

impl Marking<'_> {
    pub fn mark(&self) -> Marked {
        match (self.outlook.study.status(), self.goal, self.outlook.worth()) {
            (Status::Checkmate, ..) => RIGHT,
            (Status::Stalemate, Goal::Mate(_) | Goal::Win(_), _) => wrong(Objection::Stalemate),
            (_, Goal::Mate(moves), Some(worth)) => self.as_mate(moves, worth),
            (_, Goal::Win(_), Some(worth)) => self.as_gain(worth),
            (_, Goal::Save, Some(worth)) if worth.got < -PAWN / 3 => self.failure(),
            (_, Goal::WinEnding | Goal::DrawEnding, _) if self.outlook.mistake().is_some() => self.failure(),
            (_, goal, Some(worth)) if goal.is_defence() => self.as_defence(worth),
            _ => RIGHT,
        }
    }

    fn as_mate(&self, moves: u32, worth: Worth) -> Marked {
        /// Any move keeps some mate in a won ending, so one that takes much longer has found nothing.
        const MOST_DELAY: u32 = 2;
        let defence = match self.search.defence_against_mate(self.outlook.study.position(), self.reply(), moves - 1) {
            Ok(None) => return RIGHT,
            Ok(Some(defence)) => Some(defence),
            Err(_) => None,
        };
        match (moves_to_mate(worth.got), defence) {
            (Some(length), None) if length <= moves => RIGHT,
            (Some(length), _) if length <= moves + MOST_DELAY => (Grade::Good, Some(Objection::SlowerMate)),
            _ if worth.netted >= 2 && !self.loses() => (Grade::Good, Some(Objection::NoMateButWins)),
            (_, Some(defence)) if moves == 1 || !self.loses() => {
                wrong(Objection::NoMate { defence, moves_left: moves - 1 })
            }
            _ => self.failure(),
        }
    }

    fn as_gain(&self, Worth { best, got, netted }: Worth) -> Marked {
        let is_near = |margin| got >= best - margin;
        match self.outlook.ruling().map(|ruling| ruling.group) {
            _ if got > MATING => RIGHT,
            _ if self.loses() => self.failure(),
            _ if self.dawdles && is_near(2 * EQUAL) => (Grade::Good, Some(Objection::Indirect)),
            // Whoever wins what was asked for need not see a mate as well.
            _ if netted >= self.to_win && (is_near(2 * EQUAL) || best > MATING) => RIGHT,
            _ if is_near(EQUAL) && netted > 0 => RIGHT,
            group if is_near(EQUAL) || group == Some(Group::Winning) => (Grade::Good, Some(Objection::Weaker)),
            _ if netted > 0 && self.outlook.mistake().is_none() => (Grade::Good, Some(Objection::Weaker)),
            _ => self.failure(),
        }
    }

    fn as_defence(&self, worth: Worth) -> Marked {
        // A small fall of the evaluation alone is too unsure to fail a move.
        let is_sure = |mistake: &Mistake| mistake.has_reason() || worth.got < worth.best - 2 * EQUAL;
        if self.outlook.mistake().map_or_else(|| self.loses(), is_sure) {
            self.failure()
        } else if self.goal == Goal::Parry && self.only_puts_off() {
            (Grade::Good, Some(Objection::PutsOff))
        } else if worth.got < worth.best - EQUAL || self.outlook.mistake().is_some() {
            (Grade::Good, Some(Objection::Weaker))
        } else {
            RIGHT
        }
    }

    /// Whether it is a check, after the answer to which the same threat is there again.
    fn only_puts_off(&self) -> bool {
        let threat = |position: &Position| self.search.danger(position).ok()?.map(|danger| danger.play.play);
        let sequel = self.reply().filter(|_| self.play.gives_check()).map(|it| self.outlook.study.position().after(it));
        sequel.and_then(|sequel| threat(&sequel)).is_some_and(|later| Some(later) == threat(self.before))
    }

    fn loses(&self) -> bool {
        self.outlook
            .ruling()
            .is_some_and(|it| matches!(it.group, Group::Losing | Group::Stalemate) && !it.is_unavoidable)
    }

    fn reply(&self) -> Option<Move> {
        self.outlook.advice().map(|advice| advice.play.play)
    }

    fn failure(&self) -> Marked {
        let mistake = self.outlook.mistake().filter(|mistake| mistake.kind != MistakeKind::Missed);
        let punishment = self.outlook.ruling().and_then(|ruling| ruling.reply.as_ref());
        wrong(match (mistake, punishment) {
            _ if DrawBy::rule(self.outlook.study.position(), &[]) == Some(DrawBy::Stalemate) => Objection::Stalemate,
            (Some(mistake), _) if mistake.has_reason() || self.goal.is_defence() => {
                Objection::Blunder(Box::new(mistake.clone()))
            }
            (_, Some(reply)) => Objection::Allows(Box::new(reply.clone()), self.play),
            _ => Objection::Fruitless {
                reply: self.outlook.advice().map(|advice| advice.play),
                seeks_draw: self.goal == Goal::Save,
            },
        })
    }
}

pub(super) fn mark_squares(answer: &[Square], solution: &[Square]) -> Marked {
    match answer.iter().find(|square| !solution.contains(square)) {
        Some(&stray) => wrong(Objection::Stray(stray)),
        None if answer.is_empty() && !solution.is_empty() => wrong(Objection::NotNone),
        None if answer.len() < solution.len() => wrong(Objection::TooFew),
        None => RIGHT,
    }
}

fn wrong(objection: Objection) -> Marked {
    (Grade::Wrong, Some(objection))
}
