//! A match between two engines. Every game is played to its end by the rules.

use std::fmt;

use enprise::{Position, Status};
use fastrand::Rng;

use crate::Result;
use crate::openings::{after_random_moves, usual_start};
use crate::player::{Player, Record};

const OPENING_PLIES: usize = 4;

pub fn run(mut players: [Player; 2], pairs: u32, seed: u64) -> Result<()> {
    let mut random = Rng::with_seed(seed);
    let mut record = Results::default();
    for _ in 0..pairs {
        let opening = after_random_moves(usual_start, OPENING_PLIES, &mut random);
        for white in 0..2 {
            record.add(winner(&mut players, white, &opening)?);
        }
        println!("The first engine: {record}");
    }
    Ok(())
}

/// Each of enprise's levels against the one below it. They vary their games themselves, so all start as usual.
pub fn ladder(command: &str, games: u32, seed: u32) -> Result<()> {
    for level in 2..=8 {
        let mut players = [Player::of_level(command, level)?, Player::of_level(command, level - 1)?];
        let mut record = Results::default();
        for game in 0..games {
            players.iter_mut().try_for_each(|player| player.set_seed(seed + game))?;
            record.add(winner(&mut players, game as usize % 2, &Position::default())?);
        }
        println!("Level {level} against {}: {record}", level - 1);
    }
    Ok(())
}

/// Of the first player.
#[derive(Default)]
struct Results {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Results {
    fn add(&mut self, winner: Option<usize>) {
        match winner {
            Some(0) => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Results { wins, draws, losses } = *self;
        let percent = 50.0 * f64::from(2 * wins + draws) / f64::from(wins + draws + losses);
        write!(f, "{wins} won, {draws} drawn, {losses} lost, {percent:.1}%")
    }
}

fn winner(players: &mut [Player; 2], mut mover: usize, opening: &Position) -> Result<Option<usize>> {
    players.iter_mut().try_for_each(Player::new_game)?;
    let mut game = Record::new(opening.clone());
    while !game.is_over() {
        game.play(players[mover].think(&game)?.0)?;
        mover = 1 - mover;
    }
    Ok((game.position.status() == Status::Checkmate).then_some(1 - mover))
}
