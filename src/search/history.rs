//! What the search has learnt about quiet moves: killers, countermoves, and the history heuristic.

use super::score::MAX_PLY;
use crate::board::{Color, SquareSet};
use crate::rules::{Core, Move};

/// By side, piece and target square. On a large board, several squares share a slot.
const SLOTS: usize = 2 * 6 * 64;

pub(super) struct History {
    /// By ply, the last two quiet moves that caused a beta cutoff.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By the slot of a move, the quiet move that last refuted it.
    countermoves: [Option<Move>; SLOTS],
    /// How well the moves of a slot have done, within `MOST` either way.
    merits: [i16; SLOTS],
}

impl History {
    pub const MOST: i32 = 8192;

    pub fn new() -> Box<History> {
        Box::new(History { killers: [[None; 2]; _], countermoves: [None; _], merits: [0; _] })
    }

    pub fn merit(&self, mover: Color, play: Move) -> i32 {
        self.merits[slot(mover, play)].into()
    }

    /// The two killers and the countermove. They need not be legal here.
    pub fn refutations<S: SquareSet>(&self, position: &Core<S>, ply: usize) -> [Option<Move>; 3] {
        let [first, second] = self.killers[ply];
        [first, second, last_slot(position).and_then(|slot| self.countermoves[slot])]
    }

    /// Rewards the quiet move that caused a cutoff, and marks down those that were tried before it.
    pub fn note_cutoff<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        ply: usize,
        depth: i32,
        play: Move,
        tried: &[Move],
    ) {
        if self.killers[ply][0] != Some(play) {
            self.killers[ply] = [Some(play), self.killers[ply][0]];
        }
        if let Some(slot) = last_slot(position) {
            self.countermoves[slot] = Some(play);
        }
        let bonus = (32 * depth * depth).min(History::MOST / 4);
        self.adjust(position.turn(), play, bonus);
        tried.iter().for_each(|&failed| self.adjust(position.turn(), failed, -bonus));
    }

    /// History gravity: a bonus shrinks as the merit nears its bound, so recent results weigh more.
    fn adjust(&mut self, mover: Color, play: Move, bonus: i32) {
        let merit = &mut self.merits[slot(mover, play)];
        *merit += (bonus - i32::from(*merit) * bonus.abs() / History::MOST) as i16;
    }
}

fn slot(mover: Color, play: Move) -> usize {
    (mover as usize * 6 + play.piece() as usize) * 64 + play.to().bit()
}

fn last_slot<S: SquareSet>(position: &Core<S>) -> Option<usize> {
    Some(slot(!position.turn(), position.last_move()?.play?))
}
