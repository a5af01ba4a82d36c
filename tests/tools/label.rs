//! Plays seeded games, and prints each quiet position with an engine's score for the mover: `FEN;CENTIPAWNS`.

use std::io::Write;

use enprise::Status;
use fastrand::Rng;

use crate::Result;
use crate::openings::{after_random_moves, random_move, thinned_start, usual_start};
use crate::player::{Player, Record};

/// A game ends at this lead, or when nothing has happened for this many plies: it has no more to teach.
const DECIDED: i32 = 1000;
const IDLE_PLIES: u32 = 16;
/// One move in so many is random, since the search and its users meet worse moves than an engine's.
const RANDOM_ONE_IN: u8 = 12;

pub fn run(mut engine: Player, games: u32, seed: u64) -> Result<()> {
    let (mut random, mut out) = (Rng::with_seed(seed), std::io::stdout().lock());
    for number in 0..games {
        let start = if number % 3 == 0 { thinned_start } else { usual_start };
        let mut game = Record::new(after_random_moves(start, random.usize(2..8), &mut random));
        engine.new_game()?;
        while !game.is_over() && game.position.halfmove_clock() < IDLE_PLIES {
            let (best, Some(score)) = engine.think(&game)? else { break };
            if game.position.status() == Status::Safe && best.victim().is_none() && best.promotion().is_none() {
                writeln!(out, "{};{score}", game.position)?;
            }
            if score.abs() > DECIDED {
                break;
            }
            // The side that is behind plays its best, which keeps the game alive.
            let errs = score > -100 && random.u8(..RANDOM_ONE_IN) == 0;
            game.play(random_move(&game.position, &mut random).filter(|_| errs).unwrap_or(best))?;
        }
    }
    Ok(())
}
