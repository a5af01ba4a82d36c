//! Where an ending is solved, its table overrules the search.

use std::cmp::Reverse;

use super::{DrawBy, Finding, Interrupted, Search, Solved};
use crate::endings::{Ending, Prober, Rated, Reach, Stopped, Value, Watch};
use crate::rules::Position;

impl Search {
    /// The exact result and best moves, if the position is legal and has both kings and at most one other piece, on a
    /// board of up to 8×8. [`Search::with_solve`] reaches further.
    ///
    /// A table is worked out when it is first needed. All threads share it, and all tables keep within 192 MiB.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the work.
    pub fn ending(&self, position: &Position) -> Result<Option<Ending>, Interrupted> {
        let finding = if self.solves(position) { self.find(position, &[]) } else { Finding::default() };
        if finding.is_interrupted { Err(Interrupted) } else { Ok(finding.solved.map(|solved| solved.ending)) }
    }

    pub(crate) fn solves(&self, position: &Position) -> bool {
        self.reach.covers(position)
    }

    /// For the side to move, in an ending that is always solved.
    pub(crate) fn quick_value(&self, position: &Position) -> Option<Value> {
        let prober = Reach::Quick.covers(position).then(|| Prober::for_position(position, self.watch()))?;
        prober.and_then(|mut prober| prober.value(position)).ok()
    }

    /// Keeps the tactic only if its move is as good as any, and its mate as quick.
    pub(super) fn overruled(&self, finding: Finding, position: &Position, earlier: &[u64]) -> Result<Finding, Stopped> {
        let preferred = finding.tactic.as_ref().map(|tactic| tactic.play.play);
        let ending = Prober::for_position(position, self.watch())?.ending(position, preferred)?;
        let rate = |rated: &Rated| (rated.play, value_in_game(position, earlier, rated));
        let mut in_game: Vec<_> = ending.ranked.iter().map(rate).collect();
        in_game.sort_by_key(|&(_, value)| Reverse(value));
        let best = in_game.first().copied();
        let tactic = finding.tactic.filter(|tactic| {
            best.is_some_and(|(play, value)| {
                play == tactic.play && tactic.mate.is_none_or(|it| Some(it) == value.mate())
            })
        });
        Ok(Finding { tactic, solved: Some(Solved { ending, in_game }), ..finding })
    }

    pub(crate) fn watch(&self) -> Watch<'_> {
        Watch { interrupt: self.interrupt.as_ref(), progress: self.progress.as_ref() }
    }
}

/// A move draws if it repeats the position or completes fifty moves, and so does a win that lets the reply do that.
fn value_in_game(position: &Position, earlier: &[u64], rated: &Rated) -> Value {
    let after = position.after(rated.play.play);
    let keys = [earlier, &[position.key(), after.key()]].concat();
    let allows_draw = || after.legal_moves().iter().any(|&reply| DrawBy::rule(&after.after(reply), &keys).is_some());
    let has_past = position.halfmove_clock() > 0 || !earlier.is_empty();
    let draws = DrawBy::rule(&after, &keys[..keys.len() - 1]).is_some();
    if draws || (rated.value > Value::Draw && has_past && allows_draw()) { Value::Draw } else { rated.value }
}
