//! The answer to `moves`.

use super::phrases::{drawn, sans, the, the_colored};
use super::status::headline;
use crate::coach::ruling::Group;
use crate::explain::choices::{Choices, Failure, Hindrance, Restraint};
use crate::text::{capitalised, joined, listed};

pub(crate) fn choices(choices: &Choices) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(side) = choices.out_of_turn {
        lines.push(format!("It is {}'s move. If it were {}'s:", (!side).player(), side.player()));
    }
    match &choices.hindrance {
        Some(Hindrance::NoMove(status)) => lines.extend([headline(status), "No move is legal.".to_owned()]),
        Some(Hindrance::Stuck(piece, cause)) => {
            lines.push(format!("{} has no move: {}.", capitalised(&the(*piece)), obstacle(cause)))
        }
        Some(Hindrance::Confined(piece, cause)) => {
            lines.push(format!("{} must stay on its line: {}.", capitalised(&the(*piece)), obstacle(cause)))
        }
        None => {}
    }
    lines.extend(choices.groups.iter().map(|(it, moves)| format!("{}: {}", group(*it), joined(sans(moves), ", "))));
    let (drawing, losing): (Vec<_>, Vec<_>) = choices.failures.iter().partition(|(it, _)| it.only_draws());
    for (heading, failures) in [("Only drawing", drawing), (group(Group::Losing), losing)] {
        lines.extend((!failures.is_empty()).then(|| format!("{heading}:")));
        for (reply, moves) in failures {
            lines.push(format!("  {} {}.", listed(sans(moves), "and"), failure(reply, moves.len())));
        }
    }
    lines.extend(choices.is_beyond_budget.then(|| "The search saw too little to judge these moves.".to_owned()));
    lines
}

fn group(group: Group) -> &'static str {
    match group {
        Group::Winning => "Winning",
        Group::Safe => "Safe",
        Group::Stalemate => "Stalemate",
        Group::Losing => "Losing",
        Group::Unjudged => "Legal",
    }
}

fn failure(failure: &Failure, moves: usize) -> String {
    let s = if moves == 1 { "s" } else { "" };
    match failure {
        Failure::Checkmate(reply) => format!("lose{s} to {reply}, which is checkmate"),
        Failure::ForcedMate(reply) => format!("lose{s} to {reply}, which forces mate"),
        Failure::Takes(reply, victim) => format!("lose{s} to {reply}, which takes the {victim}"),
        Failure::WinsPawn(reply) => format!("allow{s} {reply}, which comes out a pawn ahead"),
        Failure::Other(reply) => format!("lose{s} to {reply}"),
        Failure::Worsens => format!("make{s} the position clearly worse"),
        Failure::OnlyDraws(reply) => format!("allow{s} {reply}, and it is a draw"),
        Failure::Draws(draw) => format!("turn{s} a win into a draw {}", drawn(*draw)),
    }
}

fn obstacle(obstacle: &Restraint) -> String {
    match *obstacle {
        Restraint::Pin { king, by } => format!("it is pinned to {} by {}", the(king), the(by)),
        Restraint::NoFreeSquare => "each square next to it holds a friend, or is attacked".to_owned(),
        Restraint::Check => "its king is in check, and it cannot help".to_owned(),
        Restraint::PieceAhead(piece, square) => {
            format!("it is blocked by {}, and has nothing to take", the_colored(piece, square))
        }
        Restraint::LastRank => "it stands on the last rank".to_owned(),
        Restraint::OwnPieces => "it is blocked by its own pieces, or by the edge of the board".to_owned(),
    }
}
