//! Which positions make a fair exercise, and what its task is.

use std::collections::VecDeque;

use super::attempt::Attempt;
use super::exercise::{Exercise, Origin};
use super::goal::{Goal, Prize};
use super::marking::EQUAL;
use super::response::{Grade, Objection};
use crate::coach::ruling::Group;
use crate::coach::{GameReview, Mistake, Outlook, Weakness};
use crate::endings::{Reach, Wdl};
use crate::rules::{Move, Position, Status};
use crate::tactics::{DrawBy, Interrupted, Search, Theme, gain};
use crate::text::{Error, ErrorKind};

/// Besides the solution, a fair exercise has no more right moves than this, and no more than a third of its moves.
const MOST_RIVALS: usize = 3;
/// A longer mate is too long to be asked for.
const LONGEST_MATE: u32 = 5;
/// In plies. A longer line is no threat that a solver could be expected to see.
const LONGEST_THREAT: usize = 5;

impl Search {
    /// The exercise in a position, if it makes a fair one: few moves are right, and the reason can be told.
    ///
    /// The task is to mate, to win material, to save the game, to get out of check, to stop a threat, or to win or to
    /// draw an ending of up to four pieces.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn exercise(&self, position: &Position) -> Result<Option<Exercise>, Interrupted> {
        self.unless_interrupted(|search| search.fair(position).filter(|it| it.goal != Goal::Hold && is_short(it)))
    }

    /// One exercise for each mistake that makes a fair one. A tactic that lasted for several moves is set once.
    ///
    /// The task is to find the better move. Where most moves were better, it is to take the other side and punish the
    /// mistake.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn exercises(&self, review: &GameReview) -> Result<Vec<Exercise>, Interrupted> {
        let mut repeats = Repeats::default();
        self.unless_interrupted(|search| {
            let exercises = review.mistakes().iter().filter_map(|mistake| search.exercise_of(mistake));
            exercises.filter(|it| repeats.is_new(it)).map(|it| it.found_at(&review.title(), None)).collect()
        })
    }

    pub(crate) fn exercise_of(&self, mistake: &Mistake) -> Option<Exercise> {
        let better = self.fair(&mistake.position.before()?).filter(is_short);
        let is_told = |exercise: &Exercise, marking| match marking {
            (_, objection) if exercise.goal.is_defence() => {
                matches!(objection, Some(Objection::Blunder(mistake)) if mistake.has_reason())
            }
            (grade, _) => grade != Grade::Right,
        };
        let exercise = match better.and_then(|exercise| self.in_place_of(mistake, exercise, is_told)) {
            Some(exercise) => exercise,
            None => {
                let origin = Origin::Refutation(mistake.position.last_numbered()?.to_string());
                let punishment = mistake.reply.as_ref().and_then(|_| self.fair(&mistake.position));
                Exercise { origin, ..punishment.filter(|exercise| exercise.goal.is_tactic() && is_short(exercise))? }
            }
        };
        Some(exercise.with_themes_of(mistake))
    }

    /// The position before a mistake, be it fair or not. `None` if the marking would accept the mistake.
    pub(crate) fn second_try(&self, mistake: &Mistake) -> Option<Exercise> {
        let exercise = self.posed(&mistake.position.before()?).ok()?;
        // To lose a little is no failure where the task is to lose nothing, so such a mistake would be called good.
        let fails = |exercise: &Exercise, (grade, _)| match grade {
            Grade::Good => !exercise.goal.is_defence(),
            grade => grade == Grade::Wrong,
        };
        Some(self.in_place_of(mistake, exercise, fails)?.with_themes_of(mistake))
    }

    /// Makes the exercise of the position before a mistake the mistake's own, if its marking rejects that move.
    fn in_place_of(
        &self,
        mistake: &Mistake,
        exercise: Exercise,
        rejects: impl Fn(&Exercise, (Grade, Option<Objection>)) -> bool,
    ) -> Option<Exercise> {
        let (before, played) = mistake.position.before().zip(mistake.position.last_move())?;
        let is_the_threat = || {
            let danger = self.danger(&before).ok().flatten().zip(mistake.reply.as_ref());
            danger.is_some_and(|(danger, reply)| {
                danger.play.play == reply.play.play || danger.mate.and(reply.mate).is_some()
            })
        };
        let exercise = match exercise.goal {
            Goal::Parry if !is_the_threat() => Exercise { goal: Goal::Hold, themes: Vec::new(), ..exercise },
            _ => exercise,
        };
        let marking = Attempt::new(&exercise, self).mark(played);
        rejects(&exercise, marking).then_some(Exercise { origin: Origin::Mistake(played), ..exercise })
    }

    /// The exercise in a record of a file, if something can be won or saved there. `solution` is a puzzle's own, or
    /// empty. It was checked by a stronger search, so it is the line to play, and one that starts otherwise is a veto.
    #[cfg(feature = "scan")]
    pub(crate) fn exercise_of_record(&self, position: &Position, solution: &[Move]) -> Option<Exercise> {
        let exercise = self.fair(position).filter(|exercise| !exercise.goal.is_defence())?;
        if solution.is_empty() || exercise.goal == Goal::Mate(1) {
            return Some(exercise).filter(is_short);
        }
        let told = crate::tactics::Tactic::along(&exercise.position, solution);
        let goal = told.as_ref().and_then(|tactic| tactic.mate).map_or(exercise.goal, Goal::Mate);
        let is_finished = !matches!(goal, Goal::Mate(_)) || told.as_ref().is_some_and(|it| it.mate.is_some());
        let agrees = exercise.line.first() == solution.first();
        agrees.then(|| if is_finished { Exercise { goal, line: solution.to_vec(), ..exercise } } else { exercise })
    }

    /// The exercise in a position that a teacher has chosen, be it fair or not.
    pub(crate) fn posed(&self, position: &Position) -> Result<Exercise, Error> {
        let (position, search) = (position.standalone(), self.for_exercise(position));
        let message =
            "This position makes no exercise: it is illegal, over or lost, or it lacks both a tactic and a king.";
        pose(&Outlook::new(&position, Some(&search))).ok_or_else(|| Error::new(ErrorKind::NoPosition, message))
    }

    /// This search, set to solve the position if it is an ending that is solved only on request.
    pub(super) fn for_exercise(&self, position: &Position) -> Search {
        if Reach::OnRequest.covers(position) { self.clone().with_solve() } else { self.clone() }
    }

    fn fair(&self, position: &Position) -> Option<Exercise> {
        let (position, search) = (position.standalone(), self.for_exercise(position));
        let outlook = Outlook::new(&position, Some(&search));
        let exercise = pose(&outlook)?;
        let (best, moves) = (*exercise.line.first()?, position.legal_moves().len());
        let most = MOST_RIVALS.min((moves / 3).saturating_sub(1));
        // To take the same piece with another is the same idea.
        let mut others = position.legal_moves().to_vec();
        others.retain(|play| *play != best && !(play.is_capture() && play.to() == best.to()));
        let within = |margin| Some(search.rivals(&position, &others, outlook.score()? - margin, most + 1).len());
        let rivals = match exercise.goal {
            Goal::Mate(moves) if moves > LONGEST_MATE => return None,
            Goal::WinEnding | Goal::DrawEnding => outlook.ending()?.moves.len() - 1,
            goal if goal.is_defence() && outlook.choice_of(best)?.group != Group::Safe => return None,
            Goal::Mate(_) => within(1)?,
            // With no threat to narrow the choice, the marking accepts more than a shallow search does.
            Goal::Hold => within(2 * EQUAL)?,
            _ => within(EQUAL)?,
        };
        (moves > 1 && rivals <= most).then_some(exercise)
    }
}

/// A gain at the end of a long line has no reason that can be told, and a pawn is the first to be lost sight of.
fn is_short(exercise: &Exercise) -> bool {
    match exercise.goal {
        Goal::Win(Prize::Pawn) => exercise.line.len() <= LONGEST_THREAT,
        Goal::Win(_) => exercise.line.len() <= gain::RELIABLE + 1,
        _ => true,
    }
}

fn pose(outlook: &Outlook) -> Option<Exercise> {
    let (advice, position) = (outlook.advice()?, outlook.study.position());
    let with = |goal, plies: usize, themes: Vec<Weakness>| {
        let line = advice.line.iter().take(plies).map(|step| step.play).collect();
        Some(Exercise { themes, ..Exercise::new(position, goal, line) })
    };
    let ending = || vec![Weakness::Theme(Theme::Ending)];
    match (&advice.tactic, outlook.ending().map(|ending| ending.result), advice.saves) {
        (Some(tactic), ..) if tactic.mate.is_some() => Some(Exercise::of_tactic(tactic)),
        (Some(tactic), Some(Wdl::Win), _) if tactic.spoils.prize().is_some() => Some(Exercise::of_tactic(tactic)),
        (_, Some(Wdl::Win), _) => with(Goal::WinEnding, 1, ending()),
        (_, Some(Wdl::Draw), _) => with(Goal::DrawEnding, 1, ending()),
        (_, Some(Wdl::Loss), _) => None,
        // Any other repetition is only what the search expects.
        (.., Some(draw @ (DrawBy::Perpetual | DrawBy::Stalemate | DrawBy::DeadDraw))) => {
            with(Goal::Save, usize::MAX, vec![Weakness::Theme(draw.theme())])
        }
        (Some(tactic), ..) => Some(Exercise::of_tactic(tactic)),
        _ if position.status() == Status::Check => with(Goal::Escape, 1, Vec::new()),
        _ if let Some(danger) = outlook.danger().filter(|it| it.line.len() <= LONGEST_THREAT) => {
            with(Goal::Parry, 1, Weakness::of(danger).collect())
        }
        _ => with(Goal::Hold, 1, Vec::new()),
    }
}

impl GameReview {
    /// One for each tactic that was allowed or missed, from the side that had it. A tactic that stayed on the board for
    /// several moves is set once. It takes no search, which is why a worksheet comes at once.
    pub(crate) fn exercises(&self) -> impl Iterator<Item = Exercise> {
        let mut repeats = Repeats::default();
        let exercise = |mistake: &Mistake| {
            Some(Exercise::of_tactic(mistake.tactic()?).found_at(&self.place_of(mistake), self.id()))
        };
        self.mistakes().iter().filter_map(exercise).filter(move |exercise| repeats.is_new(exercise))
    }
}

/// The last few exercises, by which one is known that only repeats them.
#[derive(Default)]
pub(crate) struct Repeats(VecDeque<(Position, Vec<Move>)>);

impl Repeats {
    /// False if a neighbouring position has had the same first move, or has had this one in its line.
    pub fn is_new(&mut self, exercise: &Exercise) -> bool {
        const REMEMBERED: usize = 8;
        /// Three moves of each side change so many.
        const CHANGED_SQUARES: usize = 12;
        let (board, first) = (exercise.position.board(), exercise.line.first());
        let is_same = |(position, line): &(Position, Vec<Move>)| {
            let changed = board.size().squares().filter(|&it| board.piece_at(it) != position.board().piece_at(it));
            (position.turn(), position.size()) == (exercise.position.turn(), board.size())
                && line.iter().step_by(2).any(|play| Some(play) == first)
                && changed.count() <= CHANGED_SQUARES.min(board.pieces().count())
        };
        let is_new = !self.0.iter().any(is_same);
        self.0.push_front((exercise.position.clone(), exercise.line.clone()));
        self.0.truncate(REMEMBERED);
        is_new
    }
}
