//! The legal moves, sorted into those that win, those that are safe and those that lose.

use serde::Serialize;

use super::outlook::Outlook;
use super::rating::{Consequence, Rating};
use crate::analysis::{NamedMove, gain_of};
use crate::board::PieceKind;
use crate::rules::with_core;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Group {
    Winning,
    Safe,
    Stalemate,
    Losing,
    /// The position is illegal, or has too many moves for the budget.
    Unjudged,
}

#[derive(Serialize)]
pub(crate) struct Choice {
    #[serde(flatten)]
    pub play: NamedMove,
    pub group: Group,
    /// What punishes a losing move.
    pub reply: Option<NamedMove>,
    /// Whether that reply starts a mate.
    #[serde(skip)]
    pub is_mated: bool,
    /// What that reply takes, unless it only trades.
    #[serde(skip)]
    pub prize: Option<PieceKind>,
}

impl Outlook<'_> {
    /// The tactic comes first. Without a tactic only a mate counts as winning, so that the list and the tactic agree.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let (position, tactic) = (self.study.position(), self.tactic());
        let mut moves = position.legal_moves();
        moves.as_mut_slice().sort_by_key(|&play| (tactic.is_none_or(|it| it.play.play != play), play.listing_order()));
        let ratings = self.rate(position, &moves, 1);
        let least_win = tactic.map(|tactic| tactic.gain.map_or(2, |gain| gain.min(2)));
        let mut choices = Vec::new();
        for (index, &play) in moves.iter().enumerate() {
            let consequence = ratings.get(index).map(|&Rating { consequence, .. }| consequence);
            let (group, reply) = match consequence {
                _ if index == 0 && tactic.is_some() => (Group::Winning, None),
                None => (Group::Unjudged, None),
                Some(Consequence::Mates) => (Group::Winning, None),
                Some(Consequence::Stalemates) => (Group::Stalemate, None),
                Some(Consequence::IsMated(reply) | Consequence::Nets(..0, Some(reply))) => (Group::Losing, Some(reply)),
                Some(Consequence::Nets(net, _)) if least_win.is_some_and(|least| net >= least) => {
                    (Group::Winning, None)
                }
                Some(Consequence::Nets(..)) => (Group::Safe, None),
            };
            let is_mated = reply.is_some() && matches!(consequence, Some(Consequence::IsMated(_)));
            let gains = |reply: &NamedMove| with_core!(position, |core| gain_of(&core.after(play), reply.play) > 0);
            choices.push(Choice {
                play: with_core!(position, |core| NamedMove::new(core, play)),
                group,
                reply,
                is_mated,
                prize: reply.filter(gains).and_then(|reply| reply.play.victim()),
            });
        }
        choices
    }
}
