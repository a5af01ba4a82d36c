//! Turns a principal variation into a line to show. Among moves that score alike, the loser gives up least and plays
//! naturally, and the winner takes at once.

use super::estimate::Estimate;
use super::gain::{self, Gain, LONGEST};
use super::story;
use crate::analysis::gain_of;
use crate::board::{PieceKind, SquareSet};
use crate::rules::{Core, Move, Position};
use crate::search::{MATE, MATING, PAWN, Root, Score, Searcher, Spent, loses_material, mvv_lva};

/// The end of a principal variation was hardly searched, so each move that is shown gets at least this depth.
const LEAST_DEPTH: i32 = 4;
/// How many other first replies that are as good are played out.
const MOST_DEFENCES: usize = 3;

pub(super) struct BestPlay<'a, S> {
    /// Warm from the search of `start`.
    pub searcher: &'a mut Searcher,
    pub start: &'a Core<S>,
    pub earlier: &'a [u64],
    /// The pawns that the line should show, if it can.
    pub goal: i32,
}

impl<S: SquareSet> BestPlay<'_, S>
where
    Position: From<Core<S>>,
{
    /// The estimate's line, improved move by move up to its gain, as far as the budget goes.
    pub fn line(&mut self, estimate: &Estimate) -> Vec<Move> {
        let mut line = estimate.line.clone();
        if estimate.score.abs() < MATING {
            let _ = self.improve(&mut line, estimate.score, estimate.depth);
        }
        line
    }

    pub fn gain(&self, line: &[Move]) -> Option<Gain> {
        gain::first(line, self.goal).or_else(|| gain::first(line, 1))
    }

    /// The capture of the first move's piece that a learner would try and the line does not, with what punishes it.
    pub fn refuted_capture(&mut self, estimate: &Estimate) -> Option<[Move; 2]> {
        let first = estimate.best().filter(|first| estimate.line.get(1).is_none_or(|it| it.to() != first.to()))?;
        let position = self.go_along(&[first]);
        let captures = position.moves_between(!S::EMPTY, S::of(first.to()));
        let tempting = captures.iter().filter(|&&capture| gain_of(&position, capture) > 0);
        let capture = *tempting.min_by_key(|capture| capture.piece().value())?;
        let mut root = Root::new(&self.go_along(&[first, capture]));
        self.searcher.deepen(&mut root, LEAST_DEPTH + 1).ok()?;
        let answer = root.best().filter(|answer| answer.score >= estimate.score.min(MATING) - PAWN)?;
        Some([capture, answer.best])
    }

    /// `score` is the winner's, at the start.
    fn improve(&mut self, line: &mut Vec<Move>, score: Score, depth: i32) -> Result<(), Spent> {
        // For the side that is to move at the ply.
        let mut score = score;
        if self.gain(line).is_some_and(|gain| gain.plies > 2) {
            let start = self.go_along(&[]);
            score = self.choose(&start, line, 0, score, depth)?;
        }
        for ply in 1..=LONGEST {
            if gain::first(line, self.goal).is_some_and(|gain| gain.plies < ply) {
                break;
            }
            let (position, depth) = (self.go_along(&line[..ply]), depth - ply as i32);
            score = -score;
            if depth < LEAST_DEPTH || line.len() == ply {
                let mut root = Root::new(&position);
                self.searcher.deepen(&mut root, LEAST_DEPTH)?;
                let Some(best) = root.best() else { break };
                line.splice(ply.., best.line.iter().copied());
                score = best.score;
            }
            if score.abs() > MATING {
                break;
            }
            score = self.choose(&position, line, ply, score, depth.max(LEAST_DEPTH))?;
        }
        Ok(())
    }

    /// Replaces the line from a ply on, if another move there is as good and makes a better line. Returns its score.
    fn choose(
        &mut self,
        position: &Core<S>,
        line: &mut Vec<Move>,
        ply: usize,
        mut score: Score,
        depth: i32,
    ) -> Result<Score, Spent> {
        // The greater a lead, the less a difference in it means.
        let close = score - PAWN / 12 - score.clamp(-10 * PAWN, 10 * PAWN).pow(2) / (60 * PAWN);
        let open = self.gain(line).filter(|gain| ply == 1 && gain.plies > 2);
        let is_for_a_pawn = open.is_some_and(|gain| gain.material == 1);
        // A defence may be a little worse if it gives up less, or is the capture that anyone would try.
        let slack = if is_for_a_pawn { PAWN / 2 } else { PAWN / 4 };
        let bar = if ply.is_multiple_of(2) { close } else { close.min(score - slack - score.abs() / 10) };
        let (candidates, mut tries) = match ply % 2 {
            0 => (quicker_gains(position, line[ply]), 1),
            _ if open.is_some() => {
                let others = defences(position, line[0]).into_iter().filter(|&it| it != line[1]).collect();
                (others, if is_for_a_pawn { 3 * MOST_DEFENCES } else { MOST_DEFENCES })
            }
            _ => (plainer_defences(position, line[ply - 1], line[ply]), 1),
        };
        for play in candidates {
            // Most fail at a lower depth, for far fewer nodes.
            if self.searcher.score_of(position, play, depth - 2, (bar - 1, bar))? < bar {
                continue;
            }
            let (found, rest) = self.searcher.line_of(position, play, depth, (bar - 1, MATE))?;
            if found < bar {
                continue;
            }
            let other = [&line[..ply], &rest].concat();
            if self.is_better(position, [&other, line], ply, found >= close) || found > 2 * score - bar {
                (*line, score) = (other, found);
            }
            tries -= 1;
            if tries == 0 {
                break;
            }
        }
        Ok(score)
    }

    /// Of two lines that part at a ply with moves that score alike, or that are even `close`.
    fn is_better(&self, position: &Core<S>, [other, line]: [&[Move]; 2], ply: usize, is_close: bool) -> bool {
        let (Some(new), Some(old)) = (self.gain(other), self.gain(line)) else {
            // A small gain that a defence avoids is none. A large one has only been put off beyond the line's end.
            return match self.gain(line) {
                Some(old) => ply % 2 == 1 && old.material == 1,
                None => self.gain(other).is_some(),
            };
        };
        if ply.is_multiple_of(2) {
            return new.plies < old.plies && new.material >= old.material.min(self.goal);
        }
        if !is_close && other[ply].to() != other[ply - 1].to() {
            return new.material < old.material;
        }
        let rank = |moves: &[Move], gain: Gain| {
            let has_no_idea = story::tell(self.start, &moves[..gain.plies]).themes.is_empty();
            let takes_back = moves[ply].to() == moves[ply - 1].to();
            let length = if takes_back { gain.plies.saturating_sub(2) } else { gain.plies };
            // Of two quiet first defences, the search's own is the likelier to be the best.
            let is_plain = ply == 1 && !moves[ply].is_capture() && !is_spite(position, moves[ply]);
            let manner = (!is_plain).then(|| unnaturalness(position, moves[ply - 1], moves[ply]));
            (gain.material, has_no_idea, length.div_ceil(2), !takes_back, manner)
        };
        rank(other, new) < rank(line, old)
    }

    /// The position after some moves, from which the searcher then looks back for repetitions.
    fn go_along(&mut self, moves: &[Move]) -> Core<S> {
        let (mut position, mut keys) = (self.start.clone(), self.earlier.to_vec());
        for &play in moves {
            keys.push(position.key());
            position.play(play);
        }
        self.searcher.set_game(&keys);
        position
    }
}

/// The captures and promotions that pay, the greatest first, if they pay more than the expected move.
fn quicker_gains<S: SquareSet>(position: &Core<S>, expected: Move) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|&play| play.winnings() > 0 && gain_of(position, play) > gain_of(position, expected).max(0));
    moves.sort_by_key(|&play| -mvv_lva(play));
    moves
}

/// The legal moves, the most natural first.
fn defences<S: SquareSet>(position: &Core<S>, attack: Move) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_cached_key(|&play| unnaturalness(position, attack, play));
    moves
}

/// The captures that are more natural than the expected move, and any move that is if that one is played for spite.
fn plainer_defences<S: SquareSet>(position: &Core<S>, attack: Move, expected: Move) -> Vec<Move> {
    const MOST: usize = 4;
    let plainer = defences(position, attack).into_iter().take_while(|&play| play != expected);
    plainer.filter(|play| play.is_capture() || is_spite(position, expected)).take(MOST).collect()
}

/// Taking the piece that has just moved comes first, then saving the greatest piece, and spite last.
fn unnaturalness<S: SquareSet>(position: &Core<S>, attack: Move, play: Move) -> impl Ord + use<S> {
    let is_attacked = !position.pieces().attackers(play.from(), !position.turn()).is_empty();
    let rescued = if is_attacked { play.piece().value() } else { 0 };
    let manner = (play.piece().value(), play.to().distance(attack.to()), play.listing_order());
    (play.to() != attack.to(), is_spite(position, play), -rescued, -play.winnings(), manner)
}

/// A check, a gift or an underpromotion, which only puts the loss off.
fn is_spite<S: SquareSet>(position: &Core<S>, play: Move) -> bool {
    match play.promotion() {
        Some(kind) => kind != PieceKind::Queen,
        None => position.gives_check(play) || (!play.is_capture() && loses_material(position, play)),
    }
}
