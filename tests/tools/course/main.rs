//! Writes the course: `cargo run --release --example course -- 'target/release/enprise uci' stockfish`.
//!
//! The positions come from seeded games between enprise's weak levels, so that they look like a beginner's. The easier
//! ones are thinned out. Stockfish confirms each solution, and that no other move is as good.

mod endings;
mod lessons;
#[path = "../player.rs"]
mod player;
mod referee;
mod thinning;

use std::collections::HashSet;
use std::fs;

use enprise::Position;
use fastrand::Rng;
use serde_json::Value;

use lessons::{LESSONS, Recipe, TIERS};
use player::{Player, Record};
use referee::Referee;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const SEED: u64 = 1;
/// The easiest tier has one more, which is the lesson's example.
const IN_A_TIER: [usize; 3] = [9, 8, 8];
/// Earlier positions are much alike.
const FIRST_PLY: usize = 10;

/// A lesson's exercises so far, by tier, each with its number of pieces.
struct Shelf {
    recipe: &'static Recipe,
    tiers: [Vec<(usize, Value)>; 3],
    /// No game gives a lesson more than one.
    last_game: u32,
}

fn main() -> Result<()> {
    let [_, enprise, stockfish, names @ ..] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("Usage: course ENPRISE STOCKFISH [LESSON…]".into());
    };
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| wanted == name);
    for (name, pieces, lengths) in endings::LESSONS.into_iter().filter(|(name, ..)| is_wanted(name)) {
        write(name, endings::lesson(pieces, lengths, &mut Rng::with_seed(SEED)))?;
    }
    let shelf = |recipe| Shelf { recipe, tiers: Default::default(), last_game: 0 };
    let mut shelves: Vec<Shelf> = LESSONS.iter().filter(|recipe| is_wanted(recipe.name)).map(shelf).collect();
    let mut players = [Player::of_level(enprise, 1)?, Player::of_level(enprise, 2)?];
    let mut referee = Referee::start(stockfish)?;
    let mut taken = HashSet::new();
    for game in 1.. {
        let mut positions = play(&mut players, game)?;
        Rng::with_seed(SEED + u64::from(game)).shuffle(&mut positions);
        for position in &positions {
            let glance = lessons::Glance::at(position);
            for shelf in shelves.iter_mut().filter(|shelf| shelf.last_game != game) {
                shelf.offer(&glance, game, &mut taken, &mut referee)?;
            }
        }
        for mut shelf in shelves.extract_if(.., |shelf| shelf.open_tiers().next().is_none()) {
            shelf.tiers.iter_mut().for_each(|tier| tier.sort_by_key(|&(pieces, _)| pieces));
            write(shelf.recipe.name, shelf.tiers.into_iter().flatten().map(|(_, exercise)| exercise))?;
            eprintln!("{} is done after {game} games.", shelf.recipe.name);
        }
        if shelves.is_empty() {
            break;
        }
    }
    Ok(())
}

/// The positions of a game, without the moves that led to them.
fn play(players: &mut [Player; 2], game: u32) -> Result<Vec<Position>> {
    players.iter_mut().try_for_each(|player| player.set_seed(game))?;
    let (mut record, mut positions) = (Record::new(Position::default()), Vec::new());
    while !record.is_over() {
        positions.push(thinning::with_board(&record.position, record.position.board().clone())?);
        record.play(players[(positions.len() + game as usize) % 2].think(&record)?.0)?;
    }
    Ok(positions.split_off(FIRST_PLY.min(positions.len())))
}

impl Shelf {
    /// The hardest first, since a position that is hard enough is the rarest.
    fn open_tiers(&self) -> impl Iterator<Item = usize> + use<> {
        let is_open = [0, 1, 2].map(|tier| self.tiers[tier].len() < IN_A_TIER[tier]);
        (0..3).rev().filter(move |&tier| is_open[tier])
    }

    /// `taken` has the positions of all lessons so far.
    fn offer(
        &mut self,
        glance: &lessons::Glance,
        game: u32,
        taken: &mut HashSet<Position>,
        referee: &mut Referee,
    ) -> Result<()> {
        for tier in self.open_tiers() {
            let fits = |glance: &lessons::Glance| (self.recipe.fits)(glance, tier, self.tiers[tier].len());
            let pieces = self.recipe.pieces.clone().unwrap_or(TIERS)[tier].clone();
            let random = &mut Rng::with_seed(SEED + u64::from(game));
            let Some(position) =
                fits(glance).then(|| thinning::thinned(&glance.position, pieces, fits, random)).flatten()
            else {
                continue;
            };
            if let Some(exercise) = self.recipe.exercise(&position, tier, referee)?
                && taken.insert(position.clone())
            {
                self.tiers[tier].push((position.board().pieces().count(), exercise));
                self.last_game = game;
                break;
            }
        }
        Ok(())
    }
}

fn write(name: &str, exercises: impl IntoIterator<Item = Value>) -> Result<()> {
    let lines: String = exercises.into_iter().map(|exercise| format!("{exercise}\n")).collect();
    Ok(fs::write(format!("{}/src/practice/course/{name}.jsonl", env!("CARGO_MANIFEST_DIR")), lines)?)
}
