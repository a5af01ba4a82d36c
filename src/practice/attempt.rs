//! One go at an exercise: the solver's answers, and the program's defence.

use serde::{Deserialize, Serialize};

use super::conclusion::Conclusion;
use super::exercise::Exercise;
use super::goal::Goal;
use super::marking::{Marked, Marking, mark_squares};
use super::response::{Grade, Response};
use super::squares;
use crate::analysis::{NamedMove, balance_of};
use crate::coach::Outlook;
use crate::notation::Game;
use crate::rules::{Move, Position, Status};
use crate::setup::{Draft, edit, vocabulary};
use crate::tactics::{DrawBy, Search, gain};
use crate::text::{Error, ErrorKind, Result};

/// A draw that is held for so many of the solver's moves is held.
const MOVES_OF_A_DRAW: usize = 3;

/// One go at an exercise. It marks each answer, and after a right move plays the defence.
///
/// ```
/// use enprise::{Attempt, Grade, Search};
///
/// let search = Search::default();
/// let exercise = search.exercise(&"4k3/7p/8/1r6/4N3/8/7P/4K3 w".parse()?)?.unwrap();
/// let mut attempt = Attempt::new(&exercise, &search);
/// assert_eq!(attempt.answer("Nf6+")?.grade, Grade::Wrong);
/// assert!(attempt.answer("Nd6+")?.reply.is_some());
/// assert!(attempt.answer("Nxb5")?.text().contains("forks"));
/// assert!(attempt.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Attempt {
    pub(crate) exercise: Exercise,
    pub(crate) search: Search,
    /// The right moves so far, with their defences.
    pub(crate) game: Game,
    pub(crate) effort: Effort,
}

/// What has happened in an attempt, as a deck keeps it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Effort {
    pub end: End,
    pub wrong: u32,
    pub hints: u32,
    /// Those among the hints that were for the position now.
    #[serde(skip)]
    pub recent_hints: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum End {
    Solved,
    /// The solver asked for the answer.
    Shown,
    /// An ending was drawn before the win came.
    Failed,
    /// It is not over, or was left so.
    #[default]
    #[serde(other)]
    Open,
}

impl Effort {
    /// At the first try, and without help.
    pub fn is_clean(self) -> bool {
        self.end == End::Solved && self.wrong == 0 && self.hints == 0
    }

    pub fn has_failed(self) -> bool {
        self.end != End::Solved || self.wrong > 0
    }
}

impl Attempt {
    /// It marks with that search's budget, and is not interrupted.
    pub fn new(exercise: &Exercise, search: &Search) -> Attempt {
        let search = Search { interrupt: None, ..search.for_exercise(&exercise.position) };
        let game = Game::new(exercise.position.clone());
        Attempt { exercise: exercise.clone(), search, game, effort: Effort::default() }
    }

    /// The position in which the solver is now to move, or in which the exercise has ended.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Whether the exercise has been played to its end.
    pub fn is_over(&self) -> bool {
        self.effort.end != End::Open
    }

    /// Marks a move in any notation, or the squares that the task asks for: `b4 e8`, or `none`.
    ///
    /// # Errors
    ///
    /// If the text is no legal move or names no squares, or if the exercise is over. That is no wrong answer.
    pub fn answer(&mut self, text: &str) -> Result<Response> {
        let (position, goal) = (self.position().clone(), self.exercise.goal);
        if self.is_over() {
            return Err(Error::new(ErrorKind::Usage, "The exercise is over."));
        }
        let (play, (grade, objection)) = if goal.asks_for_squares() {
            (None, mark_squares(&squares::read(text, &position)?, &squares::solution(&position, goal)))
        } else {
            let mut draft = Draft::whole(position);
            draft.has_moved = true;
            let play = draft.loose_move(&edit::typed_move(&vocabulary::words(text).collect::<Vec<_>>()))?;
            (Some(self.position().named(play)), self.mark(play))
        };
        let mut response = Response { grade, play, reply: None, objection, conclusion: None };
        match (grade, play) {
            (Grade::Right, Some(play)) => response.reply = self.advance(play.play),
            (Grade::Right, None) => self.effort.end = End::Solved,
            (Grade::Wrong, _) => self.effort.wrong = self.effort.wrong.saturating_add(1),
            _ => {}
        }
        if self.effort.end == End::Failed {
            response.grade = Grade::Wrong;
        }
        response.conclusion = self.is_over().then(|| self.conclusion());
        Ok(response)
    }

    /// Plays the rest of the solution.
    pub(crate) fn reveal(&mut self) -> Conclusion {
        while let Some(play) = self.next_of_solution().filter(|_| !self.is_over()) {
            self.advance(play);
        }
        self.effort.end = End::Shown;
        self.conclusion()
    }

    pub(crate) fn outlook(&self) -> Outlook<'_> {
        Outlook::new(self.position(), Some(&self.search)).in_game(self.earlier_keys())
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        self.game.plays().map_while(|play| play).collect()
    }

    pub(super) fn mark(&self, play: Move) -> Marked {
        if self.next_of_line() == Some(play) {
            return (Grade::Right, None);
        }
        let (before, after, moves) = (self.position(), self.position().after(play), self.moves());
        let keys = [self.earlier_keys(), vec![before.key()]].concat();
        let outlook = &Outlook::new(&after, Some(&self.search)).in_game(keys);
        let goal = match self.exercise.goal {
            Goal::Mate(length) => Goal::Mate(length.saturating_sub(moves.len() as u32 / 2).max(1)),
            goal => goal,
        };
        let to_win = self.prize() - balance_of(moves.iter());
        Marking {
            search: &self.search,
            before,
            outlook,
            play: self.position().named(play),
            goal,
            to_win,
            dawdles: self.dawdles(play),
        }
        .mark()
    }

    pub(super) fn dawdles(&self, play: Move) -> bool {
        self.next_of_line().is_some_and(|own| self.is_forcing(own)) && !self.is_forcing(play)
    }

    pub(super) fn is_forcing(&self, play: Move) -> bool {
        play.winnings() > 0 || self.position().after(play).is_check()
    }

    /// Plays a right move. The defence is played too if it takes back, or if the exercise goes on.
    fn advance(&mut self, play: Move) -> Option<NamedMove> {
        self.game.push(Some(play));
        self.effort.recent_hints = 0;
        let is_done = self.exercise.goal.is_defence() || (self.exercise.goal == Goal::WinEnding && play.winnings() > 0);
        let defence = (!is_done && self.draw().is_none()).then(|| self.next_of_solution()).flatten();
        let goes_on = defence.is_some_and(|defence| self.goes_on_after(defence));
        // A recapture is a part of what the solution costs.
        let reply = defence.filter(|it| goes_on || it.to() == play.to()).map(|defence| self.position().named(defence));
        reply.iter().for_each(|reply| self.game.push(Some(reply.play)));
        self.effort.end = match self.draw() {
            Some(_) if self.exercise.goal == Goal::WinEnding => End::Failed,
            None if goes_on && self.position().status() != Status::Checkmate => End::Open,
            _ => End::Solved,
        };
        reply
    }

    fn goes_on_after(&self, defence: Move) -> bool {
        let (moves, line) = ([self.moves(), vec![defence]].concat(), &self.exercise.line);
        let has_tactic = || self.search.tactic(&self.position().after(defence)).is_ok_and(|tactic| tactic.is_some());
        match self.exercise.goal {
            Goal::Win(_) if line.starts_with(&self.moves()) => moves.len() < line.len(),
            Goal::Win(_) => balance_of(moves.iter()) < self.prize() && moves.len() <= line.len() + 1 && has_tactic(),
            Goal::Save | Goal::DrawEnding => moves.len() < 2 * MOVES_OF_A_DRAW,
            _ => true,
        }
    }

    fn next_of_line(&self) -> Option<Move> {
        self.exercise.line.strip_prefix(&self.moves()[..])?.first().copied()
    }

    /// For either side.
    fn next_of_solution(&self) -> Option<Move> {
        let advised = || self.outlook().advice().map(|advice| advice.play.play);
        self.next_of_line().or_else(advised).filter(|_| !self.exercise.goal.asks_for_squares())
    }

    /// The pawns that the solution wins.
    fn prize(&self) -> i32 {
        self.exercise.tactic.as_ref().and_then(|it| it.gain).unwrap_or_else(|| gain::most(&self.exercise.line)).max(1)
    }

    fn conclusion(&self) -> Conclusion {
        Conclusion::new(&self.exercise, &self.moves(), self.draw(), &self.search)
    }

    fn draw(&self) -> Option<DrawBy> {
        DrawBy::rule(self.position(), &self.earlier_keys())
    }

    fn earlier_keys(&self) -> Vec<u64> {
        self.game.keys_before(self.game.moves().len())
    }
}
