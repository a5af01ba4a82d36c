//! What a position holds: ways out of check, exchanges, motifs. Returns data and prints nothing.

mod captures;
mod checks;
mod dropped;
mod exchange;
mod lone_piece;
mod motifs;
mod named_move;
mod study;
mod tag;
mod why;

use serde::Serialize;

pub use captures::{Capture, Forbidden, Hanging};
pub(crate) use checks::mates;
pub use checks::{Barred, Check, Escapes};
pub use dropped::Dropped;
pub(crate) use exchange::gain_of;
pub use lone_piece::Target;
pub use motifs::Motif;
pub use named_move::NamedMove;
pub(crate) use named_move::{Sans, balance};
pub(crate) use study::Study;
pub use tag::Tag;
pub use why::{Bearer, Pinned, Standing, Why};

use crate::board::{Color, Square};
use crate::rules::{Position, Problem, Status};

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

/// Analyses a position.
///
/// ```
/// use enprise::{Motif, Position, analyse};
///
/// // The knight on c6 defends e5, but it is pinned.
/// let position: Position = "4k3/8/2n5/1B2p3/3P4/5N2/8/4K3 w".parse()?;
/// let analysis = analyse(&position);
///
/// let capture = analysis.captures.iter().find(|capture| capture.play.san() == "Nxe5").unwrap();
/// assert_eq!(capture.gain, 1);
/// assert_eq!(analysis.forbidden[0].by[0].to_string(), "b5");
/// assert!(matches!(analysis.motifs[..], [Motif::Pin { absolute: true, .. }]));
/// # Ok::<(), enprise::Error>(())
/// ```
pub fn analyse(position: &Position) -> Analysis {
    Study::new(position).analysis()
}

/// Everything that bears on one square. `None` if the board has no such square.
pub fn why(position: &Position, square: Square) -> Option<Why> {
    Why::of(&Study::new(position), square)
}

/// What the move that led to the position gave away, if another move would have kept it.
pub fn dropped(position: &Position) -> Option<Dropped> {
    Study::new(position).dropped().cloned()
}

/// The words that the position matches.
pub fn tags(position: &Position) -> Vec<Tag> {
    Study::new(position).tags()
}
