//! The move to play, and what is said for it.

use super::ending::Solution;
use super::tactic::Account;
use crate::analysis::NamedMove;
use crate::board::Color;
use crate::coach::Advice;
use crate::coach::purpose::Purpose;
use crate::search::PAWN;
use crate::tactics::DrawBy;

/// An advised move, and what is said for it.
#[derive(Clone)]
pub(crate) struct Counsel {
    pub side: Color,
    pub play: NamedMove,
    pub case: Case,
}

#[derive(Clone)]
pub(crate) enum Case {
    Tactic(Box<Account>),
    Saves(DrawBy),
    Solved(Solution),
    OnlyMove,
    /// The search sees a mate for the mover, and has no proof.
    Mates,
    /// Likewise, against the mover.
    IsMated,
    BestTry(Vec<Purpose>),
    Good(Vec<Purpose>),
}

impl Advice {
    pub(crate) fn counsel(&self) -> Counsel {
        let purposes = self.purposes();
        let case = match (self.saves, &self.tactic, self.score) {
            (Some(draw), ..) => Case::Saves(draw),
            (_, Some(tactic), _) => Case::Tactic(Box::new(tactic.account())),
            _ if let Some(ending) = &self.ending => Case::Solved(ending.solution()),
            _ if purposes == [Purpose::OnlyMove] => Case::OnlyMove,
            _ if self.is_mated => Case::IsMated,
            (.., None) => Case::Mates,
            (.., Some(score)) if score <= -3 * PAWN => Case::BestTry(purposes),
            _ => Case::Good(purposes),
        };
        Counsel { side: self.side, play: self.play, case }
    }
}
