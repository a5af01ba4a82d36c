//! How the page's URL holds a position: `?position=FEN`, with `size` where the FEN cannot tell it, and with `from`
//! and `moves` where a move led to it.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::request::Request;
use crate::board::Size;
use crate::notation::{self, Draft, Given, Result, Settings};
use crate::rules::Position;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_');

/// Empty for the empty 8×8 board.
pub(crate) fn query_of(position: &Position) -> String {
    let size = position.size();
    if is_bare(position) && size == Size::STANDARD && position.board().pieces().next().is_none() {
        return String::new();
    }
    let mut query = format!("?position={}", escaped(position));
    if size.width() != size.height() || size.width() == 1 {
        query += &format!("&size={size}");
    }
    query
}

/// What the address adds to that for the move that led to the position.
pub(crate) fn past_of(position: &Position) -> String {
    let past = position.before().zip(position.last_move());
    past.map(|(before, play)| format!("&from={}&moves={play}", escaped(&before))).unwrap_or_default()
}

/// A turn that nobody has stated stays a guess, so that it follows the check as pieces are placed.
fn is_bare(position: &Position) -> bool {
    position.turn_is_guessed() && position.size().height() > 1
}

fn escaped(position: &Position) -> String {
    let fen = position.to_string();
    let fields: Vec<&str> = fen.split(' ').take(if is_bare(position) { 1 } else { 6 }).collect();
    utf8_percent_encode(&fields.join("_"), ESCAPED).to_string()
}

pub(super) fn read(request: &Request) -> Result<Draft> {
    let given = Given { size: request.size.as_deref().map(str::parse).transpose()?, turn: None };
    if request.position.trim().is_empty() {
        return Ok(Draft::blank(given));
    }
    let settings = Settings { given, no_limits: true };
    let draft = notation::read(&request.position, settings)?;
    let played = request.from.as_ref().zip(request.moves.as_ref()).map(|(from, moves)| format!("{from} moves {moves}"));
    // Where an address was edited by hand and the two disagree, `position` counts.
    let played = played.and_then(|text| notation::read(&text, settings).ok());
    Ok(played.filter(|played| played.position == draft.position).unwrap_or(draft))
}
