//! The legal moves with their values, and those that stop a danger.

use std::cmp::Reverse;

use serde::Serialize;

use super::judge::Judge;
use super::outlook::Outlook;
use super::ruling::Group;
use super::situation::Situation;
use crate::analysis::{NamedMove, gain_of};
use crate::board::{PieceKind, Square};
use crate::endings::Value;
use crate::rules::{Move, with_core};
use crate::search::PAWN;
use crate::tactics::{DrawBy, Search};

#[derive(Serialize)]
pub(crate) struct Choice {
    #[serde(flatten)]
    pub play: NamedMove,
    pub group: Group,
    /// What punishes a losing move, unless it ends the game in a draw.
    pub reply: Option<NamedMove>,
    /// Whether that reply starts a mate, which is proved.
    #[serde(skip)]
    pub is_mated: bool,
    /// The move only lowers the evaluation, and that reply wins nothing that can be named.
    #[serde(skip)]
    pub is_vague: bool,
    /// That reply wins a pawn and no more.
    #[serde(skip)]
    pub costs_a_pawn: bool,
    /// What that reply takes, unless it only trades.
    #[serde(skip)]
    pub prize: Option<PieceKind>,
    /// The move draws, at once or by force.
    #[serde(skip)]
    pub draw: Option<DrawBy>,
    /// Its value, in an ending that is solved.
    #[serde(skip)]
    pub exact: Option<Value>,
}

/// The moves that stop a danger and lose nothing else.
#[derive(Clone, Default)]
pub(crate) struct Parries {
    pub moves: Vec<NamedMove>,
    /// No other move looked as if it might.
    pub are_all: bool,
}

impl Outlook<'_> {
    /// The moves of the piece on a square, or all. The tactic comes first, and in a solved ending the best.
    pub(crate) fn choices(&self, from: Option<Square>) -> Vec<Choice> {
        let Some(search) = self.search else { return Vec::new() };
        let mut moves = self.study.position().legal_moves().to_vec();
        moves.retain(|play| from.is_none_or(|from| play.from() == from));
        let exact = |play| self.ending().and_then(|ending| ending.rating_of(play)).map(|rated| Reverse(rated.value));
        moves.sort_by_key(|&play| {
            (self.tactic().is_none_or(|it| it.play.play != play), exact(play), play.listing_order())
        });
        moves.into_iter().map(|play| self.choice(play, &self.own().after(play), search)).collect()
    }

    pub(crate) fn choice_of(&self, play: Move) -> Option<Choice> {
        Some(self.choice(play, &self.own().after(play), self.search?))
    }

    pub(crate) fn parries(&self) -> Parries {
        const MOST: usize = 4;
        let (Some(search), Some(danger)) = (self.search, self.danger()) else { return Parries::default() };
        let own = self.own();
        // In a solved ending, its text has the move to play.
        if !search.can_judge_moves(&own.position) || search.solves(&own.position) {
            return Parries::default();
        }
        let mut candidates = search.shortlist(&own.position, &own.earlier, PAWN);
        if let Some(best) = own.full(search).estimate.best() {
            candidates.retain(|&play| play != best);
            candidates.insert(0, best);
        }
        // A check only puts the danger off.
        candidates.retain(|&play| play.is_capture() || !own.position.named(play).gives_check());
        // Nor is it stopped if the same move still wins, even where the defender has taken something first.
        let threat = danger.play.play;
        let still_wins = |after: &Situation| {
            after.glance(search).best() == Some(threat)
                && after.full(search).tactic.as_ref().is_some_and(|it| it.play.play == threat)
        };
        let choices = candidates.iter().take(MOST).filter_map(|&play| {
            let after = own.after(play);
            (!still_wins(&after)).then(|| self.choice(play, &after, search))
        });
        let parries = choices.filter(|choice| matches!(choice.group, Group::Winning | Group::Safe));
        let mut moves: Vec<_> = parries.map(|choice| choice.play).collect();
        moves.sort_by_key(|parry| parry.play.listing_order());
        Parries { moves, are_all: candidates.len() <= MOST }
    }

    fn choice(&self, played: Move, after: &Situation, search: &Search) -> Choice {
        let before = self.own();
        let judge = Judge { search, before, played, after };
        let mistake = judge.mistake();
        let ruling = judge.ruling(mistake.as_ref());
        let reply = match &ruling.reply {
            _ if ruling.group != Group::Losing || after.draw().is_some() => None,
            _ if ruling.exact.is_some() => after.solved(search).and_then(|solved| Some(solved.best()?.0)),
            Some(reply) => Some(reply.play),
            None => after.sequel(search).estimate.best().map(|reply| after.position.named(reply)),
        };
        let gains =
            |reply: &NamedMove| with_core!(after.position, |core| gain_of(core, reply.play) > played.winnings());
        Choice {
            play: before.position.named(played),
            group: ruling.group,
            reply,
            is_mated: ruling.reply.as_ref().is_some_and(|reply| reply.mate.is_some()),
            is_vague: mistake.is_some_and(|mistake| !mistake.has_reason()),
            costs_a_pawn: ruling.reply.as_ref().is_some_and(|reply| reply.gain == Some(played.winnings() + 1)),
            prize: reply.filter(gains).and_then(|reply| reply.play.victim()),
            draw: ruling.draw,
            exact: ruling.exact,
        }
    }
}
