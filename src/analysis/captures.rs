//! Every capture of a side: the legal ones with their gain, the forbidden ones, and what hangs.

use std::borrow::Cow;

use serde::Serialize;

use super::NamedMove;
use super::exchange::{self, Budget, Exchange};
use super::named_move::serialize_sans;
use crate::board::{Color, PieceKind, Square};
use crate::notation::san;
use crate::rules::{Move, Position};

/// A legal capture and the exchange that it starts. A capturing pawn promotes to a queen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Capture {
    /// Who captures.
    pub side: Color,
    /// The capture itself.
    #[serde(flatten)]
    pub play: NamedMove,
    /// What captures.
    pub piece: PieceKind,
    /// What is taken.
    pub victim: PieceKind,
    /// The material result, in pawns, when both sides play their best legal captures on that square.
    pub gain: i32,
    /// One best sequence, starting with the capture.
    #[serde(serialize_with = "serialize_sans")]
    pub line: Vec<NamedMove>,
    /// False if the position's budget ran out and the least-valuable-attacker shortcut answered.
    pub exact: bool,
}

impl Capture {
    /// The position after the first captures of the line, and the capturer's gain so far.
    pub(crate) fn replay(&self, position: &Position, captures: usize) -> (Position, i32) {
        let (mut position, mut balance) = (position.with_turn(self.side), 0);
        for (step, sign) in self.line.iter().take(captures).zip([1, -1].into_iter().cycle()) {
            balance += sign * exchange::winnings(&position, step.play);
            position.play(step.play);
        }
        (position, balance)
    }
}

/// A capture that would leave the capturer's own king attacked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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

/// The captures of the side to move in `view`, worked out but not yet named.
pub(super) struct SideCaptures<'a> {
    view: Cow<'a, Position>,
    /// The greatest gain first.
    pub exchanges: Vec<Exchange>,
    illegal: Vec<Move>,
}

impl<'a> SideCaptures<'a> {
    pub fn find(view: Cow<'a, Position>, budget: &mut Budget) -> SideCaptures<'a> {
        let (mut exchanges, mut illegal) = (Vec::new(), Vec::new());
        let mut consider = |capture| {
            if view.is_legal(capture) {
                exchanges.push(exchange::resolve(&view, capture, budget));
            } else {
                illegal.push(capture);
            }
        };
        view.board().pieces_of(view.turn()).for_each(|(from, piece)| {
            let targets = view.board().targets(from, piece);
            targets.filter_map(|(to, _)| view.candidate(piece.kind, from, to)).for_each(&mut consider);
        });
        view.en_passant_candidates().for_each(consider);
        exchanges.sort_by_key(|exchange| -exchange.gain);
        SideCaptures { view, exchanges, illegal }
    }

    /// The exchanges that gain material.
    pub fn winning(&self) -> impl Iterator<Item = &Exchange> {
        self.exchanges.iter().take_while(|exchange| exchange.gain > 0)
    }

    pub fn captures(&self, is_signed: bool) -> impl Iterator<Item = Capture> {
        self.exchanges.iter().map(move |exchange| self.named(exchange, is_signed))
    }

    pub fn named(&self, exchange: &Exchange, is_signed: bool) -> Capture {
        let name = if is_signed { NamedMove::signed } else { NamedMove::unsigned };
        let play = name(&self.view, exchange.capture);
        let mut line = Vec::with_capacity(1 + exchange.replies.len());
        line.push(play);
        if !exchange.replies.is_empty() {
            let mut position = self.view.after(exchange.capture);
            for &reply in &exchange.replies {
                line.push(name(&position, reply));
                position.play(reply);
            }
        }
        Capture {
            side: self.view.turn(),
            play,
            piece: exchange.capture.piece,
            victim: self.victim(exchange.capture),
            gain: exchange.gain,
            line,
            exact: exchange.is_exact,
        }
    }

    pub fn forbidden(&self) -> impl Iterator<Item = Forbidden> {
        self.illegal.iter().map(|&capture| Forbidden {
            side: self.view.turn(),
            from: capture.from,
            to: capture.to,
            uci: san::uci(capture).to_string(),
            piece: capture.piece,
            victim: self.victim(capture),
            by: self.view.forbidders(capture),
            victim_square: capture.victim_square(),
        })
    }

    /// The enemy pieces that this side can win.
    pub fn hanging(&self) -> Vec<Hanging> {
        let mut hanging: Vec<Hanging> = Vec::new();
        for exchange in self.winning() {
            let square = exchange.capture.victim_square();
            if hanging.iter().all(|known| known.square != square) {
                let piece = self.victim(exchange.capture);
                hanging.push(Hanging { square, side: !self.view.turn(), piece, loss: exchange.gain });
            }
        }
        hanging
    }

    fn victim(&self, capture: Move) -> PieceKind {
        self.view.victim(capture).expect("a capture has a victim")
    }
}
