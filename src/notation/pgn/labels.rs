//! What a game is called, going by its tags. Each function takes a look-up of a tag's value by its name.

use crate::board::Color;

/// The game's URL, else its players.
pub(crate) fn id(tag: impl Fn(&str) -> Option<String>) -> Option<String> {
    let is_url = |value: &String| value.starts_with("http://") || value.starts_with("https://");
    let url = ["Link", "GameURL", "ChapterURL", "Site"].into_iter().find_map(|name| tag(name).filter(is_url));
    url.or_else(|| players(tag))
}

/// `Ada - Bo, 1-0, 2024.01.02`, and the id unless it repeats the players. What is not known is left out.
pub(crate) fn caption(tag: impl Fn(&str) -> Option<String>, id: Option<&str>) -> String {
    let known = |name| tag(name).filter(|value| value.starts_with(char::is_numeric));
    let players = players(&tag);
    let id = id.filter(|&id| Some(id) != players.as_deref()).map(str::to_owned);
    let facts: Vec<_> = [players, known("Result"), known("Date"), id].into_iter().flatten().collect();
    facts.join(", ")
}

/// `games.pgn:8:3...Nf6` for `club/games.pgn:8:3...Nf6`.
pub(crate) fn without_folder(place: &str) -> &str {
    let is_before_line = |&(at, _): &(usize, &str)| place[at + 1..].starts_with(|it: char| it.is_ascii_digit());
    let file = &place[..place.match_indices(':').find(is_before_line).map_or(0, |(at, _)| at)];
    &place[file.rfind(['/', '\\']).map_or(0, |at| at + 1)..]
}

fn players(tag: impl Fn(&str) -> Option<String>) -> Option<String> {
    let [white, black] = Color::BOTH.map(|color| tag(color.player()).filter(|name| !name.is_empty()));
    let players = format!("{} - {}", white.as_deref().unwrap_or("?"), black.as_deref().unwrap_or("?"));
    (players != "? - ?").then_some(players)
}
