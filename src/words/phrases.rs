//! The phrases that many sentences share: pieces, moves and material.

use crate::analysis::NamedMove;
use crate::board::{Board, Color, Piece, PieceKind, Square};
use crate::explain::haul::Haul;
use crate::tactics::DrawBy;
use crate::tactics::idea::Unit;
use crate::text::{in_words, joined, listed};

/// `the rook on e4`.
pub(super) fn the(unit: Unit) -> String {
    format!("the {} on {}", unit.kind, unit.square)
}

/// `the white rook on e4`.
pub(super) fn the_colored(piece: Piece, square: Square) -> String {
    format!("the {piece} on {square}")
}

/// `the bishop on b4 and the rook on e8`.
pub(super) fn all(units: &[Unit]) -> String {
    listed(units.iter().copied().map(the), "and")
}

/// The same phrases, for the pieces on squares of one board.
#[derive(Clone, Copy)]
pub(super) struct Names<'a>(pub &'a Board);

impl Names<'_> {
    pub fn one(self, square: Square) -> String {
        Unit::on(self.0, square).map_or_else(|| format!("the piece on {square}"), the)
    }

    pub fn with_color(self, square: Square) -> String {
        self.0.piece_at(square).map_or_else(|| self.one(square), |piece| the_colored(piece, square))
    }

    pub fn all(self, squares: &[Square]) -> String {
        listed(squares.iter().map(|&square| self.one(square)), "and")
    }
}

pub(super) fn sans(moves: &[NamedMove]) -> impl Iterator<Item = &str> {
    moves.iter().map(NamedMove::san)
}

/// `exd5 Rxd5`.
pub(crate) fn line(moves: &[NamedMove]) -> String {
    joined(sans(moves), " ")
}

/// `Qxf7# or Bxf7#`.
pub(super) fn either(moves: &[NamedMove]) -> String {
    listed(sans(moves), "or")
}

/// A line that also says what SAN does not show: `exd6 (en passant) cxd6`.
pub(crate) fn spelt_out(moves: &[NamedMove]) -> String {
    joined(moves.iter().map(|step| format!("{}{}", step.san(), manner(step))), " ")
}

pub(super) fn manner(step: &NamedMove) -> &'static str {
    if step.play.is_en_passant() { " (en passant)" } else { "" }
}

/// `draws by perpetual check`.
pub(super) fn draws(draw: DrawBy) -> String {
    format!("draws {}", drawn(draw))
}

/// `by perpetual check`.
pub(super) fn drawn(draw: DrawBy) -> &'static str {
    match draw {
        DrawBy::Stalemate => "by stalemate",
        DrawBy::Perpetual => "by perpetual check",
        DrawBy::Repetition => "by repetition",
        DrawBy::DeadDraw => "for lack of mating material",
        DrawBy::FiftyMoves => "by the fifty-move rule",
    }
}

/// `wins a rook for a knight`. `is_named` makes a single prize `the rook`.
pub(super) fn wins(haul: &Haul, is_named: bool) -> String {
    let won = match haul.won[..] {
        [kind] if is_named => Some(format!("the {kind}")),
        _ => pieces(&haul.won, ""),
    };
    let gains = [pieces(&haul.promoted, "new ").map(|new| format!("gets {new}")), won.map(|won| format!("wins {won}"))];
    listed(gains.into_iter().flatten(), "and") + &price(haul)
}

/// `loses a queen for a knight`.
pub(super) fn loses(haul: &Haul) -> String {
    let lost = pieces(&haul.lost, "").map(|lost| format!("loses {lost}"));
    let conceded = pieces(&haul.conceded, "new ").map(|new| format!("gives {} {new}", (!haul.side).player()));
    let losses = listed(lost.into_iter().chain(conceded), "and");
    match (pieces(&haul.promoted, "new "), pieces(&haul.won, "")) {
        (None, None) => losses,
        (new, won) => format!("{losses} for {}", listed(new.into_iter().chain(won), "and")),
    }
}

/// ` for a knight`: what the other side gets, if anything.
pub(super) fn price(haul: &Haul) -> String {
    let lost = pieces(&haul.lost, "").map(|lost| format!(" for {lost}"));
    let conceded = pieces(&haul.conceded, "new ").map(|new| format!(", though {} gets {new}", (!haul.side).player()));
    lost.into_iter().chain(conceded).collect()
}

/// `a rook and two pawns`, `two new queens`.
fn pieces(kinds: &[PieceKind], adjective: &str) -> Option<String> {
    let group = |group: &[PieceKind]| match group {
        [kind] => format!("a {adjective}{kind}"),
        _ => format!("{} {adjective}{}s", in_words(group.len()), group[0]),
    };
    (!kinds.is_empty()).then(|| listed(kinds.chunk_by(|one, other| one == other).map(group), "and"))
}

/// `12...Nf6 13.e5 Nd5`.
pub(crate) fn numbered_line(start: &crate::rules::Position, line: &[NamedMove]) -> String {
    let (mut position, mut words) = (start.clone(), Vec::new());
    for step in line {
        let is_numbered = words.is_empty() || position.turn() == Color::White;
        position.advance(Some(step.play));
        words.push(position.last_numbered().filter(|_| is_numbered).map_or(step.san().into(), |it| it.to_string()));
    }
    words.join(" ")
}
