//! Writes a game in the standard's export format.

use super::notes::Notes;
use crate::board::Color;
use crate::notation::Game;
use crate::notation::moves::san;

const WIDTH: usize = 79;

/// The tags, the moves with their notes, the result, and a blank line.
pub(crate) fn game(tags: &[(String, String)], game: &Game, result: &str) -> String {
    let mut pgn = String::new();
    for (name, value) in tags {
        pgn += &format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    }
    let intro = game.notes(0).map_or(&[][..], |notes| &notes.tokens);
    if !tags.is_empty() {
        pgn.push('\n');
    } else if intro.iter().any(|token| !token.starts_with('{')) {
        // Without a tag above it, a variation before the first move would be read as the game.
        pgn += "[Event \"?\"]\n\n";
    }
    for token in intro.iter().chain(&movetext(game, 0)).map(String::as_str).chain([result]) {
        put(token, &mut pgn);
    }
    pgn + "\n\n"
}

/// The moves after the first `skipped`, each with its notes. A move and its number are one token.
pub(crate) fn movetext(game: &Game, skipped: usize) -> Vec<String> {
    let (mut tokens, mut is_interrupted, none) = (Vec::new(), true, Notes::default());
    for (ply, position) in game.positions().enumerate().skip(skipped + 1) {
        let (Some(last), Some(name)) = (position.arrival(), position.last_san()) else { continue };
        let (mover, notes) = (last.before.turn, game.notes(ply).unwrap_or(&none));
        let number =
            (mover == Color::White || is_interrupted).then(|| san::move_number(last.before.clocks.fullmove, mover));
        let number = number.map(|number| format!("{number} ")).unwrap_or_default();
        tokens.push(format!("{number}{}{}", &*name, notes.sign.unwrap_or_default()));
        tokens.extend_from_slice(&notes.tokens);
        is_interrupted = !notes.tokens.is_empty();
    }
    tokens
}

fn put(token: &str, pgn: &mut String) {
    let line = pgn.rsplit('\n').next().unwrap_or_default();
    if line.len() + 1 + token.lines().next().map_or(0, str::len) > WIDTH && !line.is_empty() {
        pgn.push('\n');
    } else if !line.is_empty() && !line.ends_with('(') && token != ")" {
        pgn.push(' ');
    }
    *pgn += token;
}
