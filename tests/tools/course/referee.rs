//! Stockfish's word on an exercise.

use enprise::{Move, Position};

use crate::Result;
use crate::player::{Player, Record};

const LIMIT: &str = "go depth 13";
/// In centipawns.
const CLEARLY: i32 = 200;
const MATE: i32 = 10_000;

pub struct Referee(Player);

impl Referee {
    pub fn start(command: &str) -> Result<Referee> {
        Player::start(command, LIMIT).map(Referee)
    }

    /// Whether the move wins, and every move to another square does clearly worse.
    pub fn wins_alone(&mut self, position: &Position, play: Move) -> Result<bool> {
        let own = self.score(position, |other| other == play)?;
        Ok(own >= CLEARLY && self.score(position, |other| other.to() != play.to())? <= own.min(MATE / 2) - CLEARLY)
    }

    /// Whether the move is among the best, and leaves a game that is worth playing on.
    pub fn holds(&mut self, position: &Position, play: Move) -> Result<bool> {
        let own = self.score(position, |other| other == play)?;
        Ok(own > -CLEARLY && own > self.score(position, |_| true)? - CLEARLY / 4)
    }

    fn score(&mut self, position: &Position, is_wanted: impl Fn(Move) -> bool) -> Result<i32> {
        let moves: Vec<Move> = position.legal_moves().into_iter().filter(|&play| is_wanted(play)).collect();
        self.0.new_game()?;
        if moves.is_empty() { Ok(-MATE) } else { self.0.score_among(&Record::new(position.clone()), &moves, MATE) }
    }
}
