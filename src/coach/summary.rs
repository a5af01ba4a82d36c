//! What recurs among the mistakes of many games, and the one thing to practise.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::mistake::MistakeKind;
use super::review::GameReview;
use super::weakness::Weakness;
use crate::tactics::Theme;
use crate::text::printable;

/// What recurs among the mistakes of some games. Collect it from reviews, or add them one by one.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    games: usize,
    /// How many of them could be read only in part.
    pub(crate) partial: usize,
    /// How many mistakes there were of each kind, and where the first was.
    pub(crate) kinds: BTreeMap<MistakeKind, (usize, String)>,
    tallies: BTreeMap<Weakness, Tally>,
}

/// How often one weakness showed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// What was overlooked.
    pub weakness: Weakness,
    /// How many moves allowed it.
    pub allowed: usize,
    /// How many moves missed it.
    pub missed: usize,
    /// Where the first of them is, such as `games.pgn:8:3...Nf6`.
    pub example: String,
}

impl Summary {
    /// Counts a game and its mistakes.
    pub fn add(&mut self, review: &GameReview) {
        self.add_game(review.is_partial);
        for mistake in review.mistakes() {
            let place = || review.place_of(mistake);
            self.add_mistake(mistake.kind, Weakness::behind(mistake), mistake.is_missed(), place);
        }
    }

    pub(crate) fn add_game(&mut self, is_partial: bool) {
        self.games += 1;
        self.partial += usize::from(is_partial);
    }

    pub(crate) fn add_mistake(
        &mut self,
        kind: MistakeKind,
        weaknesses: impl Iterator<Item = Weakness>,
        is_missed: bool,
        place: impl Fn() -> String,
    ) {
        let example = || printable(&place()).into_owned();
        self.kinds.entry(kind).or_insert_with(|| (0, example())).0 += 1;
        for weakness in weaknesses {
            let first = || Tally { weakness, allowed: 0, missed: 0, example: example() };
            let tally = self.tallies.entry(weakness).or_insert_with(first);
            *if is_missed { &mut tally.missed } else { &mut tally.allowed } += 1;
        }
    }

    /// The number of games.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The number of mistakes.
    pub fn mistakes(&self) -> usize {
        self.kinds.values().map(|(count, _)| count).sum()
    }

    /// The number of mistakes of one kind.
    pub fn count(&self, kind: MistakeKind) -> usize {
        self.kinds.get(&kind).map_or(0, |&(count, _)| count)
    }

    /// The commonest weakness first. One mistake may count for several.
    pub fn tallies(&self) -> Vec<&Tally> {
        let mut tallies: Vec<_> = self.tallies.values().collect();
        tallies.sort_by_key(|tally| Reverse(tally.allowed + tally.missed));
        tallies
    }

    /// The weakness to work on first, if any showed.
    pub fn practise_first(&self) -> Option<&Tally> {
        // A sacrifice is only a means, and comes with another theme.
        self.tallies().into_iter().find(|tally| tally.weakness != Weakness::Theme(Theme::Sacrifice))
    }
}

impl<'a> FromIterator<&'a GameReview> for Summary {
    fn from_iter<I: IntoIterator<Item = &'a GameReview>>(reviews: I) -> Summary {
        let mut summary = Summary::default();
        reviews.into_iter().for_each(|review| summary.add(review));
        summary
    }
}

impl Tally {
    /// Whether the opponent's chances were overlooked at least as often as the player's own.
    pub(crate) fn is_mostly_allowed(&self) -> bool {
        self.allowed >= self.missed
    }
}
