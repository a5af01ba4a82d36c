//! Tools for work on the search: label positions, fit the evaluation's weights to them, play a match, and set the
//! levels beside people.

mod fit;
mod habits;
mod label;
mod matches;
mod openings;
mod player;

use std::error::Error;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "\
Usage: cargo run --release --example engine-tools -- COMMAND
  label ENGINE GO GAMES SEED > FILE    Positions of seeded games, each with the engine's score
  fit FILE HELD_OUT_FILE               Fit the weights to the first file, report on the second, and rewrite them
  match ENGINE GO ENGINE GO PAIRS SEED Play each seeded opening with both colours
  ladder ENPRISE GAMES SEED            Play each level against the one below it
  habits ENPRISE FILE LEVELS           How rated players err in a PGN file, and so many levels in the same positions
ENPRISE is a command such as 'enprise uci'. ENGINE is a command such as 'stockfish', and GO a limit such as 'go depth 6'.";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let start = player::Player::start;
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["label", engine, go, games, seed] => label::run(start(engine, go)?, games.parse()?, seed.parse()?),
        ["fit", file, held_out] => fit::run(file, held_out),
        ["match", first, first_go, second, second_go, pairs, seed] => {
            matches::run([start(first, first_go)?, start(second, second_go)?], pairs.parse()?, seed.parse()?)
        }
        ["ladder", enprise, games, seed] => matches::ladder(enprise, games.parse()?, seed.parse()?),
        ["habits", enprise, file, levels] => habits::run(enprise, file, levels.parse()?),
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2)
        }
    }
}
