//! A game that a scan passes on whole, to be reviewed.

use crate::board::ByColor;
use crate::coach::GameReview;
use crate::notation::pgn;
use crate::scan::formats::tags;

pub(crate) struct GameText {
    pub file: String,
    pub line: usize,
    pub id: Option<String>,
    pub pgn: String,
    /// Whose moves count.
    pub sides: ByColor<bool>,
}

impl GameText {
    /// Its review, before any move has been judged.
    pub fn empty_review(&self) -> GameReview {
        let tags = pgn::Reader::new(self.pgn.as_bytes()).next_game().unwrap_or_default();
        let review = GameReview::new(|name| tags::value(&tags, name), self.id.clone());
        review.with_source(format!("{}:{}", self.file, self.line))
    }
}
