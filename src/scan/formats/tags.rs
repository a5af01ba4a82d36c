//! What a scan takes from a game's tags, when a filter or the format asks.

use crate::board::Color;
use crate::notation::pgn::{Tags, labels};
use crate::scan::sources::decode;

pub(crate) fn value(tags: &Tags, name: &str) -> Option<String> {
    let values = tags.iter().filter(|(other, _)| other.eq_ignore_ascii_case(name.as_bytes()));
    values.last().map(|(_, value)| decode::text(&value).into_owned())
}

pub(crate) fn player(tags: &Tags, color: Color) -> String {
    value(tags, color.player()).unwrap_or_default()
}

/// The game's URL, else its players.
pub(crate) fn id(tags: &Tags) -> Option<String> {
    labels::id(|name| value(tags, name))
}
