//! What a position holds: ways out of check, exchanges, motifs. Returns data and prints nothing.

mod captures;
mod checks;
mod dropped;
mod exchange;
mod full;
mod lone_piece;
mod motifs;
mod named_move;
mod study;
mod tag;
mod why;

pub use captures::{Capture, Forbidden, Hanging};
pub(crate) use checks::mates;
pub use checks::{Barred, Check, Escapes};
pub use dropped::Dropped;
pub(crate) use exchange::gain_of;
pub use full::Analysis;
pub use lone_piece::Target;
pub use motifs::Motif;
pub use named_move::NamedMove;
pub(crate) use named_move::{Sans, balance, balance_of};
pub(crate) use study::Study;
pub use tag::Tag;
pub use why::{Bearer, Pinned, Standing, Why};

use crate::board::Square;
use crate::rules::Position;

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
