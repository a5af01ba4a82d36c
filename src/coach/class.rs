//! Several players' games, apart for each: how often they err, whether that is changing, and what to practise.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::name;
use super::review::GameReview;
use super::summary::Summary;
use super::weakness::Weakness;
use crate::board::Color;

/// A trend from fewer games than this may well be chance.
pub(crate) const ENOUGH_GAMES: usize = 10;

#[derive(Default)]
pub(crate) struct Class {
    pupils: BTreeMap<String, Pupil>,
    /// Whether each pupil's reviews are kept, and not only counted.
    pub keeps_reviews: bool,
}

#[derive(Default)]
pub(crate) struct Pupil {
    /// As it was first written.
    pub name: String,
    pub summary: Summary,
    pub reviews: Vec<GameReview>,
    /// Each with its number of mistakes.
    games: Vec<(Appearance, usize)>,
}

/// One side of one game.
pub(crate) struct Appearance {
    pub side: Color,
    /// The year, month, day, hour, minute and second, as far as they are known. `None` if they cannot be read.
    pub time: Option<Vec<u32>>,
    pub moves: usize,
}

/// A pupil's row of the table. The rates are mistakes in 100 moves.
#[derive(Serialize)]
pub(crate) struct Progress<'a> {
    pub player: &'a str,
    pub games: usize,
    pub moves: usize,
    pub mistakes: usize,
    pub per_100: Option<f64>,
    pub earlier: Option<f64>,
    pub later: Option<f64>,
    pub few_games: bool,
    #[serde(serialize_with = "by_name")]
    pub practise: Option<Weakness>,
}

impl Class {
    pub fn add(&mut self, name: &str, appearance: Appearance, review: &GameReview) {
        let name = name::tidied(name);
        let pupil = self.pupils.entry(name::identity(&name)).or_insert(Pupil { name, ..Pupil::default() });
        let review = review.of_side(appearance.side);
        pupil.summary.add(&review);
        pupil.games.push((appearance, review.mistakes().len()));
        pupil.reviews.extend(self.keeps_reviews.then_some(review));
    }

    /// In order of name.
    pub fn pupils(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.values()
    }
}

impl Pupil {
    /// A game without a date is in neither half, unless none has one: then the order of the files counts.
    pub fn progress(&self) -> Progress<'_> {
        let mut games: Vec<_> = self.games.iter().collect();
        let per_100 = rate(&games);
        if games.iter().any(|(game, _)| game.time != Some(Vec::new())) {
            games.retain(|(game, _)| game.time.as_ref().is_some_and(|time| !time.is_empty()));
            games.sort_by_key(|(game, _)| &game.time);
        }
        let (earlier, later) = games.split_at(games.len() / 2);
        Progress {
            player: &self.name,
            games: self.games.len(),
            moves: self.games.iter().map(|(game, _)| game.moves).sum(),
            mistakes: self.summary.mistakes(),
            per_100,
            earlier: rate(earlier),
            later: rate(later).filter(|_| !earlier.is_empty()),
            few_games: games.len() < ENOUGH_GAMES,
            practise: self.summary.practise_first().map(|tally| tally.weakness),
        }
    }
}

/// To one decimal place.
fn rate(games: &[&(Appearance, usize)]) -> Option<f64> {
    let (moves, mistakes) = games.iter().fold((0, 0), |sum, (game, mistakes)| (sum.0 + game.moves, sum.1 + mistakes));
    (moves > 0).then(|| (1000.0 * mistakes as f64 / moves as f64).round() / 10.0)
}

fn by_name<S: Serializer>(weakness: &Option<Weakness>, out: S) -> Result<S::Ok, S::Error> {
    weakness.map(|weakness| weakness.to_string()).serialize(out)
}
