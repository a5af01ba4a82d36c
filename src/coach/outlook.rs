//! A position's study together with what the search says about it, each part worked out when it is first asked for.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use super::advice::Advice;
use super::criterion::Word;
use super::judge::Judge;
use super::mistake::{Mistake, MistakeKind};
use super::rating::Consequence;
use super::ruling::{Group, Ruling, Worth};
use super::situation::Situation;
use crate::analysis::{Capture, Dropped, Study, gain_of};
use crate::endings::{Ending, Reach};
use crate::rules::{Move, Position, Status, with_core};
use crate::search::Score;
use crate::tactics::{self, Interrupted, Search, Tactic};

pub(crate) struct Outlook<'a> {
    pub study: Study<'a>,
    /// Without one, there are no tactics, and nothing overrules the exchanges.
    pub search: Option<&'a Search>,
    /// The keys of the game's positions before this one, oldest first.
    pub earlier: Vec<u64>,
    /// Boxed, since most positions of a scan need none of these.
    searches: OnceCell<Box<Searches>>,
}

struct Searches {
    own: Situation,
    /// The same board with the other side to move, which is in no game.
    reversed: Situation,
    before: Option<Situation>,
    advice: OnceCell<Option<Advice>>,
    mistake: OnceCell<Option<Mistake>>,
    ruling: OnceCell<Option<Ruling>>,
    /// By capture, of either side.
    refutations: RefCell<HashMap<Move, Option<Consequence>>>,
}

impl Search {
    /// What is wrong with the move that led to the position, if a coach would point at it. It knows of no earlier
    /// position that could repeat, as [`Search::review`] does.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn mistake(&self, position: &Position) -> Result<Option<Mistake>, Interrupted> {
        self.unless_interrupted(|search| Outlook::new(position, Some(search)).mistake().cloned())
    }
}

impl<'a> Outlook<'a> {
    pub fn new(position: &'a Position, search: Option<&'a Search>) -> Outlook<'a> {
        Outlook { study: Study::new(position), search, earlier: Vec::new(), searches: OnceCell::new() }
    }

    /// With the keys of the game's positions before this one, oldest first.
    pub fn in_game(self, earlier: Vec<u64>) -> Outlook<'a> {
        Outlook { earlier, searches: OnceCell::new(), ..self }
    }

    /// With the move that led here judged already, by more than the search alone knows.
    pub fn with_mistake(self, mistake: Option<Mistake>) -> Outlook<'a> {
        self.searches().mistake.get_or_init(|| mistake);
        self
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
        let search = self.search?;
        self.own().full(search).tactic.as_ref()
    }

    pub fn danger(&self) -> Option<&Tactic> {
        let search = self.search.filter(|_| self.study.status() == Status::Safe)?;
        self.searches().reversed.full(search).tactic.as_ref()
    }

    pub fn ending(&self) -> Option<&Ending> {
        let search = self.search.filter(|search| search.solves(self.study.position()))?;
        self.own().solved(search).map(|solved| &solved.ending)
    }

    /// Whether solving it on request would tell more than the search has.
    pub fn can_be_solved(&self) -> bool {
        let is_open = |advice: &Advice| advice.tactic.as_ref().is_none_or(|tactic| tactic.mate.is_none());
        Reach::OnRequest.covers(self.study.position()) && self.ending().is_none() && self.advice().is_some_and(is_open)
    }

    /// The ending of the position in which the last move was played.
    pub fn ending_before(&self) -> Option<&Ending> {
        let judge = self.judge()?;
        judge.before.solved(judge.search).map(|solved| &solved.ending)
    }

    pub fn advice(&self) -> Option<&Advice> {
        let search = self.search?;
        self.searches().advice.get_or_init(|| self.own().advice(search)).as_ref()
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        let judge = self.judge()?;
        self.searches().mistake.get_or_init(|| judge.mistake()).as_ref()
    }

    /// The value of the move that led here.
    pub fn ruling(&self) -> Option<&Ruling> {
        let judge = self.judge()?;
        self.searches().ruling.get_or_init(|| Some(judge.ruling(self.mistake()))).as_ref()
    }

    /// The same in figures.
    pub fn worth(&self) -> Option<Worth> {
        self.judge().map(|judge| judge.worth())
    }

    /// The mover's standing.
    pub fn score(&self) -> Option<Score> {
        Some(self.own().full(self.search?).estimate.score)
    }

    /// The tactic that the side which has just moved had before its move.
    pub fn tactic_before(&self) -> Option<&Tactic> {
        let judge = self.judge()?;
        judge.before.full(judge.search).tactic.as_ref()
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
        let search = self.search.filter(|_| capture.gain >= 0 && !self.study.position().is_illegal())?;
        let Searches { own, reversed, refutations, .. } = self.searches();
        let (before, played) = (if capture.side == own.position.turn() { own } else { reversed }, capture.play.play);
        if before.position.is_illegal() {
            return None;
        }
        let judge = || Judge { search, before, played, after: &before.after(played) }.refutation(capture.gain);
        *refutations.borrow_mut().entry(played).or_insert_with(judge)
    }

    /// What the last move dropped, unless the judge finds that the loss is made good.
    pub fn dropped(&self) -> Option<&Dropped> {
        let dropped = self.study.dropped()?;
        let Some(ruling) = self.ruling().filter(|it| !dropped.mate && it.group != Group::Unjudged) else {
            return Some(dropped);
        };
        let capture = self.study.captures().into_iter().find(|capture| capture.play == dropped.reply)?;
        (ruling.reply.is_some() && self.refutation(&capture).is_none()).then_some(dropped)
    }

    pub(super) fn own(&self) -> &Situation {
        &self.searches().own
    }

    /// Of the move that led here.
    fn judge(&self) -> Option<Judge<'_>> {
        let (search, played) = (self.search?, self.study.position().last_move()?);
        Some(Judge { search, before: self.searches().before.as_ref()?, played, after: self.own() })
    }

    fn searches(&self) -> &Searches {
        self.searches.get_or_init(|| {
            let position = self.study.position();
            let up_to_before = self.earlier.split_last().map_or(&[][..], |(_, earlier)| earlier);
            let before = position.before().map(|before| Situation::new(before, up_to_before));
            let keys: Vec<u64> =
                up_to_before.iter().copied().chain(before.iter().map(|it| it.position.key())).collect();
            Box::new(Searches {
                own: Situation::new(position.clone(), &keys),
                reversed: Situation::new(self.study.reversed().clone(), &[]),
                before,
                advice: OnceCell::new(),
                mistake: OnceCell::new(),
                ruling: OnceCell::new(),
                refutations: RefCell::default(),
            })
        })
    }
}
