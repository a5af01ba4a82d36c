//! The checks that the mover can give, and its ways out of one.

use serde::Serialize;

use super::NamedMove;
use crate::board::Square;
use crate::rules::Position;

/// A legal move that gives check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Check {
    /// The move.
    #[serde(flatten)]
    pub play: NamedMove,
    /// Whether it is checkmate.
    pub mate: bool,
}

/// The legal moves of a side in check, grouped. In checkmate only `barred` holds anything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Escapes {
    /// The moves that take a checker, with the king too.
    pub capture: Vec<NamedMove>,
    /// The moves that put a piece in the way.
    pub block: Vec<NamedMove>,
    /// The other king moves.
    pub flee: Vec<NamedMove>,
    /// The king steps that stay in check.
    pub barred: Vec<Barred>,
}

/// A square next to the king where it would still be in check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Barred {
    /// The square.
    pub square: Square,
    /// The pieces that would attack the king there.
    pub by: Vec<Square>,
}

pub(super) fn checks(position: &Position) -> Vec<Check> {
    let mut checks = Vec::new();
    position.each_checking_move(|play| {
        let play = NamedMove::signed(position, play);
        checks.push(Check { play, mate: play.is_mate() });
    });
    checks
}

pub(super) fn mates(position: &Position) -> Vec<NamedMove> {
    let mut mates = Vec::new();
    position.each_checking_move(|play| {
        if !position.after(play).has_legal_move() {
            mates.push(NamedMove::signed(position, play));
        }
    });
    mates
}

pub(super) fn escapes(position: &Position, checkers: &[Square]) -> Escapes {
    let king = position.board().king(position.turn());
    let mut escapes = Escapes::default();
    position.each_candidate(|play| {
        let is_king_step = Some(play.from) == king;
        if position.is_legal(play) {
            let group = if checkers.contains(&play.victim_square()) {
                &mut escapes.capture
            } else if is_king_step {
                &mut escapes.flee
            } else {
                &mut escapes.block
            };
            group.push(NamedMove::signed(position, play));
        } else if is_king_step {
            escapes.barred.push(Barred { square: play.to, by: position.forbidders(play) });
        }
    });
    escapes.flee.sort_by_key(NamedMove::to);
    escapes.barred.sort_by_key(|barred| barred.square);
    escapes
}
