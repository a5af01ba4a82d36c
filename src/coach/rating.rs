//! What a capture leads to, where that is much worse than its exchange, so that no report advises a losing one.

use super::judge::Judge;
use super::ruling::Group;
use crate::analysis::{NamedMove, mates};
use crate::rules::with_core;
use crate::search::PAWN;
use crate::tactics::gain;

/// What a move leads to against the best reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Consequence {
    Stalemates,
    /// With the reply that takes it back, unless the game is drawn.
    WinsNothing(Option<NamedMove>),
    LosesTo(NamedMove),
    /// The reply starts a mate, which is proved.
    IsMated(NamedMove),
}

impl Judge<'_> {
    /// Of a capture whose exchange gains so many pawns, which may be none.
    pub fn refutation(&self, exchange: i32) -> Option<Consequence> {
        if !self.can_judge() {
            return self.mate_at_once();
        }
        let (mistake, glance) = (self.mistake(), self.after.glance(self.search));
        let ruling = self.ruling(mistake.as_ref());
        let reply = |line: &[_]| line.first().map(|&reply| self.after.position.named(reply));
        match (ruling.group, &ruling.reply) {
            (Group::Stalemate, _) => Some(Consequence::Stalemates),
            (Group::Losing, Some(reply)) if reply.mate.is_some() => Some(Consequence::IsMated(reply.play)),
            (Group::Losing, _) if ruling.is_unavoidable && exchange == 0 => None,
            // An ending that is spoilt may cost no material.
            (Group::Losing, None) | (Group::Safe, _) if ruling.exact.is_some() => None,
            (Group::Losing, Some(reply)) if reply.gain == Some(self.played.winnings()) => {
                Some(Consequence::WinsNothing(Some(reply.play)))
            }
            (Group::Losing, Some(reply)) => Some(Consequence::LosesTo(reply.play)),
            (Group::Losing, None) if self.after.draw().is_some() => Some(Consequence::WinsNothing(None)),
            (Group::Losing, None) => {
                let reply = reply(&self.after.sequel(self.search).estimate.line);
                Some(reply.map_or(Consequence::WinsNothing(None), Consequence::LosesTo))
            }
            (Group::Safe, _) if exchange > 0 && self.netted(&glance.line) == 0 => {
                let is_taken_back = gain::most(&glance.line) > 0 && -glance.score < self.before.lead() + PAWN / 2;
                is_taken_back.then(|| Consequence::WinsNothing(reply(&glance.line)))
            }
            _ => None,
        }
    }

    /// This much is seen on any board.
    fn mate_at_once(&self) -> Option<Consequence> {
        let mate = with_core!(self.after.position, |core| mates(core).first().copied());
        mate.map(Consequence::IsMated)
    }
}
