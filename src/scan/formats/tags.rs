//! What a scan takes from a game's tags, when a filter or the format asks.

use crate::board::Color;
use crate::notation::pgn::Tags;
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
    let is_url = |value: &String| value.starts_with("http://") || value.starts_with("https://");
    let url = ["Link", "GameURL", "ChapterURL", "Site"].iter().find_map(|name| value(tags, name).filter(is_url));
    url.or_else(|| players(tags))
}

pub(crate) fn players(tags: &Tags) -> Option<String> {
    let [white, black] = Color::BOTH.map(|color| Some(player(tags, color)).filter(|name| !name.is_empty()));
    let players = format!("{} - {}", white.as_deref().unwrap_or("?"), black.as_deref().unwrap_or("?"));
    (players != "? - ?").then_some(players)
}
