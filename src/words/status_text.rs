//! Who moves, who is in check and how that can be met, and why no game could reach the position.

use super::phrases::{Names, moves};
use crate::analysis::{Escapes, Study};
use crate::board::{Color, Square, checking_pieces};
use crate::rules::{Problem, ProblemKind, Status};
use crate::text::{capitalised, joined, listed};

/// Who moves, and who is in check from what.
pub(crate) fn headline(study: &Study) -> String {
    let (board, mover) = (study.position().board(), study.position().turn());
    let checkers_of = |color| {
        let squares: Vec<Square> = checking_pieces(board, color).iter().map(|&(square, _)| square).collect();
        (squares.len(), Names(board).all(&squares))
    };
    let (count, checkers) = checkers_of(mover);
    let check = format!(", in {}check from {checkers}", if count == 2 { "double " } else { "" });
    let rest = match study.status() {
        Status::Safe => match Color::BOTH.map(|color| board.king(color).is_some()) {
            [false, false] => ". No check: there is no king on the board".to_owned(),
            [true, true] => ". Neither king is in check".to_owned(),
            [is_white, _] => {
                format!(". The {} king is not in check", if is_white { Color::White } else { Color::Black })
            }
        },
        Status::Check => check,
        Status::Checkmate => format!("{check}, with no way out: checkmate"),
        Status::Stalemate => ", not in check and with no legal move: stalemate".to_owned(),
        Status::Illegal => format!(
            "{}, but the {} king is in check from {}: the position is illegal",
            if count > 0 { &check } else { "" },
            !mover,
            checkers_of(!mover).1
        ),
    };
    format!("{} to move{rest}.", mover.player())
}

/// The checks that pieces on these squares give or stand in.
#[cfg(feature = "cli")]
pub(crate) fn new_checks(board: &crate::board::Board, squares: &[Square]) -> Vec<String> {
    let mut lines = Vec::new();
    for (color, king) in Color::BOTH.into_iter().filter_map(|color| Some((color, board.king(color)?))) {
        let mut checkers: Vec<Square> = checking_pieces(board, color).iter().map(|&(square, _)| square).collect();
        checkers.retain(|checker| squares.contains(checker) || squares.contains(&king));
        if !checkers.is_empty() {
            let (names, verb) = (Names(board), if checkers.len() == 1 { "gives" } else { "give" });
            lines.push(format!("{} {verb} check to {}.", capitalised(&names.all(&checkers)), names.with_color(king)));
        }
    }
    lines
}

/// What follows the headline.
pub(crate) fn details(study: &Study) -> Vec<String> {
    let names = Names(study.position().board());
    let mut lines = study.escapes().map(|escapes| ways_out(&escapes, names)).unwrap_or_default();
    if study.could_be_stalemate() {
        lines.push(format!("With {} to move, it would be stalemate.", (!study.position().turn()).player()));
    }
    lines
}

fn ways_out(escapes: &Escapes, names: Names) -> Vec<String> {
    let mut lines = Vec::new();
    for (name, group) in [("Capture", &escapes.capture), ("Block", &escapes.block), ("Flee", &escapes.flee)] {
        if !group.is_empty() {
            lines.push(format!("  {name}: {}", joined(moves(group), ", ")));
        }
    }
    // Squares that the same pieces cover are told together.
    let mut barred: Vec<(Vec<Square>, &[Square])> = Vec::new();
    for step in &escapes.barred {
        match barred.iter_mut().find(|(_, by)| *by == step.by) {
            Some((squares, _)) => squares.push(step.square),
            None => barred.push((vec![step.square], &step.by)),
        }
    }
    let mut clauses = Vec::new();
    for (squares, by) in barred {
        let (verb, king) =
            (if by.len() == 1 { "keeps" } else { "keep" }, if clauses.is_empty() { "the king" } else { "it" });
        clauses.push(format!("{} {verb} {king} off {}", names.all(by), listed(squares, "and")));
    }
    lines.extend((!clauses.is_empty()).then(|| format!("  {}.", capitalised(&clauses.join("; ")))));
    lines
}

pub(crate) fn problem(problem: &Problem, names: Names) -> Option<String> {
    let (squares, is_one) = (listed(&problem.squares, "and"), problem.squares.len() == 1);
    let text = match problem.kind {
        // The headline tells the second, and many boards are meant to have the first.
        ProblemKind::MissingKing | ProblemKind::OppositeCheck => return None,
        ProblemKind::ImpossibleCheck => "no legal move can have given this check".to_owned(),
        ProblemKind::BackRankPawn if is_one => format!("the pawn on {squares} stands on a back rank"),
        ProblemKind::BackRankPawn => format!("the pawns on {squares} stand on a back rank"),
        ProblemKind::ExcessMaterial => {
            let side = names.0.piece_at(*problem.squares.first()?)?.color.player();
            format!("{side} has more material than eight pawns and their promotions allow")
        }
        ProblemKind::BadCastling => {
            format!("castling with a rook on {} is not possible, so it is ignored", listed(&problem.squares, "or"))
        }
        ProblemKind::BadEnPassant => format!("no pawn has just passed {squares}, so en passant is ignored"),
    };
    Some(format!("Problem: {text}."))
}
