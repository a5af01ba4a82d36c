//! The built-in course. `tests/tools/course/` writes its files, whose first line is the lesson's example.

use std::str::FromStr;

use super::exercise::Exercise;
use super::record::Record;
use crate::text::{Error, ErrorKind, did_you_mean, quoted};

/// A lesson of the built-in course. It parses from its name.
///
/// ```
/// let lesson: enprise::Lesson = "fork".parse()?;
/// assert!(lesson.exercises().count() >= 24);
/// assert_eq!(enprise::Lesson::all()[0].name(), "check");
/// # Ok::<(), enprise::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lesson {
    name: &'static str,
    lines: &'static str,
}

macro_rules! lessons {
    ($($name:literal),* $(,)?) => {
        [$(Lesson { name: $name, lines: include_str!(concat!($name, ".jsonl")) }),*]
    };
}

static COURSE: [Lesson; 18] = lessons![
    "check",
    "capture",
    "escape",
    "free-piece",
    "exchange",
    "mate-in-one",
    "fork",
    "pin",
    "skewer",
    "discovery",
    "back-rank",
    "threat",
    "mate-in-two",
    "stalemate",
    "two-rooks",
    "queen",
    "rook",
    "pawn",
];

impl Lesson {
    /// In the order in which to take them.
    pub fn all() -> &'static [Lesson] {
        &COURSE
    }

    /// One word, such as `mate-in-one`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// From easy to hard.
    pub fn exercises(&self) -> impl Iterator<Item = Exercise> + use<> {
        self.records().filter_map(|record| record.exercise().ok())
    }

    /// The board that it opens with.
    pub(crate) fn example(&self) -> Option<Exercise> {
        self.lines.lines().next()?.parse().ok()
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = Record> + use<> {
        let name = self.name;
        let records = self.lines.lines().skip(1).filter_map(|line| serde_json::from_str(line).ok());
        records.map(move |record| Record { lesson: Some(name.to_owned()), ..record })
    }
}

impl FromStr for Lesson {
    type Err = Error;

    fn from_str(name: &str) -> Result<Lesson, Error> {
        let word = name.to_ascii_lowercase().replace(' ', "-");
        COURSE.iter().copied().find(|lesson| lesson.name == word).ok_or_else(|| {
            let hint = did_you_mean(&word, COURSE.iter().map(Lesson::name));
            let error = Error::new(ErrorKind::Usage, format!("There is no lesson {}.", quoted(name)));
            error.with_hint(hint.unwrap_or("The lesson 'list' names them all.".to_owned()))
        })
    }
}
