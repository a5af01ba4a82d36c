//! A reviewed game as PGN, with each mistake as an annotation.

use crate::coach::mistake::Cause;
use crate::coach::{GameReview, Mistake};
use crate::notation::pgn::annotate::{self, Annotation};
use crate::notation::{Given, Letters};
use crate::words::phrases::numbered_line;

/// `pgn` is the text of the game that was reviewed.
pub(crate) fn game(review: &GameReview, pgn: &str, given: Given, letters: Letters) -> String {
    let annotations: Vec<_> = review.mistakes().iter().map(annotation).collect();
    annotate::annotated(pgn, given, letters, &annotations)
}

fn annotation(mistake: &Mistake) -> Annotation {
    let better = match &mistake.cause {
        _ if mistake.has_missed_line() => &mistake.line,
        Cause::Deep { better_line, .. } if !better_line.is_empty() => better_line,
        _ => mistake.better.as_slice(),
    };
    let variation = mistake.position.before().map(|before| numbered_line(&before, better)).unwrap_or_default();
    Annotation { ply: mistake.position.ply(), sign: mistake.sign(), comment: mistake.text(), variation }
}
