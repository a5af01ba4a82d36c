//! A game of a file, whole and as it was written, on its way to be reviewed.

use super::GameReview;
use crate::board::ByColor;
use crate::notation::{Game, Given, Letters, pgn};

pub(crate) struct GameText {
    pub file: String,
    pub line: usize,
    pub id: Option<String>,
    pub pgn: String,
    /// Whose moves count.
    pub sides: ByColor<bool>,
    /// It has a fault, and only the moves before that can be read.
    pub is_partial: bool,
}

impl GameText {
    /// Its review, before any move has been judged.
    pub fn empty_review(&self) -> GameReview {
        let tags = self.tags();
        let mut review = GameReview::new(|name| tags.value(name), self.id.clone());
        review.is_partial = self.is_partial;
        review.with_source(format!("{}:{}", self.file, self.line))
    }

    /// As far as it can be read.
    pub fn game(&self, given: Given, letters: Letters) -> Game {
        let mut reader = pgn::Reader::new(self.pgn.as_bytes()).with_letters(letters);
        let mut game = reader.next_game().map(|tags| Game::read(&mut reader, tags, given).0).unwrap_or_default();
        game.truncate(game.moves().len().saturating_sub(reader.signal_moves()));
        game
    }

    pub fn tags(&self) -> pgn::Tags<'_> {
        pgn::Reader::new(self.pgn.as_bytes()).next_game().unwrap_or_default()
    }

    /// The numbers of its date and its time, as far as they are known. `None` for a date that does not start with the
    /// year, and so could mean two days.
    #[cfg(feature = "scan")]
    pub fn time(&self) -> Option<Vec<u32>> {
        let tags = self.tags();
        let numbers = |name: &str| -> Vec<u32> {
            let text = tags.value(name).unwrap_or_default();
            text.split(['.', '-', '/', ':']).map_while(|number| number.trim().parse().ok()).collect()
        };
        let stated = [("UTCDate", "UTCTime"), ("Date", "Time")].map(|(date, time)| (numbers(date), time));
        match stated.into_iter().find(|(date, _)| !date.is_empty()) {
            None => Some(Vec::new()),
            Some((date, _)) if !(1000..10_000).contains(&date[0]) => None,
            Some((date, time)) => Some(if date.len() == 3 { [date, numbers(time)].concat() } else { date }),
        }
    }
}
