//! How the page's URL holds a position: `?position=FEN`, with `size` where the FEN cannot tell it.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::board::Size;
use crate::editor::{self, Draft, Settings};
use crate::notation::{Given, Result, size};
use crate::rules::Position;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_');

/// Empty for the empty 8×8 board.
pub(crate) fn query_of(position: &Position) -> String {
    let (size, fen) = (position.size(), position.to_string());
    // A turn that nobody has stated stays a guess, so that it follows the check as pieces are placed.
    let is_bare = position.turn_is_guessed() && size.height() > 1;
    if is_bare && size == Size::STANDARD && position.board().pieces().next().is_none() {
        return String::new();
    }
    let text = fen.split(' ').take(if is_bare { 1 } else { 6 }).collect::<Vec<_>>().join("_");
    let tells_size = size.width() == size.height() && size.width() > 1;
    let size = if tells_size { String::new() } else { format!("&size={size}") };
    format!("?position={}{size}", utf8_percent_encode(&text, ESCAPED))
}

pub(super) fn read(position: &str, size: Option<&str>) -> Result<Draft> {
    let given = Given { size: size.map(size::read).transpose()?, turn: None };
    if position.trim().is_empty() {
        return Ok(Draft::blank(given));
    }
    editor::read_single(position, Settings { given, no_limits: true })
}
