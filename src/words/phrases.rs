//! The noun phrases and table rows that the report and `why` share.

use crate::analysis::{Forbidden, NamedMove};
use crate::board::{Board, Color, PieceKind, Square};
use crate::tactics::spoils::Spoils;
use crate::text::{in_words, listed};

/// Names the pieces of one board.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a>(pub &'a Board);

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

pub(crate) fn a_piece(kind: PieceKind) -> String {
    format!("a {kind}")
}

/// `a rook and two pawns`. Like kinds stand together.
fn pieces(kinds: &[PieceKind]) -> String {
    let group = |group: &[PieceKind]| match group {
        [kind] => a_piece(*kind),
        _ => format!("{} {}s", in_words(group.len()), group[0]),
    };
    listed(kinds.chunk_by(|one, other| one == other).map(group), "and")
}

/// `wins a rook for a knight`, said of the side that starts the line. `is_named` makes a single prize `the rook`.
pub(crate) fn spoils_won(spoils: &Spoils, is_named: bool, side: Color) -> String {
    let mut gains = Vec::new();
    gains.extend((!spoils.made[0].is_empty()).then(|| format!("gets {}", new_pieces(&spoils.made[0]))));
    gains.extend(match kinds(&spoils.taken[0])[..] {
        [] => None,
        [kind] if is_named => Some(format!("wins the {kind}")),
        ref won => Some(format!("wins {}", pieces(won))),
    });
    listed(gains, "and") + &price(spoils, side)
}

/// `loses a queen for a knight`, said of the side that starts the line.
pub(crate) fn spoils_lost(spoils: &Spoils, side: Color) -> String {
    let (won, lost, [own, others]) = (kinds(&spoils.taken[0]), kinds(&spoils.taken[1]), &spoils.made);
    let mut losses = Vec::new();
    losses.extend((!lost.is_empty()).then(|| format!("loses {}", pieces(&lost))));
    losses.extend((!others.is_empty()).then(|| format!("gives {} {}", (!side).player(), new_pieces(others))));
    let gains = [(!own.is_empty()).then(|| new_pieces(own)), (!won.is_empty()).then(|| pieces(&won))];
    match listed(gains.into_iter().flatten(), "and") {
        gains if gains.is_empty() => listed(losses, "and"),
        gains => format!("{} for {gains}", listed(losses, "and")),
    }
}

/// ` for a knight`: what the other side gets, if anything.
pub(crate) fn price(spoils: &Spoils, side: Color) -> String {
    let mut text = String::new();
    if !spoils.taken[1].is_empty() {
        text += &format!(" for {}", pieces(&kinds(&spoils.taken[1])));
    }
    if !spoils.made[1].is_empty() {
        text += &format!(", though {} gets {}", (!side).player(), new_pieces(&spoils.made[1]));
    }
    text
}

fn kinds(taken: &[(usize, PieceKind)]) -> Vec<PieceKind> {
    taken.iter().map(|&(_, kind)| kind).collect()
}

/// `a new queen`, `two new queens`.
fn new_pieces(kinds: &[PieceKind]) -> String {
    pieces(kinds).replacen(' ', " new ", 1)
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
