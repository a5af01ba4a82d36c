//! How the budget of a search is shared out. No other file divides it.

use super::Search;
use crate::board::{Color, SquareSet};
use crate::rules::{Core, Position, with_core};

/// A board with no more pieces than this gets a sixteenth of the budget.
pub(super) const FEW_PIECES: usize = 6;

/// The nodes for each piece of work on one position.
#[derive(Clone, Copy)]
pub(super) struct Shares {
    /// The first look at a position, which every move of a review and of a list of moves pays for.
    pub glance: u64,
    /// Proving a mate in three with every move tried, which finds the quiet sacrifices that alpha-beta prunes.
    pub mate_in_three: u64,
    /// The full search stops here if it already wins a piece and the game, as after most blunders.
    pub easy: u64,
    /// The rest of the full search.
    pub rest: u64,
    /// More for a root whose best move or score is still changing, where more nodes most often change the answer.
    pub unstable: u64,
    /// A deeper look at the first defence, on which a line that wins something later stands or falls.
    pub defence: u64,
    /// Proving a mate that alpha-beta has seen. Few positions have one, and without a proof it is not claimed.
    pub proof: u64,
    /// Comparing the defences along a line. The table is warm, and a small board needs as many as a full one.
    pub line: u64,
    /// Showing that no other move does as well: null windows at a lower depth.
    pub rivals: u64,
}

impl Search {
    pub(super) fn shares<S: SquareSet>(&self, position: &Core<S>) -> Shares {
        let [white, black] = Color::BOTH.map(|color| position.pieces().side(color).len());
        // Fewer pieces make a smaller tree.
        let nodes = match white + black {
            _ if white.min(black) < 2 => self.nodes / 16,
            ..=FEW_PIECES => self.nodes / 16,
            7 => self.nodes / 2,
            _ => self.nodes,
        };
        Shares {
            glance: (nodes / 9).max(self.nodes / 40),
            mate_in_three: nodes / 8,
            easy: nodes / 10,
            rest: nodes * 3 / 10 + self.nodes / 40,
            unstable: nodes * 9 / 20,
            defence: nodes / 4,
            proof: nodes,
            line: nodes / 6 + self.nodes / 30,
            rivals: nodes / 5 + self.nodes / 40,
        }
    }

    /// For naming a loss that a glance has already seen. It keeps a list of mostly bad moves quick.
    pub(crate) fn brief(&self) -> Search {
        self.clone().with_nodes(self.nodes / 6)
    }

    /// For proving that a solver's move mates as quickly as the solution. A mate in three needs a small part of it.
    pub(super) fn nodes_for_marking(&self) -> u64 {
        self.nodes.max(Search::DEFAULT_NODES) * 10
    }

    /// Whether a glance at each of the legal moves can be paid for. On an ordinary board that is 99 moves, which
    /// games do not reach, and half as many on a larger one, whose nodes are slower.
    pub(crate) fn can_judge_moves(&self, position: &Position) -> bool {
        let budgets = if position.size().is_small() { 11 } else { 5 };
        let glance = with_core!(position, |core| self.shares(core).glance);
        position.legal_moves().len() as u64 * glance <= budgets * self.nodes
    }
}
