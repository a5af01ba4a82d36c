//! Exercises for paper: which come first, and every first move that the answer key must allow.

use super::attempt::Attempt;
use super::exercise::Exercise;
use super::goal::Goal;
use super::marking::EQUAL;
use super::response::Grade;
use crate::analysis::NamedMove;
use crate::coach::{Outlook, Summary};
use crate::rules::{Move, Status};
use crate::tactics::Search;

pub(crate) struct Keyed {
    pub exercise: Exercise,
    /// Replaces the tactic's own sentence, since an exercise read back from JSON has lost some of its reasons.
    pub explanation: Option<String>,
    /// The right first moves besides the solution's.
    pub alternatives: Vec<NamedMove>,
}

impl Exercise {
    pub(crate) fn keyed(self, search: &Search) -> Keyed {
        let mut others = self.position.legal_moves().to_vec();
        others.retain(|play| Some(play) != self.line.first());
        let right = match self.goal {
            Goal::Mate(moves) => others.into_iter().filter(|&play| self.mates_by(play, moves, search)).collect(),
            _ => self.right_among(&others, search),
        };
        let name = |play| self.position.named(play);
        Keyed { alternatives: right.into_iter().map(name).collect(), exercise: self, explanation: None }
    }

    /// To try every quiet move for a long mate would take seconds.
    fn mates_by(&self, play: Move, moves: u32, search: &Search) -> bool {
        const SHORT: u32 = 3;
        let after = self.position.after(play);
        let is_tried = moves <= SHORT || after.is_check() || play.is_capture();
        is_tried
            && after.status() != Status::Stalemate
            && matches!(search.defence_against_mate(&after, None, moves - 1), Ok(None))
    }

    /// A shallow search picks those that are worth marking.
    fn right_among(&self, moves: &[Move], search: &Search) -> Vec<Move> {
        let (attempt, glance) = (Attempt::new(self, search), search.clone().with_nodes(search.nodes / 8));
        let Some(best) = Outlook::new(&self.position, Some(&glance)).score() else { return Vec::new() };
        let in_time = moves.iter().filter(|&&play| !self.goal.is_tactic() || !attempt.dawdles(play));
        let (forcing, quiet): (Vec<Move>, Vec<Move>) = in_time.partition(|&&play| attempt.is_forcing(play));
        let within = |moves: &[Move], margin| glance.rivals(&self.position, moves, best - margin, moves.len());
        let mut rivals = [within(&forcing, 4 * EQUAL), within(&quiet, 2 * EQUAL)].concat();
        rivals.retain(|&play| attempt.mark(play).0 == Grade::Right);
        rivals
    }
}

/// The worksheet of one player's games, which fills two sheets of paper unless it has a limit of its own.
pub(crate) fn for_pupil(
    games: Vec<Vec<Exercise>>,
    summary: &Summary,
    limit: Option<u64>,
    search: &Search,
) -> Vec<Keyed> {
    const USUAL_LIMIT: u64 = 12;
    let exercises = in_teaching_order(games, summary).into_iter().take(limit.unwrap_or(USUAL_LIMIT) as usize);
    exercises.map(|exercise| exercise.keyed(search)).collect()
}

/// Takes two exercises from each of a player's games in turn. Within a round, the commonest weakness comes first, then
/// the shorter solution, then the emptier board.
pub(crate) fn in_teaching_order(games: Vec<Vec<Exercise>>, summary: &Summary) -> Vec<Exercise> {
    const FROM_A_GAME: usize = 2;
    let weaknesses = summary.tallies();
    let rank = |exercise: &Exercise| {
        let commonness = weaknesses.iter().position(|tally| exercise.themes.contains(&tally.weakness));
        (commonness.unwrap_or(usize::MAX), exercise.line.len(), exercise.position.board().pieces().count())
    };
    let mut rounds = Vec::new();
    for mut exercises in games {
        exercises.sort_by_key(rank);
        rounds.extend(exercises.into_iter().enumerate().map(|(index, exercise)| (index / FROM_A_GAME, exercise)));
    }
    rounds.sort_by_cached_key(|(round, exercise)| (*round, rank(exercise)));
    rounds.into_iter().map(|(_, exercise)| exercise).collect()
}
