//! The options of a review of files.

use std::path::PathBuf;

use crate::scan::Scan;

/// Reviews the games of files, with the work of [`Search::review`](crate::Search::review) spread over threads.
///
/// ```
/// use enprise::scan::{Event, Input, Review};
///
/// let input = Input::reader("game", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0".as_bytes());
/// let events: Vec<Event> = Review::default().objects(vec![input])?.collect();
/// assert!(matches!(&events[..], [Event::Object(json)] if json.contains(r#""move":"Nf6""#)));
/// # Ok::<(), enprise::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Review {
    /// Of this, `input`, `size`, `player`, `players`, `letters`, `themes`, `weaknesses`, `rating`, `search`, `limit`,
    /// `shard` and `threads` apply. So does `turn`, to [`Review::exercises`].
    pub scan: Scan,
    /// Whether to ignore the games' `[%eval]` comments.
    pub no_evals: bool,
    /// A UCI program whose evaluations are used in place of those comments.
    pub engine: Option<PathBuf>,
}
