//! An exercise in words: its task, what an answer gets, and how it ends.

use super::advice::counsel;
use super::phrases::{Names, drawn};
use super::tactic::which;
use super::verdict::verdict;
use crate::analysis::NamedMove;
use crate::board::{Color, PieceKind, Square};
use crate::coach::Mistake;
use crate::practice::conclusion::{Conclusion, Point};
use crate::practice::deck::summary::Count;
use crate::practice::goal::{Goal, Prize};
use crate::practice::plan::Wish;
use crate::practice::response::Objection;
use crate::practice::{Exercise, Grade, Origin, Response};
use crate::rules::Position;
use crate::text::{capitalised, counted, in_words, listed};

impl Exercise {
    /// What to do, such as `White to play and mate in two`. The wording may change with a release.
    pub fn task(&self) -> String {
        let side = self.position.turn().player();
        let aim = match self.goal {
            Goal::Checkers => {
                return format!("Name the squares of the pieces that give check to {side}, or say 'none'");
            }
            Goal::Victims => {
                return format!("Name the squares of all the pieces that {side} can capture, or say 'none'");
            }
            Goal::Mate(moves) => &format!("mate in {}", in_words(moves as usize)),
            Goal::Win(Prize::Pawn) => "win a pawn",
            Goal::Win(Prize::Piece) => "win a piece",
            Goal::Win(Prize::Material) => "win material",
            Goal::Escape => "get out of check without loss",
            Goal::Parry => "stop the threat",
            Goal::Hold => "find a move that loses nothing",
            Goal::Save => "save the game",
            Goal::WinEnding => "win the ending",
            Goal::DrawEnding => "hold the draw",
        };
        format!("{side} to play and {aim}")
    }
}

/// The task of an exercise whose squares are chosen on the board.
pub(crate) fn task_by_hand(exercise: &Exercise) -> String {
    let side = exercise.position.turn().player();
    match exercise.goal {
        Goal::Checkers => format!("Choose the pieces that give check to {side}, if there are any"),
        _ => format!("Choose all the pieces that {side} can capture"),
    }
}

/// Where an exercise is from. A lesson's name would give a mixed exercise away, so it is left out.
pub(crate) fn origin(exercise: &Exercise) -> Option<String> {
    let game =
        if exercise.source.is_empty() { "your game".to_owned() } else { format!("the game {}", exercise.source) };
    match &exercise.origin {
        Origin::Mistake(_) => Some(format!("From {game}, at move {}.", exercise.position.move_number())),
        Origin::Refutation(mistake) => {
            Some(format!("In {game}, {mistake} was a mistake. Take the other side, and show why."))
        }
        Origin::Position if !exercise.source.is_empty() => Some(format!("From {}.", exercise.source)),
        Origin::Position | Origin::Lesson(_) => None,
    }
}

impl Response {
    /// The grade and its reason, and at the end why the solution works. The wording may change with a release.
    pub fn text(&self) -> String {
        self.sentences().join(" ")
    }

    pub(crate) fn sentences(&self) -> Vec<String> {
        let san = self.play.as_ref().map_or("That", NamedMove::san);
        let reply = self.reply.map(|reply| format!(" The defence is {}.", reply.san())).unwrap_or_default();
        let first = match (&self.objection, self.grade) {
            (Some(it), Grade::Wrong) => format!("Wrong: {} Try again.", objection(it, san)),
            (Some(it), _) => format!("{} Try again.", objection(it, san)),
            (None, Grade::Wrong) => format!("After {san}, the win has not come in time.{reply}"),
            (None, _) if self.conclusion.is_none() => format!("{san} is right.{reply} Go on."),
            (None, _) => format!("{san} is right.{reply}"),
        };
        [first].into_iter().chain(self.conclusion.iter().flat_map(conclusion)).collect()
    }
}

fn objection(objection: &Objection, san: &str) -> String {
    match objection {
        Objection::Blunder(mistake) => reproach(mistake),
        Objection::Allows(reply, played) => format!("{san} allows {}", which(&reply.account_after(played.play))),
        Objection::Stalemate => format!("{san} is stalemate, and so a draw."),
        Objection::NoMate { defence, moves_left: 0 } => format!("{san} is not mate: {} answers it.", defence.san()),
        Objection::NoMate { defence, moves_left } => {
            format!("After {san} {}, there is no mate in {}.", defence.san(), in_words(*moves_left as usize))
        }
        Objection::Fruitless { reply, seeks_draw } => {
            let reply = reply.map(|reply| format!(" {}", reply.san())).unwrap_or_default();
            format!(
                "After {san}{reply}, {}.",
                if *seeks_draw { "the draw seems to be gone" } else { "the chance seems to be gone" }
            )
        }
        Objection::SlowerMate => format!("{san} is good, and leads to mate too, but there is a quicker way."),
        Objection::NoMateButWins => format!("{san} is good, and wins material, but there is a mate."),
        Objection::Weaker => format!("{san} is good, but there is a better move."),
        Objection::Indirect => format!("{san} is good, but there is a more direct way."),
        Objection::PutsOff => format!("{san} does no harm, but only puts the threat off."),
        Objection::Stray(square) => format!("{square} is not one of them."),
        Objection::NotNone => "There is at least one.".to_owned(),
        Objection::TooFew => "That is not all. One answer must have them all.".to_owned(),
    }
}

/// What is wrong with a move, and not what is better.
fn reproach(mistake: &Mistake) -> String {
    verdict(&mistake.verdict().without_better())
}

pub(crate) fn conclusion(Conclusion { point: it, in_game }: &Conclusion) -> Vec<String> {
    let in_game = in_game.as_ref().map(|(played, mistake)| {
        match mistake.as_deref().filter(|it| it.has_reason() && it.reply.is_some()) {
            Some(mistake) if mistake.missed.is_none() => format!("In the game: {}", reproach(mistake)),
            _ => format!("In the game, the move was {}.", played.san()),
        }
    });
    [point(it)].into_iter().chain(in_game).collect()
}

fn point(point: &Point) -> String {
    match point {
        Point::Squares(position, goal, squares) => named_squares(position, *goal, squares),
        Point::Tactic(tactic) => tactic.text(),
        Point::Parried(play, threat) => format!("{} stops the threat of {}", play.san(), which(&threat.account())),
        Point::Escaped(play) => {
            let way = match (play.play.is_capture(), play.play.piece()) {
                (true, _) => "gets out of check with a capture",
                (false, PieceKind::King) => "takes the king to a safe square",
                (false, _) => "blocks the check",
            };
            format!("{} {way}.", play.san())
        }
        Point::Advised(advice) => counsel(&advice.counsel()),
        Point::Held(play) => format!("The search finds nothing better than {}.", play.san()),
        Point::Mated => "That is checkmate, against the best defence.".to_owned(),
        Point::Converted(play) => format!("After {} the rest is a simpler win.", play.san()),
        Point::Drawn(draw) => format!("It is a draw {}.", drawn(*draw)),
        Point::StillDrawn => "The draw holds.".to_owned(),
    }
}

fn named_squares(position: &Position, goal: Goal, squares: &[Square]) -> String {
    let (side, pieces): (Color, _) = (position.turn(), Names(position.board()).all(squares));
    match (goal, squares.len()) {
        (Goal::Checkers, 0) => format!("No piece attacks the {side} king."),
        (Goal::Checkers, 1) => format!("{} attacks the {side} king.", capitalised(&pieces)),
        (Goal::Checkers, _) => format!("{} both attack the {side} king: a double check.", capitalised(&pieces)),
        (_, 0) => format!("{} has no capture.", side.player()),
        _ => format!("{} can capture {pieces}.", side.player()),
    }
}

/// The first hint tells how many squares there are, and each later one names one more.
pub(crate) fn hint_at_squares(squares: &[Square], earlier_hints: usize) -> String {
    match (squares.len(), earlier_hints) {
        (0, _) => "Follow each piece's lines. There may be none.".to_owned(),
        (1, 0) => "There is one.".to_owned(),
        (count, 0) => format!("There are {}.", in_words(count)),
        (_, shown) => format!("Look at {}.", listed(squares.iter().take(shown), "and")),
    }
}

pub(crate) fn solution(line: &str) -> String {
    format!("The solution: {line}")
}

/// The end of a sitting.
pub(crate) fn tally(Count { answers, right }: Count) -> String {
    match answers {
        0 => "No exercise was finished.".to_owned(),
        _ if right == answers => format!("{right} of {} right at the first try.", counted(answers, "exercise")),
        _ => format!(
            "{right} of {} right at the first try. What went wrong comes back soon.",
            counted(answers, "exercise")
        ),
    }
}

#[cfg(feature = "cli")]
pub(crate) const NOTHING_IN_FILES: &str =
    "There is nothing to practise: no mistake or position that was asked for makes a fair exercise.";
#[cfg(feature = "cli")]
pub(crate) const NOTHING_NEW: &str =
    "There is nothing new to practise: the files have no fair exercise left that you have not answered.";
pub(crate) const NO_SECOND_TRY: &str =
    "This mistake lies too deep for the program to mark an exercise. Try a move here, and it gets its verdict.";
pub(crate) const NOTHING_IN_GAME: &str = "No mistake of that game makes a fair exercise.";
#[cfg(feature = "cli")]
pub(crate) const NOTHING_ON_BOARD: &str =
    "Nothing here makes a fair exercise. 'practise due' sets what is due, and then the next lesson.";

pub(crate) fn nothing_planned(wish: &Wish) -> &'static str {
    match wish.themes {
        _ if wish.limit == 0 => "No exercise was asked for.",
        [] => "Nothing is due today, and the course is done. Your own games and puzzle files have more.",
        _ => "Nothing with that theme is due today, or left in the course.",
    }
}
