//! A UCI engine with its limit, and a game as UCI tells it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use enprise::{Move, Position};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub struct Record {
    pub position: Position,
    /// The `position` command that leads here.
    command: String,
    earlier: Vec<u64>,
}

impl Record {
    pub fn new(position: Position) -> Record {
        Record { command: format!("position fen {position} moves"), position, earlier: Vec::new() }
    }

    pub fn play(&mut self, play: Move) -> Result<()> {
        self.earlier.push(self.position.key());
        self.command += &format!(" {play}");
        Ok(self.position.play(play)?)
    }

    /// Mate, stalemate, or any draw that can be claimed.
    pub fn is_over(&self) -> bool {
        let stood_before = self.earlier.iter().filter(|&&key| key == self.position.key()).count();
        stood_before >= 2 || self.position.draw().is_some() || self.position.legal_moves().is_empty()
    }
}

pub struct Player {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    go: String,
}

impl Player {
    pub fn start(command: &str, go: &str) -> Result<Player> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().ok_or("no engine")?);
        let mut process = program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).ok_or("no pipes")?;
        let mut player = Player { process, input, output: BufReader::new(output), go: go.to_owned() };
        if player.ask("uci", "uciok")?.contains("OwnBook") {
            player.ask("setoption name OwnBook value false\nisready", "readyok")?;
        }
        Ok(player)
    }

    /// enprise at one of its levels.
    pub fn of_level(command: &str, level: u8) -> Result<Player> {
        let mut player = Player::start(command, "go")?;
        player.ask(&format!("setoption name Skill Level value {level}\nisready"), "readyok")?;
        Ok(player)
    }

    pub fn set_seed(&mut self, seed: u32) -> Result<()> {
        self.ask(&format!("setoption name Seed value {seed}\nisready"), "readyok").map(drop)
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    /// The engine's move, and its score in centipawns unless that is a mate.
    pub fn think(&mut self, game: &Record) -> Result<(Move, Option<i32>)> {
        let said = self.ask(&format!("{}\n{}", game.command, self.go), "bestmove")?;
        let after_last = |key| said.rsplit_once(key).map_or(Vec::new(), |(_, rest)| rest.split_whitespace().collect());
        let score = if let ["cp", score, ..] = after_last(" score ")[..] { score.parse().ok() } else { None };
        Ok((game.position.parse_move(after_last("bestmove").first().ok_or("no move")?)?, score))
    }

    /// The score of the best of some moves, in which a mate counts as `mate` less its length.
    #[allow(dead_code, reason = "a match does not need it")]
    pub fn score_among(&mut self, game: &Record, moves: &[Move], mate: i32) -> Result<i32> {
        let moves: String = moves.iter().map(|play| format!(" {play}")).collect();
        let said = self.ask(&format!("{}\n{} searchmoves{moves}", game.command, self.go), "bestmove")?;
        let mut words = said.rsplit_once(" score ").ok_or("no score")?.1.split_whitespace();
        let (kind, number) = (words.next(), words.next().ok_or("no score")?.parse::<i32>()?);
        Ok(if kind == Some("mate") { number.signum() * mate - number } else { number })
    }

    /// All that the engine says up to the line that starts with `answer`.
    fn ask(&mut self, command: &str, answer: &str) -> Result<String> {
        self.input.write_all(format!("{command}\n").as_bytes())?;
        let mut said = String::new();
        loop {
            let start = said.len();
            if self.output.read_line(&mut said)? == 0 {
                return Err(format!("the engine ended before '{answer}'").into());
            } else if said[start..].starts_with(answer) {
                return Ok(said);
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
