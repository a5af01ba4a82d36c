//! Whether the move just played gave something away that another move would have kept.

use serde::Serialize;

use super::captures::SideCaptures;
use super::exchange::CaptureBudget;
use super::{NamedMove, checks};
use crate::board::{Color, PieceKind, SquareSet};
use crate::rules::{Core, Move};

/// A loss must be this great, and another move's this much smaller.
const MARGIN: i32 = 2;
/// Allowing mate in one is the greatest loss.
const MATE: i32 = i32::MAX;

/// What a move gave away, as the reply that punishes it. It counts one exchange, so a sound sacrifice is one too.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Dropped {
    /// Who made the move.
    pub side: Color,
    /// The opponent's best capture, or its mate in one.
    #[serde(flatten)]
    pub reply: NamedMove,
    /// Whether the reply mates.
    pub mate: bool,
    /// What the reply takes, unless it mates.
    pub victim: Option<PieceKind>,
    /// The reply's gain less what the move itself won, unless it mates.
    pub loss: Option<i32>,
}

/// `replies` and `mate` are the mover's captures and mate in one.
pub(super) fn judge<S: SquareSet>(
    position: &Core<S>,
    replies: &SideCaptures,
    mate: Option<NamedMove>,
) -> Option<Dropped> {
    let (side, played) = (!position.turn(), position.last_move()?.play?);
    let dropped = match mate {
        Some(reply) => Dropped { side, reply, mate: true, victim: None, loss: None },
        None => {
            let best = replies.winning().next()?;
            let loss = Some(best.gain - played.winnings()).filter(|&loss| loss >= MARGIN)?;
            let reply = NamedMove::new(position, best.capture);
            Dropped { side, reply, mate: false, victim: best.capture.victim(), loss: Some(loss) }
        }
    };
    // The alternatives belong to the position before the move, so they have that one's budget.
    let (before, mut budget) = (position.before()?, CaptureBudget::for_one_position());
    let limit = dropped.loss.unwrap_or(MATE) - MARGIN;
    let is_better = |&other: &Move| !budget.is_spent() && loses_at_most(&before, other, limit, &mut budget);
    before.legal_moves().iter().any(is_better).then_some(dropped)
}

fn loses_at_most<S: SquareSet>(before: &Core<S>, play: Move, limit: i32, budget: &mut CaptureBudget) -> bool {
    budget.spend(before.size().area() as u32);
    let after = before.after(play);
    let best_gain = SideCaptures::find(&after, budget).winning().next().map_or(0, |best| best.gain);
    best_gain - play.winnings() <= limit && checks::mates(&after).is_empty()
}
