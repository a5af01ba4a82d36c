//! What to set in one sitting, from the deck and the course.

use chrono::NaiveDate;

use super::course::Lesson;
use super::deck::Deck;
use super::exercise::Exercise;
use super::record::Record;
use crate::coach::Weakness;

pub(crate) const USUAL_LIMIT: usize = 10;

pub(crate) enum Item {
    /// The opening of the lesson whose exercises follow.
    Lesson(Lesson),
    Exercise(Box<Exercise>),
}

pub(crate) struct Wish<'a> {
    /// Without one: what is due, and then the next lesson.
    pub lesson: Option<Lesson>,
    pub themes: &'a [Weakness],
    pub limit: usize,
}

impl Deck {
    /// An exercise of the deck that cannot be read is passed over.
    pub fn plan(&self, today: NaiveDate, wish: &Wish) -> Vec<Item> {
        let wanted = |record: &Record| record.exercise().ok().filter(|exercise| exercise.has_one_of(wish.themes));
        let is_new = |record: &Record| self.card(record).is_none_or(|card| card.answers.is_empty());
        let due = if wish.lesson.is_none() { self.due(today) } else { Vec::new() };
        let due: Vec<_> = due.into_iter().filter_map(wanted).take(wish.limit).collect();

        let has_more = |lesson: &Lesson| lesson.records().filter(is_new).any(|record| wanted(&record).is_some());
        let lesson = wish.lesson.or_else(|| Lesson::all().iter().copied().find(has_more));
        let mut records: Vec<_> = lesson.iter().flat_map(Lesson::records).collect();
        let is_begun = !records.iter().all(is_new);
        if records.iter().any(is_new) {
            records.retain(is_new);
        } else {
            // A lesson that is taken again starts with what has lain longest.
            records.sort_by_key(|record| self.card(record).and_then(|card| Some(card.answers.last()?.0)));
        }
        let fresh: Vec<_> = records.iter().filter_map(wanted).take(wish.limit - due.len()).collect();
        let opening = lesson.filter(|_| !fresh.is_empty() && (wish.lesson.is_some() || !is_begun)).map(Item::Lesson);
        let items = |exercises: Vec<Exercise>| exercises.into_iter().map(Box::new).map(Item::Exercise);
        items(due).chain(opening).chain(items(fresh)).collect()
    }
}
