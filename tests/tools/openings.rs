//! Seeded positions for a game to start from.

use enprise::{Move, Position};
use fastrand::Rng;

pub fn random_move(position: &Position, random: &mut Rng) -> Option<Move> {
    random.choice(position.legal_moves())
}

/// The position after some random moves, where the game goes on and nothing can be taken.
pub fn after_random_moves(start: fn(&mut Rng) -> Position, plies: usize, random: &mut Rng) -> Position {
    loop {
        // Some starts lead to no such position, so each attempt draws its own.
        let mut position = start(random);
        let is_played = (0..plies).all(|_| {
            let play = random_move(&position, random);
            play.is_some_and(|play| play.victim().is_none() && position.play(play).is_ok())
        });
        let moves = position.legal_moves();
        if is_played && !moves.is_empty() && moves.iter().all(|play| play.victim().is_none()) {
            return position;
        }
    }
}

pub fn usual_start(_: &mut Rng) -> Position {
    Position::default()
}

/// The usual start without most of its officers and some pawns, so that endings get their share of a set of games.
pub fn thinned_start(random: &mut Rng) -> Position {
    let one_in = random.u8(2..12);
    let mut thinned = |rank: &str, keeps: fn(u8) -> bool, one_in: u8| -> String {
        rank.chars().map(|piece| if piece == 'k' || keeps(random.u8(..one_in)) { piece } else { '.' }).collect()
    };
    let officers = thinned("rnbqkbnr", |roll| roll == 0, one_in);
    let [black_pawns, white_pawns] = [(); 2].map(|()| thinned("pppppppp", |roll| roll > 0, 3));
    let white = format!("{white_pawns}\n{officers}").to_uppercase();
    let grid = format!("{officers}\n{black_pawns}\n{}{white}", "........\n".repeat(4));
    grid.parse().expect("eight ranks of eight squares")
}
