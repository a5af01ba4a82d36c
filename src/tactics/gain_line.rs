//! The moves that show a gain: the quickest for the winner, against a best defence, to where the material is won.

use crate::analysis::gain_of;
use crate::board::{PieceKind, SquareSet};
use crate::rules::{Core, Move};
use crate::search::{AlphaBeta, MATE, Node, Score, Spent, loses_material, mvv_lva};

/// The longest line that is shown, in plies.
pub(super) const LONGEST: usize = 11;
/// How many equally good first replies are played out.
const MOST_DEFENCES: usize = 4;

/// Further than this from the gain, a line follows the hash moves, since comparing moves would repeat the search.
const DEEPEST_COMPARISON: i32 = 6;

/// What a line must show.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub at_least: Score,
    /// The deepest search's score. A line that ends far above it has stopped before a recapture.
    pub deepest: Score,
    /// The depth at which the search saw `at_least`.
    pub depth: i32,
}

impl Goal {
    /// One ply more than remains, so that no defence looks good only by pushing the loss over the horizon.
    fn depth_at<S>(self, node: &Node<S>) -> i32 {
        (self.depth + 1 - node.ply as i32).max(3)
    }
}

/// Builds lines to a goal, with the engine whose search found it.
pub(super) struct LineBuilder<'a> {
    pub engine: &'a mut AlphaBeta,
    pub goal: Goal,
}

impl LineBuilder<'_> {
    /// One line for each of some best first replies, the most natural first, as far as the budget goes.
    pub fn lines<S: SquareSet>(&mut self, root: &Node<S>, first: Move) -> Vec<Vec<Move>> {
        let mut lines = Vec::new();
        // Running out of nodes only ends the list.
        let _ = self.add_lines(root.after(first), first, &mut lines);
        lines
    }

    /// The fallback if `lines` finds none: follows these moves until the goal is reached, and plays on if it is not.
    pub fn line_along<S: SquareSet>(&mut self, root: &Node<S>, moves: &[Move]) -> Result<Option<Vec<Move>>, Spent> {
        let (mut node, mut length) = (root.after(moves[0]), 1);
        while length < moves.len() && !self.is_shown(&node)? {
            (node, length) = (node.after(moves[length]), length + 1);
        }
        self.play_out(node, moves[..length].to_vec())
    }

    fn add_lines<S: SquareSet>(&mut self, node: Node<S>, first: Move, lines: &mut Vec<Vec<Move>>) -> Result<(), Spent> {
        let is_shown = self.is_shown(&node)?;
        if is_shown {
            lines.push(vec![first]);
        }
        if is_shown && tempting_capture(&node.position, first).is_none() {
            return Ok(());
        }
        let defences = self.best_defences(&node, first, if is_shown { 1 } else { MOST_DEFENCES })?;
        for defence in defences.into_iter().filter(|defence| !is_shown || defence.to() == first.to()) {
            // If the piece may as well be taken back, the line shows why that does not help.
            let line = self.play_out(node.after(defence), vec![first, defence])?;
            lines.splice(if is_shown && line.is_some() { 0.. } else { lines.len().. }, line);
        }
        Ok(())
    }

    fn play_out<S: SquareSet>(&mut self, mut node: Node<S>, mut line: Vec<Move>) -> Result<Option<Vec<Move>>, Spent> {
        while !self.is_shown(&node)? {
            let next = match line[..] {
                _ if line.len() == LONGEST => None,
                [.., attack] if line.len() % 2 == 1 => self.best_defences(&node, attack, 1)?.pop(),
                _ => self.quickest(&node)?,
            };
            let Some(next) = next else { return Ok(None) };
            line.push(next);
            node = node.after(next);
        }
        // A last defence is dropped unless it wins material.
        line.pop_if(|last| node.ply.is_multiple_of(2) && last.winnings() == 0);
        Ok(Some(line))
    }

    /// The capture of the first move's piece that a learner would try, and what punishes it.
    pub fn refuted_capture<S: SquareSet>(&mut self, root: &Node<S>, first: Move) -> Option<[Move; 2]> {
        let node = root.after(first);
        let capture = tempting_capture(&node.position, first)?;
        Some([capture, self.quickest(&node.after(capture)).ok()??])
    }

    /// Whether the winner has the material, and the loser cannot take any of it back at once.
    fn is_shown<S: SquareSet>(&mut self, node: &Node<S>) -> Result<bool, Spent> {
        let is_winners_turn = node.ply.is_multiple_of(2);
        let won = if is_winners_turn { node.balance } else { -node.balance };
        if won < self.goal.at_least {
            return Ok(false);
        }
        if won > self.goal.deepest + i32::from(self.goal.deepest > 1) {
            return Ok(false);
        }
        let may_regain =
            !is_winners_turn && self.engine.quiescence(node, 0, node.balance, node.balance + 1)? > node.balance;
        Ok(!may_regain && (node.position.has_legal_move() || node.position.king().is_none()))
    }

    /// Up to `most` of the replies that lose least. Taking the piece that has just moved comes first, and giving
    /// something away or checking for spite last.
    fn best_defences<S: SquareSet>(&mut self, node: &Node<S>, attack: Move, most: usize) -> Result<Vec<Move>, Spent> {
        let (position, depth) = (&node.position, self.goal.depth_at(node));
        if let Some(play) = self.engine.hash_move(node).filter(|_| depth > DEEPEST_COMPARISON) {
            return Ok(vec![play]);
        }
        // The deepest search says that every reply loses at least so much, so one that loses no more is a best one.
        let (mut best, depth) = (-MATE, depth.min(DEEPEST_COMPARISON));
        for play in self.engine.ordered_moves(node) {
            if best < -self.goal.deepest {
                best = best
                    .max(self.engine.score_of(node, play, depth, (best, -self.goal.deepest))?)
                    .min(-self.goal.deepest);
            }
        }
        let threatened = |play: Move| !position.pieces().attackers(play.from(), !position.turn()).is_empty();
        let mut moves = position.legal_moves();
        moves.as_mut_slice().sort_by_cached_key(|&play| {
            let rescued = if threatened(play) { play.piece().value() } else { 0 };
            let is_odd = play.promotion().is_some_and(|kind| kind != PieceKind::Queen);
            let is_spite = (is_odd, loses_material(position, play) || position.gives_check(play));
            let manner = (play.piece().value(), play.to().distance(attack.to()), play.listing_order());
            (play.to() != attack.to(), is_spite, -rescued, play.winnings(), manner)
        });
        let mut defences = Vec::new();
        for &play in &moves {
            if defences.len() < most && self.engine.score_of(node, play, depth, (best - 1, best))? >= best {
                defences.push(play);
            }
        }
        Ok(defences)
    }

    /// The move that reaches the goal at the least depth, and still does at the full one.
    fn quickest<S: SquareSet>(&mut self, node: &Node<S>) -> Result<Option<Move>, Spent> {
        let (full_depth, window) = (self.goal.depth_at(node), (self.goal.at_least - 1, self.goal.at_least));
        let hash_move = self.engine.hash_move(node);
        let mut moves = self.engine.ordered_moves(node);
        moves.sort_by_key(|&play| if play.winnings() > 0 { -mvv_lva(play) } else { 0 });
        let deepest = if hash_move.is_some() && full_depth > DEEPEST_COMPARISON {
            2
        } else {
            full_depth.min(DEEPEST_COMPARISON) + 1
        };
        for depth in 0..=deepest {
            for &play in &moves {
                if self.engine.score_of(node, play, depth, window)? >= self.goal.at_least
                    && self.engine.score_of(
                        node,
                        play,
                        full_depth.clamp(depth.min(DEEPEST_COMPARISON), DEEPEST_COMPARISON),
                        window,
                    )? >= self.goal.at_least
                {
                    return Ok(Some(play));
                }
            }
        }
        Ok(hash_move)
    }
}

/// The capture, by the least piece, of the piece that has just moved, if it seems to pay.
fn tempting_capture<S: SquareSet>(position: &Core<S>, attack: Move) -> Option<Move> {
    let captures = position.moves_between(!S::EMPTY, S::of(attack.to()));
    captures
        .iter()
        .copied()
        .filter(|&capture| gain_of(position, capture) > 0)
        .min_by_key(|capture| capture.piece().value())
}
