//! What a deck's lines add up to.

use std::collections::HashMap;

use chrono::{Datelike, NaiveDate};

use super::lines::{self, Head, Kind, Moment};
use super::schedule;
use crate::practice::Exercise;
use crate::practice::attempt::Effort;
use crate::practice::record::{Record, identity};
use crate::text::Result;

#[derive(Default)]
pub(crate) struct Deck {
    /// In the order in which they were added.
    pub(super) cards: Vec<Card>,
    /// By an exercise's identity.
    places: HashMap<String, usize>,
    /// The numbers of the unreadable lines that no `torn` line follows.
    pub damaged: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct Card {
    /// `None` if only answers to it have survived.
    pub record: Option<Record>,
    /// Oldest first.
    pub answers: Vec<(Moment, Effort)>,
}

impl Deck {
    /// A line that cannot be read costs no other.
    pub fn read(text: &str) -> Result<Deck> {
        lines::check_start(text)?;
        let (mut deck, mut last) = (Deck::default(), 0);
        for (number, line) in lines::numbered(text) {
            let head = serde_json::from_str::<Head>(line).ok();
            head.iter().try_for_each(Head::check_version)?;
            match head {
                Some(Head { kind: Kind::Torn, .. }) => drop(deck.damaged.pop_if(|damaged| *damaged == last)),
                head => {
                    let is_whole = head.and_then(|head| deck.take(head, line)).is_some();
                    deck.damaged.extend((!is_whole).then_some(number));
                }
            }
            last = number;
        }
        deck.cards.iter_mut().for_each(|card| card.answers.sort_by_key(|&(at, _)| at));
        Ok(deck)
    }

    pub fn card(&self, record: &Record) -> Option<&Card> {
        self.places.get(identity(&record.fen)).map(|&place| &self.cards[place])
    }

    pub fn has_answered(&self, exercise: &Exercise) -> bool {
        self.card(&Record::of(exercise)).is_some_and(|card| !card.answers.is_empty())
    }

    /// Those that were answered before and are due by that day, the longest due first.
    pub fn due(&self, today: NaiveDate) -> Vec<&Record> {
        let days = schedule::due_days(self.cards.iter().map(|card| &card.answers[..]));
        let cards = self.cards.iter().zip(days).filter_map(|(card, day)| day.zip(card.record.as_ref()));
        let mut due: Vec<_> = cards.filter(|&(day, _)| day <= today).collect();
        due.sort_by_key(|&(day, _)| day);
        due.into_iter().map(|(_, record)| record).collect()
    }

    /// Adds an exercise, and returns the line to store, unless it is there already.
    pub fn add(&mut self, record: &Record) -> Option<String> {
        let card = self.card_mut(&record.fen);
        card.record.is_none().then(|| lines::exercise(card.record.insert(record.clone())))
    }

    /// Notes an attempt, and returns the line to store. One that was left before anything went wrong says nothing.
    pub fn note(&mut self, record: &Record, effort: Effort, now: Moment) -> Option<String> {
        let says_something =
            effort != Effort { hints: effort.hints, recent_hints: effort.recent_hints, ..Effort::default() };
        says_something.then(|| {
            self.card_mut(&record.fen).answers.push((now, effort));
            lines::answer(record, effort, now)
        })
    }

    /// `None` if the line lacks what its kind must have.
    fn take(&mut self, head: Head, line: &str) -> Option<()> {
        match head.kind {
            Kind::Exercise => {
                let record = serde_json::from_str::<Record>(line).ok().filter(|record| !record.fen.is_empty())?;
                self.card_mut(&record.fen).record.get_or_insert(record);
            }
            Kind::Answer => {
                // The schedule cannot count on from a date at the end of the calendar.
                let answer = (head.at.filter(|at| (0..=9999).contains(&at.year()))?, serde_json::from_str(line).ok()?);
                self.card_mut(&head.exercise).answers.push(answer);
            }
            Kind::Torn | Kind::Other => {}
        }
        Some(())
    }

    fn card_mut(&mut self, fen: &str) -> &mut Card {
        let place = self.places.get(identity(fen)).copied().unwrap_or_else(|| {
            self.places.insert(identity(fen).to_owned(), self.cards.len());
            self.cards.push(Card::default());
            self.cards.len() - 1
        });
        &mut self.cards[place]
    }
}
