//! Each kind of move that the program recommends, against a strong engine's opinion of it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use enprise::{Game, NamedMove, Position, Search};

use crate::{Outcome, Rate, chances, mate_score, review};

const DEPTH: u32 = 13;
/// A move is poor if it costs this much in winning chances, which Lichess calls a mistake.
const POOR: f64 = 0.2;

pub fn score(games: &[Game], engine: &str) -> Outcome {
    let (search, mut engine) = (Search::default(), Engine::start(engine)?);
    let [mut tactics, mut advice, mut better, mut defences] = [Rate::default(); 4];
    for position in games.iter().flat_map(|game| game.positions().take(game.moves().len())).step_by(6) {
        let Some(advised) = search.advice(&position)? else { continue };
        let is_poor = engine.is_poor(&position, advised.play)?;
        advice.count(is_poor);
        if search.tactic(&position)?.is_some() {
            tactics.count(is_poor);
        }
    }
    for game in games {
        let positions: Vec<Position> = game.positions().collect();
        for mistake in review(game)?.mistakes() {
            if let Some(play) = mistake.better {
                better.count(engine.is_poor(&positions[mistake.ply() as usize - 1], play)?);
            }
            let punishment = mistake.reply.as_ref().filter(|reply| reply.gain.is_some());
            if let Some(&[attack, defence, _, ..]) = punishment.map(|reply| &reply.line[..]) {
                let mut position = mistake.position().clone();
                position.play(attack.as_move())?;
                defences.count(engine.is_poor(&position, defence)?);
            }
        }
    }
    advice.print("Poor advice, in every sixth position");
    tactics.print("Poor tactics, in the same");
    better.print("Poor moves named as better than a mistake");
    defences.print("Poor first defences in a punishment's line");
    engine.stop()
}

struct Engine {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start(path: &str) -> Outcome<Engine> {
        let mut process = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut input, output) = process.stdin.take().zip(process.stdout.take()).ok_or("the engine has no pipes")?;
        writeln!(input, "uci")?;
        Ok(Engine { process, input, output: BufReader::new(output).lines() })
    }

    fn is_poor(&mut self, position: &Position, play: NamedMove) -> Outcome<bool> {
        let (best, most) = self.ask(position, "")?;
        Ok(best != play.uci() && most - self.ask(position, &format!(" searchmoves {}", play.uci()))?.1 >= POOR)
    }

    /// The best move, and the mover's winning chances.
    fn ask(&mut self, position: &Position, restriction: &str) -> Outcome<(String, f64)> {
        writeln!(self.input, "ucinewgame\nposition fen {position}\ngo depth {DEPTH}{restriction}")?;
        let mut score = 0;
        for line in &mut self.output {
            let line = line?;
            let words: Vec<&str> = line.split_whitespace().collect();
            match words[words.iter().position(|&word| word == "score").unwrap_or(0)..] {
                ["score", "cp", value, ..] => score = value.parse()?,
                ["score", "mate", moves, ..] => score = mate_score(moves.parse()?),
                ["bestmove", best, ..] => return Ok((best.to_owned(), chances(score))),
                _ => {}
            }
        }
        Err("the engine ended without an answer".into())
    }

    fn stop(mut self) -> Outcome {
        writeln!(self.input, "quit")?;
        self.process.wait()?;
        Ok(())
    }
}
