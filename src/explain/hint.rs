//! The move to play, given away step by step.

use serde::Serialize;

use super::advice::{Case, Counsel};
use super::ending::{Course, Solution};
use super::fact::Fact;
use super::status::headline;
use crate::coach::purpose::Purpose;
use crate::coach::{Advice, Outlook};
use crate::endings::idea::Point;
use crate::endings::{Value, Wdl};
use crate::rules::{Outcome, Status};
use crate::tactics::idea::Unit;
use crate::tactics::{DrawBy, Theme};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum HintStep {
    Idea,
    Piece,
    Move,
}

pub(crate) enum Hint {
    Idea(Clue),
    Piece(Unit),
    Move(Box<Counsel>),
    /// Why there is no move to hint at.
    Nothing(Box<Fact>),
}

/// What to look for. It names neither the move nor its squares.
pub(crate) enum Clue {
    Mate(u32),
    Theme(Theme),
    Material,
    Draw(DrawBy),
    MatingAttack,
    HoldOut,
    Purpose(Purpose),
    Point(Point),
    /// A move that keeps the win or the draw of a solved ending.
    Keep(Wdl),
    Quiet,
}

impl Advice {
    fn clue(&self) -> Clue {
        let tactic = self.tactic.as_ref();
        // A sacrifice is only a means, and comes with another theme.
        let theme = tactic.and_then(|it| it.themes.iter().copied().min_by_key(|&theme| theme == Theme::Sacrifice));
        match self.counsel().case {
            Case::Tactic(_) => {
                tactic.and_then(|it| it.mate).map(Clue::Mate).or(theme.map(Clue::Theme)).unwrap_or(Clue::Material)
            }
            Case::Saves(draw) => Clue::Draw(draw),
            Case::Solved(Solution { way: Course::Only(best) | Course::Best(best), value, .. }) => match value {
                Value::Loss(_) => Clue::HoldOut,
                _ => best.point.map_or(Clue::Keep(value.wdl()), Clue::Point),
            },
            Case::Solved(_) => Clue::Quiet,
            Case::OnlyMove => Clue::Purpose(Purpose::OnlyMove),
            Case::Mates => Clue::MatingAttack,
            Case::IsMated => Clue::HoldOut,
            Case::BestTry(purposes) | Case::Good(purposes) => {
                purposes.first().map_or(Clue::Quiet, |&it| Clue::Purpose(it))
            }
        }
    }
}

impl HintStep {
    /// The step that follows so many hints on the same board.
    pub fn after(hints: usize) -> HintStep {
        [HintStep::Idea, HintStep::Piece].get(hints).copied().unwrap_or(HintStep::Move)
    }
}

pub(crate) fn hint(outlook: &Outlook, outcome: Option<Outcome>, step: HintStep) -> Hint {
    if let Some(end) = outcome.filter(|outcome| outcome.is_final()) {
        return Hint::Nothing(Box::new(Fact::Outcome(end)));
    }
    match (outlook.advice(), step) {
        (Some(advice), HintStep::Idea) => Hint::Idea(advice.clue()),
        (Some(Advice { play, .. }), HintStep::Piece) => {
            Hint::Piece(Unit { kind: play.play.piece(), square: play.from() })
        }
        (Some(advice), HintStep::Move) => Hint::Move(Box::new(advice.counsel())),
        _ if outlook.study.status() == Status::Illegal => {
            Hint::Nothing(Box::new(Fact::Headline(headline(&outlook.study))))
        }
        _ => Hint::Nothing(Box::new(Fact::NoTactic(outlook.study.position().turn()))),
    }
}
