//! A position's study together with what the search says about it, each part worked out when it is first asked for.

use std::cell::OnceCell;

use super::criterion::Word;
use super::judge::judge;
use super::mistake::{Mistake, MistakeKind};
use super::rating::{self, Consequence, Rating};
use super::search_cache::SearchCache;
use crate::analysis::{Capture, Dropped, Study, gain_of};
use crate::rules::{Move, Position, Status, with_core};
use crate::tactics::{self, Finding, Search, Tactic};

pub(crate) struct Outlook<'a> {
    pub study: Study<'a>,
    /// Without one, there are no tactics, and nothing overrules the exchanges.
    pub search: Option<&'a Search>,
    /// Boxed, since most positions of a scan need none of these.
    searches: OnceCell<Box<Searches>>,
}

#[derive(Default)]
struct Searches {
    own: SearchCache,
    /// Of the same board with the other side to move.
    danger: SearchCache,
    /// Of the position before the last move.
    before: SearchCache,
    /// Of the captures that do not lose their exchange: the mover's, then the other side's.
    ratings: [OnceCell<Vec<Rating>>; 2],
    mistake: OnceCell<Option<Mistake>>,
}

impl<'a> Outlook<'a> {
    pub fn new(position: &'a Position, search: Option<&'a Search>) -> Outlook<'a> {
        Outlook { study: Study::new(position), search, searches: OnceCell::new() }
    }

    pub fn has(&self, word: Word) -> bool {
        let (position, kind) = (self.study.position(), || self.mistake().map(|mistake| mistake.kind));
        match word {
            Word::Tag(tag) => self.study.has(tag),
            Word::CanCapture => self.study.mover_can_capture(),
            Word::Tactic => self.tactic().is_some(),
            Word::Danger => self.danger().is_some(),
            Word::MateInTwo if position.size().is_small() => with_core!(position, |core| tactics::is_mate_in_two(core)),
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
        self.searches().danger.full(self.study.reversed(), self.search).tactic.as_ref()
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        let Searches { before, own, mistake, .. } = self.searches();
        mistake.get_or_init(|| judge(self.study.position(), self.search?, [before, own])).as_ref()
    }

    /// The tactic that the side which has just moved had before its move.
    pub fn tactic_before(&self) -> Option<&Tactic> {
        self.searches().before.full(&self.study.position().before()?, self.search).tactic.as_ref()
    }

    /// Whether the piece that has just moved can be taken for at least 2 more than it took.
    pub fn follows_offer(&self) -> bool {
        let Some((before, played)) = self.study.position().before().zip(self.study.position().last_move()) else {
            return false;
        };
        with_core!(before, |core| gain_of(core, played)) <= -2
    }

    /// What a capture really leads to, if the search finds that much worse than its exchange.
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

    /// The consequences of some moves of a position, searched on the budget divided by `share`.
    pub fn rate(&self, position: &Position, moves: &[Move], share: u64) -> Vec<Rating> {
        let Some(search) = self.search.filter(|_| !self.study.position().is_illegal()) else { return Vec::new() };
        with_core!(position, |core| rating::rate(core, moves, search, search.nodes / share))
    }

    fn finding(&self) -> &Finding {
        self.searches().own.full(self.study.position(), self.search)
    }

    fn searches(&self) -> &Searches {
        self.searches.get_or_init(Box::default)
    }
}
