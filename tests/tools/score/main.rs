//! Reproduces the figures of `docs/tactics.md` and `docs/review.md` from a file that you supply.

mod advice;
mod games;
#[path = "../player.rs"]
#[allow(dead_code, reason = "the other tools use the rest")]
mod player;
mod puzzles;

use std::error::Error;

const USAGE: &str = "usage: score puzzles FILE.csv [COUNT]        puzzles in Lichess's columns
       score games FILE.pgn [COUNT [ENGINE]] games with [%eval] comments, and a UCI engine to set beside
       score advice FILE.pgn COUNT ENGINE    any games, and a UCI engine to check the advice";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let count = arguments.get(2).map_or(Ok(usize::MAX), |count| count.parse())?;
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["puzzles", file] | ["puzzles", file, _] => puzzles::score(&std::fs::read_to_string(file)?, count),
        ["games", file] | ["games", file, _] => games::score(&read_games(file, count)?, None),
        ["games", file, _, engine] => games::score(&read_games(file, count)?, Some(engine)),
        ["advice", file, _, engine] => advice::score(&read_games(file, count)?, engine),
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2)
        }
    }
}

/// The first games that start from the starting position.
fn read_games(file: &str, count: usize) -> Outcome<Vec<enprise::Game>> {
    let pgn = std::fs::read_to_string(file)?;
    let games = enprise::read_games(&pgn).filter_map(Result::ok);
    Ok(games.filter(|game| game.tag("FEN").is_none() && !game.moves().is_empty()).take(count).collect())
}

/// The mistakes that the search finds without the game's evaluations.
fn review(game: &enprise::Game) -> Outcome<enprise::GameReview> {
    let mut options = enprise::ReviewOptions::default();
    options.no_evals = true;
    Ok(enprise::Search::default().review_with(game, &options)?)
}

/// What a mate counts as, in centipawns, less one for each move until then.
const MATE: i32 = 10_000;

fn mate_score(moves: i32) -> i32 {
    if moves > 0 { MATE - moves } else { -MATE - moves }
}

/// Lichess's winning chances, from -1 to 1.
fn chances(centipawns: i32) -> f64 {
    (0.00184104 * f64::from(centipawns.clamp(-1000, 1000))).tanh()
}

/// How often something held.
#[derive(Clone, Copy, Default)]
struct Rate {
    hits: u32,
    cases: u32,
}

impl Rate {
    fn count(&mut self, is_hit: bool) {
        (self.hits, self.cases) = (self.hits + u32::from(is_hit), self.cases + 1);
    }

    fn percent(self) -> f64 {
        100.0 * f64::from(self.hits) / f64::from(self.cases.max(1))
    }

    fn print(self, name: &str) {
        println!("{name:<48} {:5.1}%  ({} of {})", self.percent(), self.hits, self.cases);
    }
}
