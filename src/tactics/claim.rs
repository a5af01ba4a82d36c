//! Decides whether what the best line wins is sure enough, and worth enough, to be called a tactic.

use super::best_play::BestPlay;
use super::estimate::Estimate;
use super::gain::{self, Gain};
use super::idea::{Idea, Insight};
use super::shares::{FEW_PIECES, Shares};
use super::{DrawBy, Tactic, mates, story};
use crate::analysis::NamedMove;
use crate::board::{Color, SquareSet};
use crate::rules::{Core, Move, Position};
use crate::search::{self, Iteration, MATING, PAWN, Score, Searcher, Spent};

/// A gain that leaves the score less than this above the material that was there is not worth having.
const LEAST_WORTH: Score = 40;
/// Nor is one whose pawns each add less than this, in up to three plies and in more: the rest is lost again later.
const SHORT_WORTH: Score = 25;
const LONG_WORTH: Score = 45;
/// For a line of up to five plies: by how much the score must rise above the static one, or else beat the other moves.
const SHORT_RISE: Score = 100;
const SHORT_MARGIN: Score = 40;
/// The same for a longer line.
const LONG_RISE: Score = 200;
const LONG_MARGIN: Score = 80;

/// The estimate with its line made good, and the tactic that this line shows.
pub(super) fn gain<S: SquareSet>(
    position: &Core<S>,
    earlier: &[u64],
    mut estimate: Estimate,
    iterations: &[Iteration],
    searcher: &mut Searcher,
    shares: Shares,
) -> (Estimate, Option<Tactic>)
where
    Position: From<Core<S>>,
{
    let lead = search::material(position);
    // By how much the score is above what is on the board already.
    let worth = estimate.score - lead.min(search::evaluate(position));
    let is_drawn = estimate.score == 0 && DrawBy::along(&position.clone().into(), earlier, &estimate.line).is_some();
    if estimate.score < -MATING || (is_drawn && lead >= 0) || (worth < 3 * PAWN / 2 && gain::most(&estimate.line) == 0)
    {
        return (estimate, None);
    }

    // A score that promises more than a pawn is not explained by the first pawn that falls.
    let goal = if worth >= 2 * PAWN { 2 } else { 1 };
    searcher.budget.allow(shares.line);
    let mut best_play = BestPlay { searcher, start: position, earlier, goal };
    estimate.line = best_play.line(&estimate);
    let Some(gain) = best_play.gain(&estimate.line) else { return (estimate, None) };
    let refuted = best_play.refuted_capture(&estimate);

    searcher.set_game(earlier);
    searcher.budget.allow(shares.rivals);
    let claim = Claim { position, estimate: &estimate, iterations, gain, worth };
    if !claim.is_sure(searcher).unwrap_or(false)
        || mates::in_two(&position.after(estimate.line[0]), &mut searcher.budget, shares.rivals).is_some()
    {
        return (estimate, None);
    }
    let mut tactic = story::tell(position, &estimate.line[..gain.plies]);
    if let Some(moves) = refuted
        && let [capture, answer] = NamedMove::line(&position.after(estimate.line[0]), moves, true)[..]
    {
        tactic.insights.push(Insight { idea: Idea::Poisoned { capture, answer }, index: 0, payoff: None });
    }
    (estimate, Some(tactic))
}

struct Claim<'a, S> {
    position: &'a Core<S>,
    estimate: &'a Estimate,
    iterations: &'a [Iteration],
    gain: Gain,
    worth: Score,
}

impl<S: SquareSet> Claim<'_, S> {
    fn is_sure(&self, searcher: &mut Searcher) -> Result<bool, Spent> {
        let (Gain { plies, material }, first) = (self.gain, self.estimate.line[0]);
        let steady = self.iterations.iter().rev().take_while(|it| it.best == first).count();
        if self.estimate.depth < material.min(3) {
            return Ok(false);
        }
        if self.worth < LEAST_WORTH.max(material * if plies <= 3 { SHORT_WORTH } else { LONG_WORTH }) {
            return Ok(false);
        }
        // A side that is far ahead gives a pawn away without being forced to.
        if material == 1 && plies > 1 && self.estimate.score < -2 * PAWN {
            return Ok(false);
        }
        let is_forced = material >= 2 && plies <= 5 && self.quiet_moves() <= 1;
        // A score that promises more than the pawn, for a move that has only just come out best, is not yet understood.
        if material == 1 && steady < 2 && self.worth >= 2 * PAWN {
            return Ok(false);
        }
        let pieces = self.position.pieces();
        let is_plain = material >= 2 || plies <= 5 || Color::BOTH.iter().all(|&side| pieces.officers(side).is_empty());
        if is_forced || (is_plain && pieces.occupied().len() <= FEW_PIECES) {
            return Ok(true);
        }
        // A pawn may be a gambit, and a long line is one of many. So the search must have found more than the
        // evaluation knew, or else no other move may do as well.
        let rise = self.estimate.score - search::evaluate(self.position);
        let (least_rise, margin) = if plies <= 5 { (SHORT_RISE, SHORT_MARGIN) } else { (LONG_RISE, LONG_MARGIN) };
        Ok(rise >= least_rise || (steady >= 2 && self.stands_out(searcher, margin)?))
    }

    /// How many of the winner's moves up to the gain neither take nor check, and so leave the loser a free choice.
    fn quiet_moves(&self) -> usize {
        let (mut position, mut count) = (self.position.clone(), 0);
        for (ply, &play) in self.estimate.line[..self.gain.plies].iter().enumerate() {
            position.play(play);
            count += usize::from(ply % 2 == 0 && play.winnings() == 0 && !position.is_checked());
        }
        count
    }

    /// Whether every move that does not take the same piece scores worse by the margin, two plies less deep.
    fn stands_out(&self, searcher: &mut Searcher, margin: Score) -> Result<bool, Spent> {
        let (first, bar) = (self.estimate.line[0], self.estimate.score.min(10 * PAWN) - margin);
        let is_rival = |play: &&Move| **play != first && !(play.is_capture() && play.to() == first.to());
        let depth = self.iterations.len() as i32 - 2;
        for &rival in self.position.legal_moves().iter().filter(is_rival) {
            if searcher.score_of(self.position, rival, depth.max(1), (bar, bar + 1))? > bar {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
