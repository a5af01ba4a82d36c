//! Why a move of a tactic works, as data for a sentence.

use super::theme::Theme;
use crate::analysis::NamedMove;
use crate::board::{Board, PieceKind, Square};

/// A piece where it stands at that point of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Unit {
    pub kind: PieceKind,
    pub square: Square,
}

impl Unit {
    pub fn on(board: &Board, square: Square) -> Option<Unit> {
        board.piece_at(square).map(|piece| Unit { kind: piece.kind, square })
    }
}

/// What a piece was guarding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Duty {
    Piece(Unit),
    /// Where the mate or the promotion comes.
    Square(Square),
}

/// An idea at its place in a line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Insight {
    pub idea: Idea,
    /// The move that has it.
    pub index: usize,
    /// The move that takes one of the pieces that it names.
    pub payoff: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Idea {
    SmotheredMate,
    BackRankMate,
    DoubleCheck,
    /// The mover uncovers `by`'s attack on `target`.
    Discovery {
        by: Unit,
        target: Unit,
    },
    Fork {
        targets: Vec<Unit>,
    },
    Skewer {
        front: Unit,
        behind: Unit,
    },
    Pins {
        front: Unit,
        behind: Unit,
    },
    AttacksPinned {
        front: Unit,
        behind: Unit,
    },
    Traps {
        prey: Unit,
    },
    RemovesGuard {
        duty: Duty,
    },
    Deflects {
        guard: Unit,
        duty: Duty,
    },
    Lures {
        prey: Unit,
        to: Square,
    },
    /// `guard` would take the mover, were it not pinned.
    PinnedGuard {
        guard: Unit,
        behind: Unit,
    },
    /// `blocker` would stop the mate, were it not pinned.
    PinnedBlocker {
        blocker: Unit,
    },
    /// It attacks two things, which are no fork because one is a pawn.
    DoubleAttack {
        targets: Vec<Unit>,
    },
    AttacksGuard {
        guard: Unit,
        duty: Duty,
    },
    /// Stopping the mate costs material. It may also attack the piece that then falls.
    ThreatensMate {
        mate: NamedMove,
        target: Option<Unit>,
    },
    /// Stopping this fork, by the piece that has moved, costs material.
    ThreatensFork {
        fork: NamedMove,
        targets: Vec<Unit>,
    },
    /// The line does not take the mover, because of this answer.
    Poisoned {
        capture: NamedMove,
        answer: NamedMove,
    },
    /// The check can be met only by putting a piece in its way.
    ForcesBlock,
    HeadsForPromotion {
        is_imminent: bool,
    },
    /// The first move takes this, which nothing defends.
    Undefended(PieceKind),
    Attacks {
        target: Unit,
    },
    PassedPawn,
    /// `by` guards the piece that mates.
    Backed {
        by: Unit,
    },
}

impl Idea {
    pub fn theme(&self) -> Option<Theme> {
        Some(match self {
            Idea::SmotheredMate => Theme::Smothered,
            Idea::BackRankMate => Theme::BackRank,
            Idea::DoubleCheck => Theme::DoubleCheck,
            Idea::Discovery { .. } => Theme::Discovery,
            Idea::Fork { .. } => Theme::Fork,
            Idea::Skewer { .. } => Theme::Skewer,
            Idea::Pins { .. } | Idea::AttacksPinned { .. } | Idea::PinnedGuard { .. } | Idea::PinnedBlocker { .. } => {
                Theme::Pin
            }
            Idea::Traps { .. } => Theme::Trapped,
            Idea::RemovesGuard { duty: Duty::Piece(_) } => Theme::Defender,
            Idea::Deflects { .. } => Theme::Deflection,
            Idea::Lures { .. } => Theme::Decoy,
            Idea::Undefended(victim) if *victim != PieceKind::Pawn => Theme::Hanging,
            _ => return None,
        })
    }
}
