//! A position's study together with what the search says about it, each part worked out when it is first asked for.

use std::cell::OnceCell;
use std::sync::{Arc, OnceLock};

use super::criterion::Word;
use super::mistake::{Mistake, MistakeKind};
use super::rating::{self, Consequence, Rating};
use crate::analysis::{Capture, Dropped, Study, gain_of};
use crate::rules::{Move, Position, Status, with_core};
use crate::search::score::Score;
use crate::tactics::finder::{self, Finding};
use crate::tactics::{Search, Tactic};

pub(crate) struct Outlook<'a> {
    pub study: Study<'a>,
    /// Without one, there are no tactics, and the exchanges have the last word.
    pub search: Option<&'a Search>,
    /// Boxed, since most positions of a scan need none of these.
    searches: OnceCell<Box<Searches>>,
}

#[derive(Default)]
struct Searches {
    own: Arc<Findings>,
    danger: OnceCell<Finding>,
    before: Arc<Findings>,
    /// Of the captures that do not lose their exchange: the mover's, then the other side's.
    ratings: [OnceCell<Vec<Rating>>; 2],
    mistake: OnceCell<Option<Mistake>>,
}

/// What has been found in one position. In a game, the move to it and the move from it both need that.
#[derive(Default)]
pub(crate) struct Findings {
    pub(super) glance: OnceLock<Option<(Move, Score)>>,
    full: OnceLock<Finding>,
}

impl<'a> Outlook<'a> {
    pub fn new(position: &'a Position, search: Option<&'a Search>) -> Outlook<'a> {
        Outlook { study: Study::new(position), search, searches: OnceCell::new() }
    }

    /// With what has been found, by the same search, in the position before and in this one.
    pub fn sharing(self, before: &Arc<Findings>, own: &Arc<Findings>) -> Outlook<'a> {
        let searches = Searches { own: Arc::clone(own), before: Arc::clone(before), ..Searches::default() };
        Outlook { searches: Box::new(searches).into(), ..self }
    }

    pub fn has(&self, word: Word) -> bool {
        let (position, kind) = (self.study.position(), || self.mistake().map(|mistake| mistake.kind));
        match word {
            Word::Tag(tag) => self.study.has(tag),
            Word::CanCapture => self.study.mover_can_capture(),
            Word::Tactic => self.tactic().is_some(),
            Word::Danger => self.danger().is_some(),
            Word::MateInTwo if position.size().is_small() => with_core!(position, |core| finder::is_mate_in_two(core)),
            Word::MateInTwo => self.tactic().is_some_and(|tactic| tactic.mate == Some(2)),
            Word::MateInThree => self.tactic().is_some_and(|tactic| tactic.mate == Some(3)),
            Word::Blunder => kind() == Some(MistakeKind::Blunder),
            Word::Missed => kind() == Some(MistakeKind::Missed),
        }
    }

    pub fn tactic(&self) -> Option<&Tactic> {
        self.finding().tactic.as_ref()
    }

    pub fn danger(&self) -> Option<&Tactic> {
        self.search.filter(|_| self.study.status() == Status::Safe)?;
        self.searches().danger.get_or_init(|| self.find(self.study.reversed())).tactic.as_ref()
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.searches().mistake.get_or_init(|| self.judge()).as_ref()
    }

    /// The tactic that the side which has just moved had before its move.
    pub fn tactic_before(&self) -> Option<&Tactic> {
        self.finding_before().tactic.as_ref()
    }

    /// Whether the piece that has just moved can be taken for at least 2 more than it took.
    pub fn follows_offer(&self) -> bool {
        let Some((before, played)) = self.study.position().before().zip(self.study.position().last_move()) else {
            return false;
        };
        with_core!(before, |core| gain_of(core, played)) <= -2
    }

    /// What the search makes of a capture, where that is much less than its exchange promises.
    pub fn refutation(&self, capture: &Capture) -> Option<Consequence> {
        let is_movers = capture.side == self.study.position().turn();
        let (view, best) =
            if is_movers { (self.study.position(), self.tactic()) } else { (self.study.reversed(), self.danger()) };
        if capture.gain < 0 || best.is_some_and(|best| best.play.play == capture.play.play) {
            return None;
        }
        let ratings = self.searches().ratings[usize::from(!is_movers)].get_or_init(|| {
            let captures =
                self.study.captures().into_iter().filter(|other| other.side == capture.side && other.gain >= 0);
            self.rate(view, &captures.map(|other| other.play.play).collect::<Vec<_>>(), 4)
        });
        let consequence = ratings.iter().find(|rating| rating.play.play == capture.play.play)?.consequence;
        match consequence {
            Consequence::Nets(net, _) if net > 0 || (capture.gain == 0 && net > -2) => None,
            Consequence::Mates => None,
            _ => Some(consequence),
        }
    }

    /// What the last move dropped, unless the search finds that the loss is made good.
    pub fn dropped(&self) -> Option<&Dropped> {
        let (dropped, played) = (self.study.dropped()?, self.study.position().last_move()?);
        let Some((_, score)) = self.finding().best.filter(|_| !dropped.mate) else { return Some(dropped) };
        let capture = self.study.captures().into_iter().find(|capture| capture.play == dropped.reply)?;
        (score - played.winnings() >= 2 && self.refutation(&capture).is_none()).then_some(dropped)
    }

    /// What some moves of a position come to, on that fraction of the budget.
    pub fn rate(&self, position: &Position, moves: &[Move], share: u64) -> Vec<Rating> {
        let Some(search) = self.search.filter(|_| !self.study.position().is_illegal()) else { return Vec::new() };
        with_core!(position, |core| rating::rate(core, moves, search, search.nodes / share))
    }

    pub(super) fn finding(&self) -> &Finding {
        self.searches().own.full.get_or_init(|| self.find(self.study.position()))
    }

    pub(super) fn finding_before(&self) -> &Finding {
        self.searches()
            .before
            .full
            .get_or_init(|| self.study.position().before().map(|it| self.find(&it)).unwrap_or_default())
    }

    /// Of the position before, and of this one.
    pub(super) fn findings(&self) -> [&Findings; 2] {
        [&self.searches().before, &self.searches().own]
    }

    fn find(&self, position: &Position) -> Finding {
        self.search.map(|search| search.find(position)).unwrap_or_default()
    }

    fn searches(&self) -> &Searches {
        self.searches.get_or_init(Box::default)
    }
}
