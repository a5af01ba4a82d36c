//! The review of one game: its mistakes.

use super::mistake::Mistake;
use super::replay::{self, Replay};
use crate::board::Color;
use crate::notation::Game;
use crate::notation::pgn::labels;
use crate::tactics::{Interrupted, Search};
use crate::text::printable;

/// What a review looks at. The default judges both sides, and uses the game's `[%eval]` comments.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReviewOptions {
    /// Judges only this side's moves.
    pub side: Option<Color>,
    /// Whether to ignore the game's `[%eval]` comments.
    pub no_evals: bool,
}

/// The mistakes of one game.
///
/// ```
/// use enprise::{Game, MistakeKind, Search};
///
/// let game: Game = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0".parse()?;
/// let review = Search::default().review(&game)?;
/// let [mistake] = review.mistakes() else { panic!("Black made one mistake") };
/// assert_eq!((mistake.ply(), mistake.kind), (6, MistakeKind::Blunder));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameReview {
    source: String,
    /// The game's URL, its players, or the id of its row.
    id: Option<String>,
    /// The players, the result, the date and the id, as far as they are known.
    caption: String,
    mistakes: Vec<Mistake>,
    /// The game has a fault, and only the moves before that were reviewed.
    pub(crate) is_partial: bool,
}

impl Search {
    /// Reviews both sides' moves on this thread, with the help of the game's `[%eval]` comments.
    /// Each position gets the whole budget.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn review(&self, game: &Game) -> Result<GameReview, Interrupted> {
        self.review_with(game, &ReviewOptions::default())
    }

    /// As [`Search::review`], with options.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn review_with(&self, game: &Game, options: &ReviewOptions) -> Result<GameReview, Interrupted> {
        let sides = replay::sides(options.side);
        let tag = |name: &str| game.tag(name).map(String::from);
        let mut review = GameReview::new(tag, labels::id(tag));
        for play in Replay::new(game.clone(), sides, !options.no_evals) {
            review.mistakes.extend(self.unless_interrupted(|search| play.mistake(search))?);
        }
        Ok(review)
    }
}

impl GameReview {
    /// Without any mistakes yet. `tag` looks up the game's tags.
    pub(crate) fn new(tag: impl Fn(&str) -> Option<String>, id: Option<String>) -> GameReview {
        let caption = labels::caption(tag, id.as_deref());
        GameReview { source: String::new(), id, caption, mistakes: Vec::new(), is_partial: false }
    }

    /// Says where the game is from, such as `games.pgn:8`, in its title, its exercises and a summary's examples.
    pub fn with_source(self, source: impl Into<String>) -> GameReview {
        GameReview { source: source.into(), ..self }
    }

    /// The source, players, result, date and URL, as far as they are known: `games.pgn:8  Ada - Bo, 1-0, 2024.01.02`.
    pub fn title(&self) -> String {
        let gap = if self.source.is_empty() { "" } else { "  " };
        printable(format!("{}{gap}{}", self.source, self.caption).trim_end()).into_owned()
    }

    /// In the order in which they were played.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Adds the next mistake.
    pub(crate) fn push(&mut self, mistake: Mistake) {
        self.mistakes.push(mistake);
    }

    #[cfg(feature = "scan")]
    pub(crate) fn of_side(&self, side: Color) -> GameReview {
        let mut review = self.clone();
        review.mistakes.retain(|mistake| mistake.side == side);
        review
    }

    /// For a page that is handed on.
    #[cfg(feature = "cli")]
    pub(crate) fn without_folder(&self) -> GameReview {
        self.clone().with_source(labels::without_folder(&self.source))
    }

    pub(crate) fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// Where to look a mistake up: `games.pgn:40:12...Nf6`.
    pub(crate) fn place_of(&self, mistake: &Mistake) -> String {
        let colon = if self.source.is_empty() { "" } else { ":" };
        format!("{}{colon}{}", self.source, mistake.position.last_numbered().unwrap_or_default())
    }
}
