//! The one value of a move, which every front end shows.

use serde::Serialize;

use super::judge::Judge;
use super::mistake::{Mistake, MistakeKind};
use crate::endings::Value;
use crate::search::{MATING, PAWN, Score};
use crate::tactics::{DrawBy, Tactic, gain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Group {
    Winning,
    Safe,
    Stalemate,
    Losing,
    /// The position is illegal, or the budget saw too little.
    Unjudged,
}

pub(crate) struct Ruling {
    pub group: Group,
    /// The mover's tactic, if this is its move.
    pub made: Option<Tactic>,
    /// The opponent's tactic, if it mates or wins more than the move took.
    pub reply: Option<Tactic>,
    /// The move loses something and is no mistake, and the best move loses something too.
    pub is_unavoidable: bool,
    /// The move draws, at once or by force.
    pub draw: Option<DrawBy>,
    /// Its value, in an ending that is solved.
    pub exact: Option<Value>,
}

/// A move beside the best one. The scores are the mover's.
#[derive(Clone, Copy)]
pub(crate) struct Worth {
    pub best: Score,
    pub got: Score,
    /// The pawns that the move wins for good.
    pub netted: i32,
}

impl Judge<'_> {
    pub fn worth(&self) -> Worth {
        let best = self.before.full(self.search).estimate.score.min(self.before.verified(self.search).0);
        Worth { best, got: self.got(), netted: self.netted(&self.after.sequel(self.search).estimate.line) }
    }

    /// `mistake` is what [`Judge::mistake`] gave.
    pub fn ruling(&self, mistake: Option<&Mistake>) -> Ruling {
        let mut ruling = Ruling {
            group: Group::Unjudged,
            made: None,
            reply: None,
            is_unavoidable: false,
            draw: self.after.draw(),
            exact: None,
        };
        if self.before.position.is_illegal() {
            return ruling;
        }
        let tactic = self.before.full(self.search).tactic.as_ref();
        ruling.made = tactic.filter(|tactic| tactic.play.play == self.played).cloned();
        if self.search.solves(&self.before.position) {
            return self.ruling_in_ending(mistake, ruling);
        }
        let is_judged = mistake.is_some() || self.can_judge();
        if is_judged && ruling.made.is_none() {
            ruling.reply = mistake.map_or_else(|| self.reply(), |mistake| mistake.reply.clone());
            ruling.draw = ruling.draw.or_else(|| self.forced_draw());
        }
        ruling.group = match mistake.map(|mistake| mistake.kind) {
            _ if ruling.made.is_some() || self.mates() => Group::Winning,
            _ if self.after.draw() == Some(DrawBy::Stalemate) => Group::Stalemate,
            _ if !is_judged => Group::Unjudged,
            Some(MistakeKind::Blunder | MistakeKind::Deep) => Group::Losing,
            _ if ruling.reply.is_some() => Group::Losing,
            _ if ruling.draw.is_none() && self.wins_too(tactic) => Group::Winning,
            _ => Group::Safe,
        };
        ruling.is_unavoidable = ruling.group == Group::Losing && mistake.is_none() && self.best_loses_too();
        ruling
    }

    /// What punishes a move that is no mistake. A sacrifice that keeps the score, or draws a lost game, has nothing.
    fn reply(&self) -> Option<Tactic> {
        let glance = self.after.glance(self.search);
        let may_lose = glance.score > MATING
            || gain::most(&glance.line) > self.played.winnings()
            || (self.is_suspect() && self.stays_suspect());
        let reply = may_lose.then(|| self.after.punishment(self.search))??;
        let (best, got) = (self.before.full(self.search).estimate.score, self.got());
        let is_sound = got >= best - PAWN / 2 && (got > self.before.lead() - PAWN / 2 || self.forced_draw().is_some());
        (reply.mate.is_some() || !is_sound).then_some(reply)
    }

    /// A draw that a side which is behind can force. In a level game, a line that repeats is one of many.
    fn forced_draw(&self) -> Option<DrawBy> {
        let glance = self.after.glance(self.search);
        let is_level = self.before.lead().abs() < 2 * PAWN;
        self.after.draw_ahead(glance).filter(|&draw| !is_level || matches!(draw, DrawBy::DeadDraw | DrawBy::Stalemate))
    }

    /// Without a tactic only a mate counts as winning, so that the list of moves and the tactic agree.
    fn wins_too(&self, tactic: Option<&Tactic>) -> bool {
        let (glance, best) = (self.after.glance(self.search), self.before.full(self.search).estimate.score);
        let (got, netted) = (-glance.score, self.netted(&glance.line));
        match tactic {
            _ if got > MATING => true,
            Some(Tactic { gain: Some(1), .. }) => netted >= 1 && got >= best - PAWN / 2,
            Some(_) => netted >= 2 && (got >= best - PAWN || got >= self.before.lead() + 3 * PAWN / 2),
            None => false,
        }
    }

    fn best_loses_too(&self) -> bool {
        let finding = self.before.full(self.search);
        match finding.estimate.best() {
            _ if finding.tactic.is_some() => false,
            Some(best) if best != self.played => {
                self.before.verified(self.search).0 < -MATING || self.before.loses_anyway(self.search)
            }
            _ => true,
        }
    }
}
