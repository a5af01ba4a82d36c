//! Whether the move just played gave something away that another move would have kept.

use std::borrow::Cow;

use super::captures::SideCaptures;
use super::exchange::{Budget, winnings};
use super::{Capture, NamedMove, checks};
use crate::notation::LastMove;
use crate::rules::{Move, Position};

/// A loss must be this great, and another move's this much smaller.
const MARGIN: i32 = 2;
/// Allowing mate in one is the greatest loss.
const MATE: i32 = i32::MAX;

/// What a move gave away, as the reply that punishes it.
pub(crate) enum Dropped {
    Mate(NamedMove),
    /// `loss` is the capture's gain, less what the move itself took.
    Capture {
        reply: Capture,
        loss: i32,
    },
}

impl Dropped {
    pub fn reply(&self) -> NamedMove {
        match self {
            Dropped::Mate(reply) => *reply,
            Dropped::Capture { reply, .. } => reply.play,
        }
    }

    fn loss(&self) -> i32 {
        match self {
            Dropped::Mate(_) => MATE,
            Dropped::Capture { loss, .. } => *loss,
        }
    }
}

/// `replies` and `mate` are the opponent's captures and mate in one after the move.
pub(super) fn judge(last: &LastMove, replies: &SideCaptures, mate: Option<NamedMove>) -> Option<Dropped> {
    let (before, played) = (&last.before, last.play?);
    let dropped = match mate {
        Some(mate) => Dropped::Mate(mate),
        None => {
            let best = replies.winning().next()?;
            let loss = Some(best.gain - winnings(before, played)).filter(|&loss| loss >= MARGIN)?;
            Dropped::Capture { reply: replies.named(best, true), loss }
        }
    };
    // The alternatives belong to the position before the move, so they have that one's budget.
    let mut budget = Budget::for_one_position();
    let is_avoidable = before.any_candidate(|other| {
        !budget.is_spent()
            && before.is_legal(other)
            && loses_at_most(before, other, dropped.loss() - MARGIN, &mut budget)
    });
    is_avoidable.then_some(dropped)
}

fn loses_at_most(before: &Position, play: Move, limit: i32, budget: &mut Budget) -> bool {
    budget.spend(u32::from(before.size().width()) * u32::from(before.size().height()));
    let after = before.after(play);
    let best_gain = SideCaptures::find(Cow::Borrowed(&after), budget).winning().next().map_or(0, |best| best.gain);
    best_gain - winnings(before, play) <= limit && checks::mates(&after).is_empty()
}
