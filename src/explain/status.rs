//! Who moves, and who is in check from what.

use crate::analysis::Study;
#[cfg(feature = "cli")]
use crate::board::Square;
use crate::board::{Board, Color, checking_pieces};
use crate::rules::Status;
use crate::tactics::idea::Unit;

#[derive(Clone)]
pub(crate) struct Headline {
    pub mover: Color,
    /// The pieces that check the mover's king.
    pub checkers: Vec<Unit>,
    pub state: State,
}

#[derive(Clone)]
pub(crate) enum State {
    NoKings,
    OnlyKingIsSafe(Color),
    BothKingsAreSafe,
    Check,
    Checkmate,
    Stalemate,
    /// These pieces check the king of the side that is not to move.
    Illegal(Vec<Unit>),
}

pub(crate) fn headline(study: &Study) -> Headline {
    let (board, mover) = (study.position().board(), study.position().turn());
    let state = match study.status() {
        Status::Safe => match Color::BOTH.map(|color| board.king(color).is_some()) {
            [false, false] => State::NoKings,
            [true, false] => State::OnlyKingIsSafe(Color::White),
            [false, true] => State::OnlyKingIsSafe(Color::Black),
            [true, true] => State::BothKingsAreSafe,
        },
        Status::Check => State::Check,
        Status::Checkmate => State::Checkmate,
        Status::Stalemate => State::Stalemate,
        Status::Illegal => State::Illegal(checkers(board, !mover)),
    };
    Headline { mover, checkers: checkers(board, mover), state }
}

#[cfg(feature = "cli")]
pub(crate) struct NewCheck {
    pub checkers: Vec<Unit>,
    /// The king that they attack.
    pub king: (Color, Square),
}

/// The checks that the pieces just added on these squares give or stand in.
#[cfg(feature = "cli")]
pub(crate) fn new_checks(board: &Board, added: &[Square]) -> Vec<NewCheck> {
    let mut checks = Vec::new();
    for (color, king) in Color::BOTH.into_iter().filter_map(|color| Some((color, board.king(color)?))) {
        let mut checkers = checkers(board, color);
        checkers.retain(|checker| added.contains(&checker.square) || added.contains(&king));
        if !checkers.is_empty() {
            checks.push(NewCheck { checkers, king: (color, king) });
        }
    }
    checks
}

fn checkers(board: &Board, color: Color) -> Vec<Unit> {
    checking_pieces(board, color).iter().filter_map(|&(square, _)| Unit::on(board, square)).collect()
}
