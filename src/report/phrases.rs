//! The noun phrases and table rows that the report and `why` share.

use crate::analysis::{Capture, Forbidden, NamedMove, balance};
use crate::board::{Board, PieceKind, Square};
use crate::notation::words::{joined, listed};

/// Names the pieces of one board.
#[derive(Clone, Copy)]
pub(super) struct Names<'a>(pub &'a Board);

impl Names<'_> {
    pub fn kind(self, square: Square) -> &'static str {
        self.0.piece_at(square).map_or("piece", |piece| piece.kind.name())
    }

    /// `the rook on e4`.
    pub fn one(self, square: Square) -> String {
        format!("the {} on {square}", self.kind(square))
    }

    /// `the white rook on e4`.
    pub fn with_color(self, square: Square) -> String {
        self.0.piece_at(square).map_or_else(|| self.one(square), |piece| format!("the {piece} on {square}"))
    }

    /// `the bishop on b4 and the rook on e8`.
    pub fn all(self, squares: &[Square]) -> String {
        listed(squares.iter().map(|&square| self.one(square)), "and")
    }

    pub fn forbidden(self, capture: &Forbidden) -> String {
        let (piece, victim, by) =
            (self.with_color(capture.from), self.one(capture.victim_square), self.all(&capture.by));
        let reason = match capture.piece {
            PieceKind::King => format!("it is defended by {by}"),
            _ => format!("its king would be in check from {by}"),
        };
        let manner = if capture.victim_square == capture.to { "" } else { " en passant" };
        format!("Not allowed: {piece} cannot take {victim}{manner}, as {reason}.")
    }
}

pub(crate) fn moves<'a>(moves: impl IntoIterator<Item = &'a NamedMove>) -> impl Iterator<Item = &'a str> {
    moves.into_iter().map(NamedMove::san)
}

/// `3`, or `about 3` where the shortcut answered.
fn amount(capture: &Capture) -> String {
    format!("{}{}", if capture.exact { "" } else { "about " }, capture.gain.abs())
}

/// `wins 2`, `even`, `loses 8`.
pub(crate) fn result(capture: &Capture) -> String {
    match capture.gain {
        _ if capture.play.is_mate() => "checkmates".to_owned(),
        1.. => format!("wins {}", amount(capture)),
        0 => if capture.exact { "even" } else { "about even" }.to_owned(),
        _ => format!("loses {}", amount(capture)),
    }
}

/// Where an exchange stands after some of its captures, from the side of the one who began it.
pub(crate) fn exchange_step(capture: &Capture, played: usize) -> String {
    let balance = balance(&capture.line[..played.min(capture.line.len())]);
    let side = capture.side.player();
    let standing = match balance {
        1.. => format!("{side} is up {balance}"),
        0 => "material is even".to_owned(),
        _ => format!("{side} is down {}", -balance),
    };
    match joined(moves(capture.line.iter().take(played)), " ") {
        _ if played == 0 => format!("Before {}.", capture.play.san()),
        line if played < capture.line.len() => format!("After {line}, {standing}."),
        line => format!("After {line}, {standing}, and the exchange is over."),
    }
}

/// One aligned row for each capture: side, move, result and line.
pub(super) fn exchange_rows(captures: &[&Capture]) -> Vec<String> {
    let move_width = captures.iter().map(|capture| capture.play.san().len()).max().unwrap_or(0);
    let result_width = captures.iter().map(|capture| result(capture).len()).max().unwrap_or(0);
    let row = |capture: &&Capture| {
        let line = if capture.line.len() > 1 { joined(moves(&capture.line), " ") } else { String::new() };
        let manner = if capture.play.play.is_en_passant() { " (en passant)" } else { "" };
        let line = format!("{line}{manner}").trim_start().to_owned();
        let (side, san, result) = (capture.side.player(), capture.play.san(), result(capture));
        format!("  {side}  {san:move_width$}  {result:result_width$}   {line}").trim_end().to_owned()
    };
    captures.iter().map(row).collect()
}
