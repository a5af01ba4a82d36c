//! The value of a move in an ending that is solved: only its result counts, so a slower win is no mistake.

use super::judge::Judge;
use super::mistake::{Cause, Mistake, MistakeKind};
use super::ruling::{Group, Ruling};
use crate::endings::{Value, Wdl};
use crate::tactics::{DrawBy, gain};

impl Judge<'_> {
    /// `None` also if the work was interrupted.
    pub fn mistake_in_ending(&self) -> Option<Mistake> {
        let (solved, got) = (self.before.solved(self.search)?, self.value_in_ending()?);
        let (better, had) = solved.best().filter(|(_, best)| best.wdl() > got.wdl())?;
        let shown = |line| gain::up_to(line, gain::LONGEST);
        let (cause, line) = match self.after.draw() {
            Some(draw) if solved.ending.moves[0] == better => {
                (Cause::ThrowsWin(draw), self.before.position.named_line(shown(&solved.ending.line)))
            }
            Some(draw) => (Cause::ThrowsWin(draw), vec![better]),
            None => {
                let sequel = self.after.solved(self.search)?;
                let (reply, _) = sequel.best()?;
                match self.after.after(reply.play).draw().filter(|_| sequel.ending.result == Wdl::Loss) {
                    Some(draw) => (Cause::ThrowsWin(draw), vec![reply]),
                    None => {
                        let cause =
                            Cause::SpoilsEnding { had: had.wdl(), got, point: sequel.ending.ranked.first()?.point };
                        (cause, self.after.position.named_line(shown(&sequel.ending.line)))
                    }
                }
            }
        };
        let mistake = Mistake {
            reply: self.after.punishment(self.search),
            missed: self.before.full(self.search).tactic.clone(),
            line,
            ..Mistake::new(MistakeKind::Blunder, self.after.position.clone(), better, cause)
        };
        Some(mistake.with_themes())
    }

    /// Completes a ruling that has the move's tactic, and the draw that it brings at once.
    pub fn ruling_in_ending(&self, mistake: Option<&Mistake>, ruling: Ruling) -> Ruling {
        let Some(value) = self.value_in_ending() else { return ruling };
        let group = match value.wdl() {
            _ if ruling.draw == Some(DrawBy::Stalemate) => Group::Stalemate,
            Wdl::Win => Group::Winning,
            Wdl::Draw if mistake.is_none() => Group::Safe,
            Wdl::Draw | Wdl::Loss => Group::Losing,
        };
        let reply = (group == Group::Losing).then(|| self.after.punishment(self.search)).flatten();
        let is_unavoidable = group == Group::Losing && mistake.is_none();
        Ruling { group, reply, is_unavoidable, exact: Some(value), ..ruling }
    }

    fn value_in_ending(&self) -> Option<Value> {
        let in_game = &self.before.solved(self.search)?.in_game;
        in_game.iter().find(|(play, _)| play.play == self.played).map(|&(_, value)| value)
    }
}
