//! What recurs among the mistakes of a review, and the one thing to practise.

use std::collections::BTreeMap;

use super::mistake::{Mistake, MistakeKind};
use crate::tactics::Theme;
use crate::text::{counted, printable};

/// What a mistake teaches. It is wider than a theme, since not every mate or capture has one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lesson {
    Theme(Theme),
    Mate,
    Exchange,
}

#[derive(Default)]
struct Tally {
    allowed: usize,
    missed: usize,
    /// The first, to look up.
    example: String,
}

#[derive(Default)]
pub(crate) struct Summary {
    pub games: usize,
    kinds: BTreeMap<MistakeKind, (usize, String)>,
    lessons: BTreeMap<Lesson, Tally>,
}

/// A heading and rows. The first and the last column are words, and the others numbers.
pub(crate) type Table = Vec<Vec<String>>;

impl Summary {
    pub fn add(&mut self, mistake: &Mistake, source: &str) {
        let example = || printable(source).into_owned();
        self.kinds.entry(mistake.kind).or_insert_with(|| (0, example())).0 += 1;
        let Some(tactic) = mistake.tactic() else { return };
        let is_exchange = tactic.themes.is_empty() && tactic.play.play.is_capture();
        let plain = tactic.mate.map(|_| Lesson::Mate).or(is_exchange.then_some(Lesson::Exchange));
        for lesson in tactic.themes.iter().map(|&theme| Lesson::Theme(theme)).chain(plain) {
            let tally = self.lessons.entry(lesson).or_insert_with(|| Tally { example: example(), ..Tally::default() });
            *(if mistake.kind == MistakeKind::Missed { &mut tally.missed } else { &mut tally.allowed }) += 1;
        }
    }

    pub fn mistakes(&self) -> usize {
        self.kinds.values().map(|(count, _)| count).sum()
    }

    /// `5 mistakes in 2 games.`
    pub fn headline(&self) -> String {
        match (self.mistakes(), counted(self.games, "game")) {
            _ if self.games == 0 => "There are no games to review.".to_owned(),
            (0, games) => format!("No mistakes found in {games}."),
            (mistakes, games) => format!("{} in {games}.", counted(mistakes, "mistake")),
        }
    }

    /// By kind and then by theme, each only if it has a row.
    pub fn tables(&self) -> Vec<Table> {
        let kinds = self
            .kinds
            .iter()
            .map(|(kind, (count, example))| vec![kind.to_string(), count.to_string(), example.clone()]);
        let lessons = self.by_frequency().into_iter().map(|(lesson, tally)| {
            vec![lesson.name().to_owned(), tally.allowed.to_string(), tally.missed.to_string(), tally.example.clone()]
        });
        let heading = |names: &[&str]| [names.iter().map(|&name| name.to_owned()).collect()];
        let tables: [Table; 2] = [
            heading(&["Kind", "Count", "Example"]).into_iter().chain(kinds).collect(),
            heading(&["Theme", "Allowed", "Missed", "Example"]).into_iter().chain(lessons).collect(),
        ];
        tables.into_iter().filter(|table| table.len() > 1).collect()
    }

    pub fn advice(&self) -> Option<String> {
        // A sacrifice is a means, which goes with some other theme.
        let (lesson, tally) = self.by_frequency().into_iter().find(|(it, _)| *it != Lesson::Theme(Theme::Sacrifice))?;
        let (subject, habit) = lesson.practice();
        let whose = if tally.allowed >= tally.missed {
            "Before you move, take your opponent's side and"
        } else {
            "On each of your turns,"
        };
        Some(format!("Practise first: {subject}. {whose} {habit}."))
    }

    fn by_frequency(&self) -> Vec<(Lesson, &Tally)> {
        let mut lessons: Vec<_> = self.lessons.iter().map(|(&lesson, tally)| (lesson, tally)).collect();
        lessons.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.allowed + tally.missed));
        lessons
    }
}

impl Lesson {
    fn name(self) -> &'static str {
        match self {
            Lesson::Theme(theme) => theme.name(),
            Lesson::Mate => "mate",
            Lesson::Exchange => "exchange",
        }
    }

    /// Its subject, and the habit that finds it.
    fn practice(self) -> (&'static str, &'static str) {
        let Lesson::Theme(theme) = self else {
            return match self {
                Lesson::Mate => ("mating attacks", "try every check, and count the squares that the king has left"),
                _ => ("exchanges", "count the attackers and defenders of each piece, and what they are worth"),
            };
        };
        match theme {
            Theme::Hanging => ("hanging pieces", "look for a piece that can be taken and has no defender"),
            Theme::Fork => ("forks", "look for a square from which one piece attacks two"),
            Theme::Pin => ("pins", "look for a piece that shields a greater one, and so cannot move or defend"),
            Theme::Skewer => ("skewers", "look for a king or queen on one line with a piece behind it"),
            Theme::Discovery => ("discovered attacks", "look at what each move would uncover"),
            Theme::DoubleCheck => ("double checks", "look for a check that also uncovers one"),
            Theme::Trapped => ("trapped pieces", "look for a piece that has no safe square, and a way to attack it"),
            Theme::Defender => ("removing the defender", "look for a piece with one defender, which can be taken"),
            Theme::Deflection => ("deflections", "look for a piece with two duties, which can be drawn off one"),
            Theme::Decoy => ("decoys", "ask on which square the king or queen could be hit, and how to force it there"),
            Theme::Sacrifice => ("sacrifices", "try every check and capture, even those that give up a piece"),
            Theme::Promotion => ("passed pawns", "count whether a pawn can still be stopped"),
            Theme::BackRank => ("back-rank mates", "look for a king that its own pawns shut in"),
            Theme::Smothered => ("smothered mates", "look for a knight's check on a king that has no square"),
        }
    }
}
