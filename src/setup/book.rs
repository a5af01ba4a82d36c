//! Pieces as a book lists them, after a colour word: `white: Kg1, Qd1, pawns f2 g2`, `black Kg8 Ra8 f7`.

use super::vocabulary::{self, Request};
use crate::board::{Color, PieceKind, Size, Square};
use crate::notation::symbols;
use crate::text::Result;

/// What the next bare square is.
#[derive(Clone, Copy)]
enum Listing {
    Pawns,
    /// After `rook`.
    One(PieceKind),
    /// After `rooks`, and whether a square has come since.
    Many(PieceKind, bool),
}

/// `None` if the line is not of this form.
pub(crate) fn read(line: &str, size: Size) -> Option<Result<Vec<Request<'_>>>> {
    let words = vocabulary::words(line).flat_map(|word| word.split([':', ';'])).map(|word| word.trim_end_matches('.'));
    let (mut color, mut listing, mut pieces) = (None, Listing::Pawns, Vec::new());
    for word in words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("and")) {
        if Square::named(word).is_some() {
            let kind;
            (kind, listing) = match listing {
                Listing::Pawns => (color.and(Some(PieceKind::Pawn))?, listing),
                Listing::One(kind) => (kind, Listing::Pawns),
                Listing::Many(kind, _) => (kind, Listing::Many(kind, true)),
            };
            pieces.push((color, kind, word));
            continue;
        }
        if listing.lacks_square() {
            return None;
        }
        listing = Listing::Pawns;
        if let Some(named) = Color::named(word) {
            color = Some(named);
        } else if let Some(kind) = PieceKind::named(word) {
            listing = Listing::One(kind);
        } else if let Some(kind) = word.strip_suffix(['s', 'S']).and_then(PieceKind::named) {
            listing = Listing::Many(color.and(Some(kind))?, false);
        } else {
            let letter = word.chars().next().filter(|_| color.is_some())?;
            let square = Some(&word[letter.len_utf8()..]).filter(|square| Square::named(square).is_some())?;
            pieces.push((color, symbols::piece_of_symbol(letter)?.kind, square));
        }
    }
    let request = |(color, kind, word)| {
        Ok(Request { color, kind, square: vocabulary::square(word, size).map_err(|it| it.inside(word, line))?, word })
    };
    (color.is_some() && !pieces.is_empty() && !listing.lacks_square())
        .then(|| pieces.into_iter().map(request).collect())
}

impl Listing {
    fn lacks_square(self) -> bool {
        matches!(self, Listing::One(_) | Listing::Many(_, false))
    }
}
