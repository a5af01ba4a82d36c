//! The checks that the mover can give, and its ways out of one.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::NamedMove;
use crate::board::{PieceKind, Square, SquareSet};
use crate::rules::{Core, MoveList};

/// A legal move that gives check.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Check {
    /// The move.
    pub play: NamedMove,
    /// Whether it is checkmate.
    pub mate: bool,
}

impl Serialize for Check {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Check", 5)?;
        self.play.add_to(&mut fields)?;
        fields.serialize_field("mate", &self.mate)?;
        fields.end()
    }
}

/// The legal moves of a side in check, grouped. In checkmate only `barred` holds anything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Barred {
    /// The square.
    pub square: Square,
    /// The pieces that would attack the king there.
    pub by: Vec<Square>,
}

/// Empty in an illegal position.
pub(super) fn checks<S: SquareSet>(position: &Core<S>) -> Vec<Check> {
    let mut moves = MoveList::default();
    if !position.is_illegal() {
        position.add_checks(&mut moves);
    }
    moves.sort_for_listing();
    let named = moves.iter().map(|&play| NamedMove::new(position, play));
    named.map(|play| Check { play, mate: play.is_mate() }).collect()
}

pub(crate) fn mates<S: SquareSet>(position: &Core<S>) -> Vec<NamedMove> {
    let mut moves = MoveList::default();
    position.add_checks(&mut moves);
    let mates = moves.iter().filter(|&&play| !position.after(play).has_legal_move());
    let mut mates: Vec<_> = mates.map(|&play| NamedMove::new(position, play)).collect();
    mates.sort_by_key(|mate| mate.play.listing_order());
    mates
}

pub(super) fn escapes<S: SquareSet>(position: &Core<S>) -> Escapes {
    let (mut escapes, mut moves) = (Escapes::default(), position.legal_moves());
    moves.sort_for_listing();
    for &play in &moves {
        let group = match play.piece() {
            _ if position.checkers().has(play.victim_square()) => &mut escapes.capture,
            PieceKind::King => &mut escapes.flee,
            _ => &mut escapes.block,
        };
        group.push(NamedMove::new(position, play));
    }
    escapes.flee.sort_by_key(NamedMove::to);

    let Some(king) = position.king() else { return escapes };
    for step in
        position.king_targets(king).sorted().into_iter().filter_map(|to| position.candidate(PieceKind::King, king, to))
    {
        let by = position.forbidders(step).sorted();
        if !by.is_empty() {
            escapes.barred.push(Barred { square: step.to(), by });
        }
    }
    escapes
}
