//! A match between two engines. Every game is played to its end by the rules.

use enprise::{Position, Status};
use fastrand::Rng;

use crate::Result;
use crate::openings::{after_random_moves, usual_start};
use crate::player::{Player, Record};

const OPENING_PLIES: usize = 4;

pub fn run(mut players: [Player; 2], pairs: u32, seed: u64) -> Result<()> {
    let mut random = Rng::with_seed(seed);
    let [mut wins, mut draws, mut losses] = [0; 3];
    for _ in 0..pairs {
        let opening = after_random_moves(usual_start, OPENING_PLIES, &mut random);
        for white in 0..2 {
            match winner(&mut players, white, &opening)? {
                Some(0) => wins += 1,
                Some(_) => losses += 1,
                None => draws += 1,
            }
        }
        let percent = 50.0 * f64::from(2 * wins + draws) / f64::from(wins + draws + losses);
        println!("The first engine: {wins} won, {draws} drawn, {losses} lost, {percent:.1}%");
    }
    Ok(())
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
