//! The evaluation as a linear function of its weights, for the tool that fits them. This is no part of the API.

use super::budget::Budget;
use super::evaluation::{Count, Feature, Tally, WHOLE, evaluate};
use super::searcher::Searcher;
use crate::board::SquareSet;
use crate::rules::{Core, Position, with_core};

/// Every middlegame and endgame weight, in the order of their file.
pub fn weights() -> Vec<[f64; 2]> {
    let pairs = Feature::ALL.iter().flat_map(|feature| feature.weights());
    pairs.map(|pair| [pair.middlegame().into(), pair.endgame().into()]).collect()
}

/// One position's evaluation: the sum of each count times its two weights, each times its share.
pub struct Linear {
    /// The index of a weight, and how much more often it applies to the mover than to the other side.
    pub counts: Vec<(usize, f64)>,
    /// Of the middlegame and the endgame weights.
    pub shares: [f64; 2],
}

impl Linear {
    /// `None` unless the position is quiet and has both kings. An ending against a bare king is left out too: its
    /// weights are there to lead to the mate, and not to predict it.
    pub fn of(position: &Position) -> Option<Linear> {
        with_core!(position, |core| linear(core).filter(|_| is_quiet(core)))
    }
}

#[derive(Default)]
struct Counted(Vec<(Feature, usize, usize)>);

impl Tally for Counted {
    fn add(&mut self, feature: Feature, index: usize, count: usize) {
        self.0.push((feature, index, count));
    }
}

fn linear<S: SquareSet>(position: &Core<S>) -> Option<Linear> {
    let count = Count::<S, Counted>::of(position)?;
    let (mut starts, mut counts) = (Vec::new(), Vec::new());
    for feature in Feature::ALL {
        starts.push(counts.len());
        counts.extend(feature.weights().iter().map(|_| 0.0));
    }
    for (color, sign) in [(position.turn(), 1.0), (!position.turn(), -1.0)] {
        for &(feature, index, times) in &count.tallies[color].0 {
            if feature == Feature::Drive {
                return None;
            }
            counts[starts[feature as usize] + index] += sign * times as f64;
        }
    }
    let chances = count.winning_chances(position, evaluate(position));
    Some(Linear {
        counts: counts.into_iter().enumerate().filter(|&(_, count)| count != 0.0).collect(),
        shares: [count.phase, WHOLE - count.phase].map(|share| f64::from(share * chances) / f64::from(WHOLE * WHOLE)),
    })
}

/// No capture or check gains as much as half a pawn.
fn is_quiet<S: SquareSet>(position: &Core<S>) -> bool {
    let mut searcher = Searcher::new(Budget::new(None), 0);
    searcher.budget.allow(1000);
    searcher.quiet_score(position).is_ok_and(|score| (score - evaluate(position)).abs() < 50)
}
