//! What a row of CSV and a line of JSON share: a position and perhaps moves, in values with known names.

use std::borrow::Cow;

use crate::text::{Error, ErrorKind, Result, quoted};

pub(crate) const FEN: &[&str] = &["fen"];
pub(crate) const ID: &[&str] = &["id", "puzzleid"];
pub(crate) const PUZZLE_ID: &[&str] = &["puzzleid"];
pub(crate) const MOVES: &[&str] = &["moves"];
/// The fields that follow a FEN's placement.
pub(crate) const FEN_FIELDS: [&[&str]; 5] = [
    &["turn", "sidetomove", "tomove", "stm", "activecolor", "activecolour", "active", "side", "color", "colour"],
    &["castling", "castlingrights"],
    &["enpassant", "ep", "epsquare"],
    &["halfmove", "halfmoves", "halfmoveclock"],
    &["fullmove", "fullmoves", "fullmovenumber"],
];

/// Case, spaces and underscores in a name do not count.
pub(crate) fn is_named(written: &[u8], name: &str) -> bool {
    written.iter().filter(|byte| !b" _-#".contains(byte)).map(u8::to_ascii_lowercase).eq(name.bytes())
}

/// Whether a FEN is its placement alone.
pub(crate) fn is_bare(fen: &[u8]) -> bool {
    !fen.contains(&b' ') && !fen.contains(&b'_') && fen.contains(&b'/')
}

pub(crate) fn turn_letter(turn: &[u8]) -> Option<&'static [u8]> {
    let names: [&[u8]; 2] = [b"white", b"black"];
    names
        .into_iter()
        .find(|name| turn.eq_ignore_ascii_case(name) || turn.eq_ignore_ascii_case(&name[..1]))
        .map(|name| &name[..1])
}

/// A bare placement with the fields that stand beside it. Any other FEN says all there is to say.
pub(crate) fn whole_fen<'a>(fen: &'a [u8], fields: [Option<&[u8]>; 5]) -> Result<Cow<'a, [u8]>> {
    let [Some(turn), others @ ..] = fields.map(|field| field.filter(|field| !field.is_empty())) else {
        return Ok(fen.into());
    };
    if !is_bare(fen) {
        return Ok(fen.into());
    }
    let refusal = || Error::new(ErrorKind::Fen, format!("The side to move is {}, not white or black.", quoted(turn)));
    let parts = [fen, turn_letter(turn).ok_or_else(refusal)?].into_iter().chain(others.map(|it| it.unwrap_or(b"-")));
    Ok(parts.collect::<Vec<_>>().join(&b' ').into())
}

/// Moves as PGN. They may be written as a list of a programming language or a database: `{e2e4,e7e5}`.
pub(crate) fn as_movetext(moves: &[u8]) -> Vec<u8> {
    let list = match moves {
        [b'{' | b'[' | b'(', inner @ .., b'}' | b']' | b')'] if !inner.iter().any(|byte| b"{[(".contains(byte)) => {
            inner
        }
        _ => moves,
    };
    list.iter().map(|&byte| if b";|'\"".contains(&byte) { b' ' } else { byte }).collect()
}
