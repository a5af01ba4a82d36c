//! How practice goes: in all, by theme, by week, and in each lesson.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use super::reading::Deck;
use crate::practice::attempt::{Effort, End};
use crate::practice::course::Lesson;
use crate::practice::goal::Goal;
use crate::practice::record::Record;
use crate::text::printable;

#[derive(Serialize)]
pub(crate) struct DeckSummary {
    pub exercises: usize,
    pub due: usize,
    #[serde(flatten)]
    pub all: Count,
    /// The most practised first.
    pub themes: Vec<Row>,
    /// Each is named by its Monday, the earliest first.
    pub weeks: Vec<Row>,
    pub lessons: Vec<Progress>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Count {
    /// One for each time that an exercise was finished.
    pub answers: usize,
    /// At the first try, and without help.
    pub right: usize,
}

#[derive(Serialize)]
pub(crate) struct Row {
    pub name: String,
    #[serde(flatten)]
    pub count: Count,
}

#[derive(Serialize)]
pub(crate) struct Progress {
    pub name: &'static str,
    pub exercises: usize,
    pub solved: usize,
}

impl Count {
    pub fn add(&mut self, effort: Effort) {
        self.answers += usize::from(effort.end != End::Open);
        self.right += usize::from(effort.is_clean());
    }
}

impl Deck {
    pub fn summary(&self, today: NaiveDate) -> DeckSummary {
        let (mut all, mut themes, mut weeks) = (Count::default(), BTreeMap::new(), BTreeMap::<_, Count>::new());
        for card in &self.cards {
            for &(at, effort) in &card.answers {
                all.add(effort);
                weeks.entry(at.date_naive().week(Weekday::Mon).checked_first_day()).or_default().add(effort);
            }
            for subject in card.record.iter().flat_map(subjects) {
                let count: &mut Count = themes.entry(subject).or_default();
                card.answers.iter().for_each(|&(_, effort)| count.add(effort));
            }
        }
        let mut themes = rows(themes);
        themes.sort_by_key(|row| Reverse(row.count.answers));
        DeckSummary {
            exercises: self.cards.len(),
            due: self.due(today).len(),
            all,
            themes,
            weeks: rows(weeks.into_iter().filter_map(|(monday, count)| Some((monday?, count)))),
            lessons: self.lessons(),
        }
    }

    pub fn lessons(&self) -> Vec<Progress> {
        Lesson::all().iter().map(|lesson| self.progress(lesson)).collect()
    }

    fn progress(&self, lesson: &Lesson) -> Progress {
        let is_solved = |record: &Record| {
            self.card(record).is_some_and(|card| card.answers.iter().any(|(_, effort)| effort.end == End::Solved))
        };
        let (exercises, solved) = (lesson.records().count(), lesson.records().filter(is_solved).count());
        Progress { name: lesson.name(), exercises, solved }
    }
}

fn subjects(record: &Record) -> Vec<&str> {
    match record.goal.parse::<Goal>() {
        Ok(goal) if record.themes.is_empty() => vec![goal.subject()],
        _ => record.themes.iter().map(String::as_str).collect(),
    }
}

fn rows(counts: impl IntoIterator<Item = (impl ToString, Count)>) -> Vec<Row> {
    let answered = counts.into_iter().filter(|(_, count)| count.answers > 0);
    answered.map(|(name, count)| Row { name: printable(&name.to_string()).into_owned(), count }).collect()
}
