//! How the game has ended, who moves, who is in check, and why no game could reach the position.

use super::phrases::{Names, all};
use crate::explain::fact::Barrier;
use crate::explain::status::{Headline, State};
use crate::rules::{Draw, Outcome, Problem, ProblemKind};
use crate::text::{capitalised, listed};

pub(crate) fn outcome(outcome: Outcome) -> String {
    const IDLE: &str = "without a capture or a pawn move";
    match outcome {
        Outcome::Checkmate { winner } => format!("{} wins by checkmate.", winner.player()),
        Outcome::Stalemate => "It is a draw by stalemate.".to_owned(),
        Outcome::DeadPosition => "It is a draw: neither side has enough material to mate.".to_owned(),
        Outcome::FivefoldRepetition => "It is a draw by repetition: this position has stood five times.".to_owned(),
        Outcome::SeventyFiveMoves => format!("It is a draw: 75 moves have passed {IDLE}."),
        Outcome::ThreefoldRepetition => {
            "A draw can be claimed by repetition: this position has stood three times.".to_owned()
        }
        Outcome::FiftyMoves => format!("A draw can be claimed: fifty moves have passed {IDLE}."),
        Outcome::Claimed(Draw::Repetition) => {
            "It is a draw by repetition: this position has stood three times.".to_owned()
        }
        Outcome::Claimed(_) => format!("It is a draw: fifty moves have passed {IDLE}."),
        Outcome::Resignation { winner } => format!("{} wins: {} has resigned.", winner.player(), (!winner).player()),
        Outcome::Recorded { winner: Some(winner) } => format!("{} won the game.", winner.player()),
        Outcome::Recorded { winner: None } => "The game was drawn.".to_owned(),
    }
}

pub(crate) fn headline(Headline { mover, checkers, state }: &Headline) -> String {
    let check = match checkers.len() {
        0 => String::new(),
        2 => format!(", in double check from {}", all(checkers)),
        _ => format!(", in check from {}", all(checkers)),
    };
    let rest = match state {
        State::NoKings => ". No check: there is no king on the board".to_owned(),
        State::OnlyKingIsSafe(color) => format!(". The {color} king is not in check"),
        State::BothKingsAreSafe => ". Neither king is in check".to_owned(),
        State::Check => String::new(),
        State::Checkmate => ", with no way out: checkmate".to_owned(),
        State::Stalemate => ", not in check and with no legal move: stalemate".to_owned(),
        State::Illegal(by) => {
            format!(", but the {} king is in check from {}: the position is illegal", !*mover, all(by))
        }
    };
    format!("{} to move{check}{rest}.", mover.player())
}

#[cfg(feature = "cli")]
pub(crate) fn new_check(check: &crate::explain::status::NewCheck) -> String {
    let ((color, square), verb) = (check.king, if check.checkers.len() == 1 { "gives" } else { "give" });
    format!("{} {verb} check to the {color} king on {square}.", capitalised(&all(&check.checkers)))
}

pub(super) fn barriers(barriers: &[Barrier], names: Names) -> String {
    let mut clauses = Vec::new();
    for Barrier { by, squares } in barriers {
        let verb = if by.len() == 1 { "keeps" } else { "keep" };
        let king = if clauses.is_empty() { "the king" } else { "it" };
        clauses.push(format!("{} {verb} {king} off {}", names.all(by), listed(squares, "and")));
    }
    format!("{}.", capitalised(&clauses.join("; ")))
}

pub(super) fn problem(problem: &Problem, names: Names) -> String {
    let (squares, is_one) = (listed(&problem.squares, "and"), problem.squares.len() == 1);
    let text = match problem.kind {
        ProblemKind::MissingKing => "a king is missing".to_owned(),
        ProblemKind::OppositeCheck => "the side that is not to move is in check".to_owned(),
        ProblemKind::ImpossibleCheck => "no legal move can have given this check".to_owned(),
        ProblemKind::BackRankPawn if is_one => format!("the pawn on {squares} stands on a back rank"),
        ProblemKind::BackRankPawn => format!("the pawns on {squares} stand on a back rank"),
        ProblemKind::ExcessMaterial => {
            let piece = problem.squares.first().and_then(|&square| names.0.piece_at(square));
            let side = piece.map_or("one side", |piece| piece.color.player());
            format!("{side} has more material than eight pawns and their promotions allow")
        }
        ProblemKind::BadCastling => {
            format!("castling with a rook on {} is not possible, so it is ignored", listed(&problem.squares, "or"))
        }
        ProblemKind::BadEnPassant => format!("no pawn has just passed {squares}, so en passant is ignored"),
    };
    format!("Problem: {text}.")
}
