//! Looks positions up in the tables, and works out what those leave out: castling and en passant.

use std::collections::HashMap;
use std::sync::Arc;

use super::tables::{self, Man, Material, Placement, Stopped, Table, Watch};
use super::value::Value;
use crate::board::{Color, Piece, PieceKind, Square, SquareSet};
use crate::rules::{Move, Position, with_core};

/// Which endings are solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Those that take no time to speak of.
    Quick,
    OnRequest,
}

impl Reach {
    /// The position must also be legal, and have both kings.
    pub fn covers(self, position: &Position) -> bool {
        let (size, pieces) = (position.size(), with_core!(position, |core| core.pieces().occupied().len()));
        let most = match (self, size.width().max(size.height())) {
            (Reach::OnRequest, ..=8) => 4,
            (Reach::Quick, ..=8) | (Reach::OnRequest, ..=16) => 3,
            _ => 0,
        };
        pieces <= most && !position.is_illegal() && position.board().side_without_king().is_none()
    }
}

/// Every position that it is asked about is one that [`Reach::OnRequest`] covers.
pub(crate) struct Prober<'a> {
    watch: Watch<'a>,
    /// The last few, to spare the lock of the shelf.
    recent: Vec<Arc<Table>>,
    /// By key, the positions with a right to castle.
    castling: HashMap<u64, Value>,
}

impl<'a> Prober<'a> {
    const MOST_RECENT: usize = 4;

    /// Solves what a position needs for both sides, as one piece of work.
    pub fn for_position(position: &Position, watch: Watch<'a>) -> Result<Prober<'a>, Stopped> {
        let entries = Color::BOTH.map(|winner| Material::entry(position.size(), &seen_by(winner, position).0));
        let materials: Vec<_> = entries.into_iter().flatten().map(|entry| entry.material).collect();
        Ok(Prober { watch, recent: tables::stock(&materials, watch)?, castling: HashMap::new() })
    }

    /// For the side to move.
    pub fn value(&mut self, position: &Position) -> Result<Value, Stopped> {
        if may_castle(position) {
            if !self.castling.contains_key(&position.key()) {
                self.solve_with_castling(position)?;
            }
            return Ok(self.castling[&position.key()]);
        }
        if with_core!(position, |core| core.legal_en_passant().is_none()) {
            return self.look_up(position);
        }
        let moves = position.legal_moves();
        moves.iter().try_fold(Value::Loss(0), |best, &play| Ok(best.max(self.value_of(position, play)?)))
    }

    /// Of a move, or of a pass, for the side that makes it.
    pub fn value_of(&mut self, position: &Position, play: impl Into<Option<Move>>) -> Result<Value, Stopped> {
        Ok(self.value(&position.after(play))?.of_arrival())
    }

    fn look_up(&mut self, position: &Position) -> Result<Value, Stopped> {
        Ok(match self.mate_by(position.turn(), position)? {
            Some(moves) => Value::Win(moves),
            None => self.mate_by(!position.turn(), position)?.map_or(Value::Draw, Value::Loss),
        })
    }

    fn mate_by(&mut self, winner: Color, position: &Position) -> Result<Option<u8>, Stopped> {
        let (men, king) = seen_by(winner, position);
        let Some(entry) = Material::entry(position.size(), &men) else { return Ok(None) };
        let place = self.recent.iter().position(|table| *table.material() == entry.material);
        if place.is_none() {
            self.recent.truncate(Prober::MOST_RECENT - 1);
            self.recent.insert(0, tables::fetch(&entry.material, self.watch)?);
        }
        let turn = if position.turn() == winner { Color::White } else { Color::Black };
        Ok(self.recent[place.unwrap_or(0)].row(&entry, turn).mate(king))
    }

    /// While the right lasts, a king and a rook stand still, so the positions are few enough to be solved one by one.
    fn solve_with_castling(&mut self, start: &Position) -> Result<(), Stopped> {
        // By key: the best move that gives the right up, and the positions that the others lead to.
        let (mut graph, mut waiting) = (HashMap::<u64, (Value, Vec<u64>)>::new(), vec![start.clone()]);
        while let Some(position) = waiting.pop() {
            if graph.contains_key(&position.key()) {
                continue;
            }
            let moves = position.legal_moves();
            let (mut best, mut others) =
                (if moves.is_empty() { self.look_up(&position)? } else { Value::Loss(0) }, vec![]);
            for after in moves.iter().map(|&play| position.after(play)) {
                if may_castle(&after) {
                    others.push(after.key());
                    waiting.push(after);
                } else {
                    best = best.max(self.value(&after)?.of_arrival());
                }
            }
            graph.insert(position.key(), (best, others));
        }
        // Each round finds more mates or quicker ones, until all are exact.
        let mut values: HashMap<u64, Value> = graph.keys().map(|&key| (key, Value::Draw)).collect();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (&key, (best, others)) in &graph {
                let value = others.iter().map(|other| values[other].of_arrival()).fold(*best, Value::max);
                has_changed |= values.insert(key, value) != Some(value);
            }
        }
        self.castling.extend(values);
        Ok(())
    }
}

fn may_castle(position: &Position) -> bool {
    with_core!(position, |core| Color::BOTH.iter().any(|&side| core.may_still_castle(side)))
}

/// The board as if the winner were White: all the pieces but the other king, and that king's square.
fn seen_by(winner: Color, position: &Position) -> (Placement, Square) {
    let (mut men, mut king) = (Placement::new(), Square::new(0, 0));
    let mut add = |(square, piece): (Square, Piece)| {
        let square = Square::new(square.file(), position.size().rank_of(winner, square.rank()));
        match piece.kind.of(if piece.color == winner { Color::White } else { Color::Black }) {
            Piece { color: Color::Black, kind: PieceKind::King } => king = square,
            piece => men.push(Man { piece, square }),
        }
    };
    with_core!(position, |core| core.pieces().on(core.pieces().occupied()).for_each(&mut add));
    (men, king)
}
