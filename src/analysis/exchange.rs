//! Static exchange evaluation by legal moves only: what a capture gains when both sides go on capturing on its square
//! for as long as that pays.

use arrayvec::ArrayVec;

use crate::board::{Cell, Color, Direction, PieceKind, Pieces, Square, SquareSet};
use crate::rules::{Core, Move};

/// How many captures the exact searches of one position may play.
pub(super) struct CaptureBudget(u32);

impl CaptureBudget {
    const NODES: u32 = 300_000;

    pub fn for_one_position() -> CaptureBudget {
        CaptureBudget(CaptureBudget::NODES)
    }

    pub(super) fn spend(&mut self, nodes: u32) {
        self.0 = self.0.saturating_sub(nodes);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// A capture and its outcome.
pub(super) struct Exchange {
    pub capture: Move,
    pub gain: i32,
    /// The best replies, in order.
    pub replies: Vec<Move>,
    pub is_exact: bool,
}

/// Works out a legal move: exactly while the budget lasts, and by the shortcut after that.
pub(super) fn resolve<S: SquareSet>(position: &Core<S>, capture: Move, budget: &mut CaptureBudget) -> Exchange {
    let pieces = position.pieces();
    let occupied = pieces.occupied() & !S::of(capture.from()) & !S::of(capture.victim_square()) | S::of(capture.to());
    let fight = Fight { occupied, mover: !position.turn(), prey: capture.arriving() };
    loop {
        let is_shortcut = budget.is_spent();
        let mut search = ExchangeSearch { pieces, square: capture.to(), budget, is_exact: true };
        let (lost, mut replies) = search.best_reply(fight, -1, i32::MAX / 2);
        // A search that ran out half-way is neither exact nor the shortcut, so it starts again.
        if search.is_exact || is_shortcut {
            replies.reverse();
            return Exchange { capture, gain: capture.winnings() - lost, replies, is_exact: search.is_exact };
        }
    }
}

/// The material result of a legal move, capture or not, when both sides go on capturing on its square.
pub(crate) fn gain_of<S: SquareSet>(position: &Core<S>, play: Move) -> i32 {
    const ENOUGH_FOR_ONE_SQUARE: u32 = 200;
    resolve(position, play, &mut CaptureBudget(ENOUGH_FOR_ONE_SQUARE)).gain
}

/// All that changes during an exchange, since pieces only leave their squares for the one that is fought over.
#[derive(Clone, Copy)]
struct Fight<S> {
    occupied: S,
    mover: Color,
    prey: PieceKind,
}

struct ExchangeSearch<'a, S> {
    pieces: &'a Pieces<S>,
    square: Square,
    budget: &'a mut CaptureBudget,
    is_exact: bool,
}

impl<S: SquareSet> ExchangeSearch<'_, S> {
    /// The mover's best gain on the square, clamped to `floor..=ceiling`, and its line in reverse order.
    ///
    /// This is alpha-beta in which either side may stop. Without a budget only the least valuable
    /// attacker is tried, which is the usual shortcut.
    fn best_reply(&mut self, fight: Fight<S>, floor: i32, ceiling: i32) -> (i32, Vec<Move>) {
        let (mut best, mut line) = (floor.max(0), Vec::new());
        if best >= ceiling {
            return (ceiling, line);
        }
        let mut has_tried_one = false;
        for capture in self.captures_cheapest_first(fight) {
            let (won, occupied) = (capture.winnings(), fight.occupied ^ S::of(capture.from()));
            if won <= best
                || !self.pieces.king_attackers_after(capture.from(), self.square, fight.mover, occupied).is_empty()
            {
                continue;
            }
            if has_tried_one && self.budget.is_spent() {
                self.is_exact = false;
                break;
            }
            has_tried_one = true;
            self.budget.spend(1);
            let next = Fight { occupied, mover: !fight.mover, prey: capture.arriving() };
            let (lost, rest) = self.best_reply(next, won - ceiling, won - best);
            if won - lost > best {
                (best, line) = (won - lost, rest);
                line.push(capture);
            }
            if best >= ceiling {
                return (ceiling, line);
            }
        }
        (best, line)
    }

    fn captures_cheapest_first(&self, fight: Fight<S>) -> ArrayVec<Move, { Direction::ALL.len() }> {
        let mut captures = ArrayVec::<Move, _>::new();
        if fight.prey == PieceKind::King {
            return captures;
        }
        let is_last_rank = self.square.rank() == self.pieces.size().rank_of(!fight.mover, 0);
        for (from, piece) in self.pieces.on(self.pieces.attackers_among(fight.occupied, self.square, fight.mover)) {
            let capture = Move::new(piece.kind, from, self.square, Cell::of(fight.prey.of(!fight.mover)));
            let promotes = piece.kind == PieceKind::Pawn && is_last_rank;
            captures.push(if promotes { capture.promoting_to(PieceKind::Queen) } else { capture });
        }
        captures.sort_by_key(|capture| capture.piece().value());
        captures
    }
}
