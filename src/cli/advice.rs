//! What the command line adds to an error: the flag or the command that helps.

use crate::board::PieceKind;
use crate::text::{Error, ErrorKind, Misplaced};

pub(super) const FULL_REPORT: &str = "--full prints everything";

pub(super) fn advised(error: Error) -> Error {
    let advice = match (error.kind(), error.misplaced()) {
        (_, Some(Misplaced::FileName)) => "To read a file, use 'enprise scan FILE'.",
        (_, Some(Misplaced::Game)) => "To read a PGN game, use 'enprise scan'.",
        (_, Some(Misplaced::GridOfOneSquare)) => "A grid of one square needs --size 1x1.",
        (_, Some(Misplaced::Setting)) => "That is a flag: see 'enprise --help'.",
        (ErrorKind::SizeNeeded(size), _) => return error.advising(&format!("with --size {size}")),
        (ErrorKind::TooMany(piece), _) if piece.kind != PieceKind::King => "--no-limits lifts this limit.",
        _ => return error,
    };
    error.with_hint(advice.to_owned())
}
