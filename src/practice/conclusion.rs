//! What is told when an exercise is over.

use super::exercise::{Exercise, Origin};
use super::goal::Goal;
use super::squares;
use crate::analysis::NamedMove;
use crate::board::Square;
use crate::coach::{Advice, Mistake, Outlook};
use crate::rules::{Move, Position, Status};
use crate::tactics::{DrawBy, Search, Tactic};

#[derive(Clone, Debug)]
pub(crate) struct Conclusion {
    pub point: Point,
    /// What was played in the game, and why that is a mistake, if the judge says so without the game's history.
    pub in_game: Option<(NamedMove, Option<Box<Mistake>>)>,
}

/// Why the solution works.
#[derive(Clone, Debug)]
pub(crate) enum Point {
    Squares(Box<Position>, Goal, Vec<Square>),
    Tactic(Box<Tactic>),
    Parried(NamedMove, Box<Tactic>),
    Escaped(NamedMove),
    Advised(Box<Advice>),
    Held(NamedMove),
    Mated,
    /// This capture or promotion keeps the win of an ending, and leaves little to do.
    Converted(NamedMove),
    Drawn(DrawBy),
    /// The draw has been held for some moves.
    StillDrawn,
}

impl Conclusion {
    /// `moves` were played from the exercise's start. `draw` is the one that the rules give after them.
    pub(super) fn new(exercise: &Exercise, moves: &[Move], draw: Option<DrawBy>, search: &Search) -> Conclusion {
        let start = &exercise.position;
        let in_game = match exercise.origin {
            Origin::Mistake(played) => {
                let mistake = search.mistake(&start.after(played)).ok().flatten();
                Some((start.named(played), mistake.map(Box::new)))
            }
            _ => None,
        };
        Conclusion { point: point(exercise, moves, draw, search), in_game }
    }
}

fn point(exercise: &Exercise, moves: &[Move], draw: Option<DrawBy>, search: &Search) -> Point {
    let (start, goal) = (&exercise.position, exercise.goal);
    let (outlook, line) = (Outlook::new(start, Some(search)), start.named_line(moves));
    let (Some(&first), Some(&last)) = (line.first(), line.last()) else {
        return Point::Squares(Box::new(start.clone()), goal, squares::solution(start, goal));
    };
    let end = moves.iter().fold(start.clone(), |position, &play| position.after(play));
    let advised = || outlook.advice().filter(|advice| advice.play == first).cloned().map(Box::new).map(Point::Advised);
    let told = match goal {
        Goal::Mate(_) | Goal::Win(_) => {
            let own = exercise.tactic.clone().filter(|tactic| tactic.play == first);
            Tactic::along(start, moves).or(own).map(Box::new).map(Point::Tactic).or_else(advised)
        }
        _ if end.status() == Status::Checkmate => Some(Point::Mated),
        Goal::Save => draw.map(Point::Drawn).or_else(advised).or(Some(Point::StillDrawn)),
        Goal::WinEnding | Goal::DrawEnding if let Some(draw) = draw => Some(Point::Drawn(draw)),
        Goal::WinEnding => Some(Point::Converted(last)),
        Goal::DrawEnding => Some(Point::StillDrawn),
        Goal::Parry => outlook.danger().map(|danger| Point::Parried(first, Box::new(danger.clone()))),
        Goal::Escape => Some(Point::Escaped(first)),
        _ => advised(),
    };
    told.unwrap_or(Point::Held(first))
}
