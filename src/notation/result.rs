//! A game's result, as PGN marks it.

use crate::board::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GameResult {
    Won(Color),
    Drawn,
    /// The game goes on, or its record does not say.
    #[default]
    Open,
}

impl GameResult {
    const MARKERS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

    pub fn is_marker(word: &[u8]) -> bool {
        GameResult::MARKERS.iter().any(|marker| marker.as_bytes() == word)
    }

    #[cfg(feature = "scan")]
    pub fn is_at_end_of(text: &[u8]) -> bool {
        GameResult::MARKERS.iter().any(|marker| text.ends_with(marker.as_bytes()))
    }

    pub fn is_decided(marker: &str) -> bool {
        GameResult::read(marker) != GameResult::Open
    }

    pub fn read(marker: &str) -> GameResult {
        let decided = [GameResult::Won(Color::White), GameResult::Won(Color::Black), GameResult::Drawn];
        decided.into_iter().find(|result| result.marker() == marker).unwrap_or_default()
    }

    pub fn marker(self) -> &'static str {
        match self {
            GameResult::Won(Color::White) => "1-0",
            GameResult::Won(Color::Black) => "0-1",
            GameResult::Drawn => "1/2-1/2",
            GameResult::Open => "*",
        }
    }
}
