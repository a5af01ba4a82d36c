//! The move to play.

use super::situation::Situation;
use crate::analysis::NamedMove;
use crate::board::Color;
use crate::endings::{Ending, Value, Wdl};
use crate::rules::Position;
use crate::search::MATING;
use crate::tactics::gain::up_to;
use crate::tactics::{DrawBy, Interrupted, Search, Solved, Tactic};

/// The move to play, with the search's estimate of it. It serialises as the JSON key `advice`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Advice {
    /// Who is to move.
    pub side: Color,
    /// The move, which is the tactic's if there is one.
    pub play: NamedMove,
    /// The mover's standing in hundredths of a pawn, unless the search sees a mate for either side. It is an
    /// estimate, which may change with a release.
    pub score: Option<i32>,
    /// The play that the search expects, from the move on.
    pub line: Vec<NamedMove>,
    pub(crate) tactic: Option<Tactic>,
    /// The search sees the mover mated whatever it plays. That is no proof.
    pub(crate) is_mated: bool,
    /// The draw in which the line ends, if the mover is otherwise lost.
    pub(crate) saves: Option<DrawBy>,
    /// The solved ending, if this is its best move.
    pub(crate) ending: Option<Box<Ending>>,
    pub(crate) start: Position,
}

impl Search {
    /// The move to play. There is none if the position is illegal or finished, or has no tactic and lacks a king.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn advice(&self, position: &Position) -> Result<Option<Advice>, Interrupted> {
        self.unless_interrupted(|search| Situation::new(position.clone(), &[]).advice(search))
    }
}

impl Situation {
    pub(super) fn advice(&self, search: &Search) -> Option<Advice> {
        /// Later moves of a line without a point were searched too little to be worth reading.
        const QUIET_PLIES: usize = 3;
        let (position, finding) = (&self.position, self.full(search));
        let is_aimless = finding.tactic.is_none() && position.board().side_without_king().is_some();
        if finding.is_interrupted || position.is_illegal() || position.is_finished(&self.earlier) || is_aimless {
            return None;
        }
        if let Some(solved) = &finding.solved {
            return self.advice_in_ending(solved, finding.tactic.as_ref());
        }
        let (estimate, saves) = (&finding.estimate, self.rescue(&finding.estimate));
        // A budget too small for one ply still has to name a move.
        let play = position.named(estimate.best().or(position.legal_moves().first().copied())?);
        let line = match &finding.tactic {
            _ if estimate.line.is_empty() => vec![play],
            Some(tactic) if saves == Some(DrawBy::DeadDraw) => tactic.line.clone(),
            _ if saves.is_some() => position.named_line(&estimate.line),
            Some(tactic) => tactic.line.clone(),
            None if estimate.score.abs() > MATING => position.named_line(&estimate.line),
            None => position.named_line(up_to(&estimate.line, QUIET_PLIES)),
        };
        Some(Advice {
            side: position.turn(),
            play,
            score: (estimate.score.abs() < MATING).then_some(estimate.score),
            line,
            tactic: finding.tactic.clone(),
            is_mated: estimate.score < -MATING,
            saves,
            ending: None,
            start: position.clone(),
        })
    }

    fn advice_in_ending(&self, solved: &Solved, tactic: Option<&Tactic>) -> Option<Advice> {
        let (ending, (play, value)) = (&solved.ending, solved.best()?);
        let saves = self.after(play.play).draw().filter(|_| ending.result == Wdl::Loss);
        // The game's repetitions and its fifty moves may call for another move than the table's.
        let is_the_tables = ending.moves.first() == Some(&play) && saves.is_none();
        let line = match tactic {
            Some(tactic) => tactic.line.clone(),
            None if is_the_tables => self.position.named_line(&ending.line),
            None => vec![play],
        };
        Some(Advice {
            side: ending.side,
            play,
            score: (value == Value::Draw).then_some(0),
            line,
            tactic: tactic.cloned(),
            is_mated: value.wdl() == Wdl::Loss,
            saves,
            ending: is_the_tables.then(|| Box::new(ending.clone())),
            start: self.position.clone(),
        })
    }
}
