//! The move that led to a position.

use super::san::{self, NumberedSan, San};
use super::{Result, move_text};
use crate::board::Color;
use crate::rules::{Move, Position};

/// The move just played, with the position that it was played in.
#[derive(Clone, Debug)]
pub(crate) struct LastMove {
    pub before: Position,
    /// `None` is a null move.
    pub play: Option<Move>,
    /// How many half-moves have been played, this one included.
    pub ply: u32,
}

impl LastMove {
    /// The state at ply 0, from which moves are played without further allocation.
    pub fn before_any(start: &Position) -> LastMove {
        LastMove { before: start.clone(), play: None, ply: 0 }
    }

    /// Plays a written move on `position` and becomes that move. An error changes neither.
    #[inline(always)]
    pub fn read_and_play(&mut self, position: &mut Position, text: &[u8]) -> Result<()> {
        // Two calls, so that the usual move stays in registers.
        match move_text::read_usual(position, text) {
            Some(play) => self.advance(position, Some(play)),
            None => self.advance(position, move_text::read(position, text)?),
        }
        Ok(())
    }

    /// Plays a legal move or a null move on `position` and becomes that move.
    #[inline(always)]
    pub fn advance(&mut self, position: &mut Position, play: Option<Move>) {
        self.play = play;
        self.ply = self.ply.saturating_add(1);
        self.before.copy_from(position);
        match self.play {
            Some(play) => position.play(play),
            None => position.pass(),
        }
    }

    pub fn mover(&self) -> Color {
        self.before.turn()
    }

    pub fn san(&self) -> San {
        match self.play {
            Some(play) if self.before.is_illegal() => san::unsigned(&self.before, play),
            Some(play) => san::signed(&self.before, play),
            None => San::from("--").unwrap_or_default(),
        }
    }

    /// `12.Nf3` or `12...Nf6`.
    pub fn numbered(&self) -> NumberedSan {
        let mut numbered = san::move_number(&self.before);
        numbered.push_str(&self.san());
        numbered
    }
}
