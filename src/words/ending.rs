//! A solved ending and its ideas.

use crate::board::Color;
use crate::endings::idea::{Ground, Point};
use crate::endings::{Ending, Rated, Value};
use crate::explain::ending::{Course, Solution};

pub(super) const TOO_SLOW: &str = " But the fifty-move rule may draw the game first.";

impl Ending {
    /// The result, the move to play and its idea, in a learner's words. The wording may change with a release.
    pub fn text(&self) -> String {
        solution(&self.solution())
    }
}

pub(super) fn solution(solution: &Solution) -> String {
    let mut text = result_and_move(solution);
    if let Some(slip) = solution.stalemate {
        text += &format!(" Not {}, which is stalemate.", slip.san());
    }
    if solution.is_too_slow {
        text += TOO_SLOW;
    }
    text
}

fn result_and_move(&Solution { side, value, ground, way, .. }: &Solution) -> String {
    let player = side.player();
    let result = match value {
        Value::Win(moves) => mates(side, moves),
        Value::Draw => "It is a draw".to_owned(),
        Value::Loss(moves) => format!("{player} is mated in {}", count(moves)),
    };
    let result = ground.map_or(result.clone(), |ground| format!("{result}: {}", reason(ground, side)));
    match way {
        Course::Checkmate => format!("{player} is checkmated."),
        Course::Stalemate => "It is a draw by stalemate.".to_owned(),
        Course::DeadDraw => "It is a draw: neither side has enough to mate with.".to_owned(),
        Course::Told => format!("{result}."),
        Course::Any(play) => format!("{result}. {} is as good as any move.", play.san()),
        Course::Only(Rated { play, point, .. }) => {
            let point = point.map(|point| format!(": it {}", does(point))).unwrap_or_default();
            format!("{player} {}, and only with {}{point}.", keeps(value), play.san())
        }
        Course::Best(Rated { play, .. }) if play.is_mate() => format!("{player} mates with {}.", play.san()),
        Course::Best(Rated { play, point, .. }) => match (play.san(), point, value) {
            (san, Some(point), _) => format!("{result}. {san} {}.", does(point)),
            (san, _, Value::Win(_)) => format!("{result}. Start with {san}."),
            (san, _, Value::Draw) => format!("{result}. {san} holds it."),
            (san, _, Value::Loss(_)) => format!("{result}. {san} holds out longest."),
        },
    }
}

/// `White mates in 7 moves`.
pub(super) fn mates(winner: Color, moves: u8) -> String {
    format!("{} mates in {}", winner.player(), count(moves))
}

fn count(moves: u8) -> String {
    if moves == 1 { "one move".to_owned() } else { format!("{moves} moves") }
}

/// `wins`.
fn keeps(value: Value) -> &'static str {
    match value {
        Value::Win(_) => "wins",
        Value::Draw => "draws",
        Value::Loss(_) => "loses",
    }
}

fn reason(ground: Ground, mover: Color) -> String {
    match ground {
        Ground::OutsideSquare(king) => format!("the king on {king} is outside the square of the pawn"),
        Ground::KeySquare(king) => format!("the king on {king} stands on a key square"),
        Ground::Opposition => format!("{} has the opposition", (!mover).player()),
        Ground::Corner { has_bishop: false } => "a rook's pawn cannot drive the king from the corner".to_owned(),
        Ground::Corner { has_bishop: true } => "the wrong bishop cannot drive the king from the corner".to_owned(),
    }
}

/// `takes the opposition`.
pub(super) fn does(point: Point) -> String {
    let (verb, rest) = deed(point);
    format!("{verb}s {rest}")
}

/// `take the opposition`.
pub(super) fn to_do(point: Point) -> String {
    let (verb, rest) = deed(point);
    format!("{verb} {rest}")
}

fn deed(point: Point) -> (&'static str, String) {
    let (verb, rest) = match point {
        Point::TakesKeySquare(square) => return ("take", format!("the key square {square}")),
        Point::Outruns(king) => {
            return ("run", format!("with the pawn, while the king on {king} is outside its square"));
        }
        Point::TakesLast(piece) => return ("take", format!("the {piece}")),
        Point::TakesOpposition => ("take", "the opposition"),
        Point::EntersSquare => ("step", "into the square of the pawn"),
        Point::HoldsCorner { has_bishop: false } => ("hold", "the corner against the rook's pawn"),
        Point::HoldsCorner { has_bishop: true } => ("hold", "the corner, which the wrong bishop cannot attack"),
        Point::PromotesToRook => ("promote", "to a rook, since a queen would stalemate"),
        Point::ShutsIn => ("shut", "the king in"),
        Point::BringsKingUp => ("bring", "the king up"),
        Point::Waits => ("make", "a waiting move"),
    };
    (verb, rest.to_owned())
}
