//! The moves that show a gain: the quickest for the winner, against a best defence, to where the material is won.

use crate::analysis::gain_of;
use crate::board::{PieceKind, SquareSet};
use crate::rules::{Core, Move};
use crate::search::alpha_beta::{AlphaBeta, Node};
use crate::search::budget::Spent;
use crate::search::ordering::{capture_rank, loses_material};
use crate::search::score::{MATE, Score};

/// In half-moves. A longer one would teach nothing.
const LONGEST: usize = 11;
/// How many equally good first replies are played out.
const MOST_DEFENCES: usize = 4;

/// Further than this from the gain, a line follows the search, since to compare moves again would cost as much.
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
    /// A little more than is left, so that no defence looks good only by putting things off.
    fn depth_at<S>(self, node: &Node<S>) -> i32 {
        (self.depth + 1 - node.ply as i32).max(3)
    }
}

impl AlphaBeta {
    /// One line for each of some best first replies, the most natural first, as far as the budget goes.
    pub(super) fn gain_lines<S: SquareSet>(&mut self, root: &Node<S>, first: Move, goal: Goal) -> Vec<Vec<Move>> {
        let mut lines = Vec::new();
        // Running out of nodes only ends the list.
        let _ = self.add_lines(root.after(first), first, goal, &mut lines);
        lines
    }

    /// The moves that the search expects, from that one on.
    pub(super) fn expected_line<S: SquareSet>(&self, root: &Node<S>, first: Move) -> Vec<Move> {
        let (mut node, mut line) = (root.after(first), vec![first]);
        while let Some(play) = self.remembered(&node).filter(|_| line.len() < LONGEST) {
            line.push(play);
            node = node.after(play);
        }
        line
    }

    /// For where the most natural moves lead nowhere: follows these until the gain shows, and plays on if it does not.
    pub(super) fn gain_line_along<S: SquareSet>(
        &mut self,
        root: &Node<S>,
        moves: &[Move],
        goal: Goal,
    ) -> Result<Option<Vec<Move>>, Spent> {
        let (mut node, mut length) = (root.after(moves[0]), 1);
        while length < moves.len() && !self.is_shown(&node, goal)? {
            (node, length) = (node.after(moves[length]), length + 1);
        }
        self.play_out(node, moves[..length].to_vec(), goal)
    }

    fn add_lines<S: SquareSet>(
        &mut self,
        node: Node<S>,
        first: Move,
        goal: Goal,
        lines: &mut Vec<Vec<Move>>,
    ) -> Result<(), Spent> {
        let is_shown = self.is_shown(&node, goal)?;
        if is_shown {
            lines.push(vec![first]);
        }
        if is_shown && tempting_capture(&node.position, first).is_none() {
            return Ok(());
        }
        let defences = self.best_defences(&node, first, goal, if is_shown { 1 } else { MOST_DEFENCES })?;
        for defence in defences.into_iter().filter(|defence| !is_shown || defence.to() == first.to()) {
            // If the piece may as well be taken back, the line shows why that does not help.
            let line = self.play_out(node.after(defence), vec![first, defence], goal)?;
            lines.splice(if is_shown && line.is_some() { 0.. } else { lines.len().. }, line);
        }
        Ok(())
    }

    fn play_out<S: SquareSet>(
        &mut self,
        mut node: Node<S>,
        mut line: Vec<Move>,
        goal: Goal,
    ) -> Result<Option<Vec<Move>>, Spent> {
        while !self.is_shown(&node, goal)? {
            let next = match line[..] {
                _ if line.len() == LONGEST => None,
                [.., attack] if line.len() % 2 == 1 => self.best_defences(&node, attack, goal, 1)?.pop(),
                _ => self.quickest(&node, goal)?,
            };
            let Some(next) = next else { return Ok(None) };
            line.push(next);
            node = node.after(next);
        }
        // A last defence that takes nothing shows nothing.
        line.pop_if(|last| node.ply.is_multiple_of(2) && last.winnings() == 0);
        Ok(Some(line))
    }

    /// The capture of the first move's piece that a learner would try, and what punishes it.
    pub(super) fn refuted_capture<S: SquareSet>(
        &mut self,
        root: &Node<S>,
        first: Move,
        goal: Goal,
    ) -> Option<[Move; 2]> {
        let node = root.after(first);
        let capture = tempting_capture(&node.position, first)?;
        Some([capture, self.quickest(&node.after(capture), goal).ok()??])
    }

    /// Whether the winner has the material, and the loser cannot take any of it back at once.
    fn is_shown<S: SquareSet>(&mut self, node: &Node<S>, goal: Goal) -> Result<bool, Spent> {
        let is_winners_turn = node.ply.is_multiple_of(2);
        let won = if is_winners_turn { node.balance } else { -node.balance };
        if won < goal.at_least {
            return Ok(false);
        }
        if won > goal.deepest + i32::from(goal.deepest > 1) {
            return Ok(false);
        }
        let may_regain = !is_winners_turn && self.settle(node, 0, node.balance, node.balance + 1)? > node.balance;
        Ok(!may_regain && (node.position.has_legal_move() || node.position.king().is_none()))
    }

    /// The move that the search found best here, if it looked so far.
    fn remembered<S: SquareSet>(&self, node: &Node<S>) -> Option<Move> {
        self.table.get(node.position.key())?.best.filter(|&play| node.position.allows(play))
    }

    /// Up to `most` of the replies that lose least. Taking the piece that has just moved comes first, and giving
    /// something away or checking for spite last.
    fn best_defences<S: SquareSet>(
        &mut self,
        node: &Node<S>,
        attack: Move,
        goal: Goal,
        most: usize,
    ) -> Result<Vec<Move>, Spent> {
        let (position, depth) = (&node.position, goal.depth_at(node));
        if let Some(play) = self.remembered(node).filter(|_| depth > DEEPEST_COMPARISON) {
            return Ok(vec![play]);
        }
        // The deepest search says that every reply loses at least so much, so one that loses no more is a best one.
        let (mut best, depth) = (-MATE, depth.min(DEEPEST_COMPARISON));
        for play in self.ordered_moves(node) {
            if best < -goal.deepest {
                best = best.max(self.score_of(node, play, depth, (best, -goal.deepest))?).min(-goal.deepest);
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
            if defences.len() < most && self.score_of(node, play, depth, (best - 1, best))? >= best {
                defences.push(play);
            }
        }
        Ok(defences)
    }

    /// The move that reaches the goal at the least depth, and still does at the full one.
    fn quickest<S: SquareSet>(&mut self, node: &Node<S>, goal: Goal) -> Result<Option<Move>, Spent> {
        let (full_depth, window) = (goal.depth_at(node), (goal.at_least - 1, goal.at_least));
        let remembered = self.remembered(node);
        let mut moves = self.ordered_moves(node);
        moves.sort_by_key(|&play| if play.winnings() > 0 { -capture_rank(play) } else { 0 });
        let deepest = if remembered.is_some() && full_depth > DEEPEST_COMPARISON {
            2
        } else {
            full_depth.min(DEEPEST_COMPARISON) + 1
        };
        for depth in 0..=deepest {
            for &play in &moves {
                if self.score_of(node, play, depth, window)? >= goal.at_least
                    && self.score_of(
                        node,
                        play,
                        full_depth.clamp(depth.min(DEEPEST_COMPARISON), DEEPEST_COMPARISON),
                        window,
                    )? >= goal.at_least
                {
                    return Ok(Some(play));
                }
            }
        }
        Ok(remembered)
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
