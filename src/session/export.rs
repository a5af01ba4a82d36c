//! The game on the board as PGN.

use super::Scoresheet;
use crate::notation::pgn::writer;
use crate::notation::{Game, GameResult};
use crate::rules::Position;

/// The standard's seven tags, each with the value that says it is unknown.
pub(crate) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

impl Scoresheet {
    /// The whole game, wherever the board stands in it. An imported one keeps its other tags and its notes.
    pub fn pgn(&self) -> String {
        let mut game = self.game().clone();
        if let Some((variation, fork)) = self.variation().zip(self.fork()) {
            // A variation replaces a move, so one that goes on from the end repeats the last.
            let shared = fork.min(game.moves().len().saturating_sub(1));
            let mut variation = variation.clone();
            if shared < fork {
                *variation.notes_mut(fork) = Default::default();
            }
            game.notes_mut(shared + 1).add_variation(writer::movetext(&variation, shared));
        }
        let result = self.result().marker();
        game.set_tag("Result", result);
        writer::game(&tags(&game), &game, result)
    }

    /// The result of the whole game: by the rules if they end it, and else as recorded.
    pub fn result(&self) -> GameResult {
        let (game, end) = (self.game(), self.game().position());
        match self.by_the_rules(game, end).filter(|outcome| outcome.is_final()) {
            Some(outcome) if game.result() == GameResult::Open => {
                outcome.winner().map_or(GameResult::Drawn, GameResult::Won)
            }
            _ => game.result(),
        }
    }
}

fn tags(game: &Game) -> Vec<(String, String)> {
    let (start, fen) = (game.start(), game.start().to_string());
    let mut tags = Vec::from(ROSTER.map(|(name, unknown)| (name, game.tag(name).unwrap_or(unknown))));
    if start.has_chess960_rights() && game.tag("Variant").is_none() {
        tags.push(("Variant", "Chess960"));
    }
    if *start != Position::default() {
        tags.extend([("SetUp", "1"), ("FEN", &*fen)]);
    }
    for (name, value) in game.tags() {
        if tags.iter().all(|(written, _)| !written.eq_ignore_ascii_case(name)) {
            tags.push((name, value));
        }
    }
    tags.into_iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}
