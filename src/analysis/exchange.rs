//! What a capture gains when both sides go on capturing on its square for as long as that pays.

use arrayvec::ArrayVec;

use crate::board::{Direction, PieceKind, Square};
use crate::rules::{Move, Position};

/// How many captures the exact searches of one position may play.
pub(super) struct Budget(u32);

impl Budget {
    const NODES: u32 = 300_000;

    pub fn for_one_position() -> Budget {
        Budget(Budget::NODES)
    }

    pub fn spend(&mut self, nodes: u32) {
        self.0 = self.0.saturating_sub(nodes);
    }

    pub fn is_spent(&self) -> bool {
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

/// The material that a move wins by itself: its victim, and what a promotion adds.
pub(super) fn winnings(position: &Position, play: Move) -> i32 {
    let promotion = play.promotion().map_or(0, |kind| kind.value() - PieceKind::Pawn.value());
    position.victim(play).map_or(0, PieceKind::value) + promotion
}

/// Works out a legal capture: exactly while the budget lasts, and by the shortcut after that.
pub(super) fn resolve(position: &Position, capture: Move, budget: &mut Budget) -> Exchange {
    let after = position.after(capture);
    loop {
        let is_shortcut = budget.is_spent();
        let mut search = Search { square: capture.to, budget, is_exact: true };
        let (lost, mut replies) = search.best_reply(&after, -1, i32::MAX / 2);
        // A search that ran out half-way is neither exact nor the shortcut, so it starts again.
        if search.is_exact || is_shortcut {
            replies.reverse();
            return Exchange { capture, gain: winnings(position, capture) - lost, replies, is_exact: search.is_exact };
        }
    }
}

struct Search<'a> {
    square: Square,
    budget: &'a mut Budget,
    is_exact: bool,
}

impl Search<'_> {
    /// What the mover makes of the square, held between `floor` and `ceiling`, with its line backwards.
    ///
    /// This is alpha-beta in which either side may stop. Without a budget only the least valuable
    /// attacker is tried, which is the usual shortcut.
    fn best_reply(&mut self, position: &Position, floor: i32, ceiling: i32) -> (i32, Vec<Move>) {
        let (mut best, mut line) = (floor.max(0), Vec::new());
        if best >= ceiling {
            return (ceiling, line);
        }
        let mut has_tried_one = false;
        for capture in self.captures_cheapest_first(position) {
            let won = winnings(position, capture);
            if won <= best || !position.is_legal(capture) {
                continue;
            }
            if has_tried_one && self.budget.is_spent() {
                self.is_exact = false;
                break;
            }
            has_tried_one = true;
            self.budget.spend(1);
            let (lost, rest) = self.best_reply(&position.after(capture), won - ceiling, won - best);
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

    fn captures_cheapest_first(&self, position: &Position) -> ArrayVec<Move, { Direction::ALL.len() }> {
        let mut captures = ArrayVec::<Move, _>::new();
        position.board().attackers(self.square, position.turn()).for_each(|(from, piece)| {
            captures.extend(position.candidate(piece.kind, from, self.square));
        });
        captures.sort_by_key(|capture| capture.piece.value());
        captures
    }
}
