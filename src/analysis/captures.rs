//! Every capture of a side: the legal ones with their gain, the forbidden ones, and what hangs.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::NamedMove;
use super::exchange::{self, CaptureBudget, Exchange};
use super::named_move::Sans;
use crate::board::{Color, PieceKind, Square, SquareSet};
use crate::rules::{Core, Move};

/// A legal capture and the exchange that it starts. A capturing pawn promotes to a queen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Capture {
    /// Who captures.
    pub side: Color,
    /// The capture itself.
    pub play: NamedMove,
    /// What captures.
    pub piece: PieceKind,
    /// What is taken.
    pub victim: PieceKind,
    /// The material result, in pawns, when both sides play their best legal captures on that square.
    pub gain: i32,
    /// One best sequence, starting with the capture.
    pub line: Vec<NamedMove>,
    /// False if the position's budget ran out and the least-valuable-attacker shortcut answered.
    pub exact: bool,
}

impl Serialize for Capture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Capture", 10)?;
        fields.serialize_field("side", &self.side)?;
        self.play.add_to(&mut fields)?;
        fields.serialize_field("piece", &self.piece)?;
        fields.serialize_field("victim", &self.victim)?;
        fields.serialize_field("gain", &self.gain)?;
        fields.serialize_field("line", &Sans(&self.line))?;
        fields.serialize_field("exact", &self.exact)?;
        fields.end()
    }
}

/// A capture that would leave the capturer's own king attacked.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Forbidden {
    /// Who would capture.
    pub side: Color,
    /// The square that the piece would leave.
    pub from: Square,
    /// The square that it would land on.
    pub to: Square,
    /// The move in UCI.
    pub uci: String,
    /// What would capture.
    pub piece: PieceKind,
    /// What would be taken.
    pub victim: PieceKind,
    /// The pieces that would then attack the king.
    pub by: Vec<Square>,
    #[serde(skip)]
    pub(crate) victim_square: Square,
}

/// A piece that can be captured with a positive gain.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Hanging {
    /// Where it stands.
    pub square: Square,
    /// Whose it is.
    pub side: Color,
    /// What it is.
    pub piece: PieceKind,
    /// The largest gain of a capture that takes it.
    pub loss: i32,
}

/// The captures of the side to move, worked out but not yet named.
pub(super) struct SideCaptures {
    /// The greatest gain first.
    exchanges: Vec<Exchange>,
    illegal: Vec<Move>,
}

impl SideCaptures {
    pub fn find<S: SquareSet>(position: &Core<S>, budget: &mut CaptureBudget) -> SideCaptures {
        let (mut exchanges, mut illegal) = (Vec::with_capacity(16), Vec::new());
        let mut consider = |capture| {
            if position.is_legal(capture) {
                exchanges.push(exchange::resolve(position, capture, budget));
            } else {
                illegal.push(capture);
            }
        };
        let pieces = position.pieces();
        let enemies = pieces.side(!position.turn());
        for (from, piece) in pieces.on(pieces.side(position.turn())) {
            for to in (pieces.attacks(from, piece) & enemies).iter() {
                position.candidate(piece.kind, from, to).map(&mut consider);
            }
        }
        position.en_passant_candidates().for_each(consider);
        exchanges.sort_by_key(|exchange| -exchange.gain);
        SideCaptures { exchanges, illegal }
    }

    pub fn count(&self) -> usize {
        self.exchanges.len()
    }

    /// The exchanges that gain material.
    pub fn winning(&self) -> impl Iterator<Item = &Exchange> {
        self.exchanges.iter().take_while(|exchange| exchange.gain > 0)
    }

    pub fn captures<S: SquareSet>(&self, position: &Core<S>, is_signed: bool) -> impl Iterator<Item = Capture> {
        self.exchanges.iter().filter_map(move |&Exchange { capture, gain, ref replies, is_exact }| {
            let line = NamedMove::line(position, [capture].into_iter().chain(replies.iter().copied()), is_signed);
            let (side, piece, victim) = (position.turn(), capture.piece(), capture.victim()?);
            Some(Capture { side, play: line[0], piece, victim, gain, line, exact: is_exact })
        })
    }

    pub fn forbidden<S: SquareSet>(&self, position: &Core<S>) -> impl Iterator<Item = Forbidden> {
        self.illegal.iter().filter_map(|&capture| {
            Some(Forbidden {
                side: position.turn(),
                from: capture.from(),
                to: capture.to(),
                uci: capture.to_string(),
                piece: capture.piece(),
                victim: capture.victim()?,
                by: position.forbidders(capture).sorted(),
                victim_square: capture.victim_square(),
            })
        })
    }

    /// Adds the pieces of `side`, the enemy, that these captures win.
    pub fn add_hanging(&self, side: Color, hanging: &mut Vec<Hanging>) {
        for &Exchange { capture, gain: loss, .. } in self.winning() {
            let square = capture.victim_square();
            if hanging.iter().all(|known| known.square != square) {
                hanging.extend(capture.victim().map(|piece| Hanging { square, side, piece, loss }));
            }
        }
    }
}
