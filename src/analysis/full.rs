//! The full analysis of a position, as the library returns it.

use serde::Serialize;

use super::{Capture, Check, Escapes, Forbidden, Hanging, Motif, NamedMove, Target};
use crate::board::{Color, Square};
use crate::rules::{Problem, Status};

/// All that enprise says about a position. It serialises with the keys of `--format json`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The side to move.
    pub turn: Color,
    /// How the kings stand.
    pub status: Status,
    /// The squares of all pieces that attack a king.
    pub checkers: Vec<Square>,
    /// If White has exactly one piece, the black pieces that it attacks.
    pub can_capture: Option<Vec<Target>>,
    /// In check or checkmate, the ways out and the king steps that fail.
    pub escapes: Option<Escapes>,
    /// The mover's legal moves that give check; none in an illegal position.
    pub checks: Vec<Check>,
    /// In a safe position, the mates in one that the other side would have, were it to move.
    pub threats: Vec<NamedMove>,
    /// Legal captures: both sides', as if each were to move, but only the mover's while it is in check.
    pub captures: Vec<Capture>,
    /// The captures of those sides that would leave their king attacked.
    pub forbidden: Vec<Forbidden>,
    /// The victims of the captures that gain material, the greatest loss first.
    pub hanging: Vec<Hanging>,
    /// Both sides' forks, pins, skewers and discoveries.
    pub motifs: Vec<Motif>,
    /// Why no game could reach the position.
    pub problems: Vec<Problem>,
}
