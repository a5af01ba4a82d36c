//! Puts the mistakes, which come one by one, together into each game's review.

use std::sync::Arc;

use crate::board::{ByColor, Color};
use crate::coach::class::{Appearance, Class};
use crate::coach::game_text::GameText;
use crate::coach::{GameReview, Mistake};
use crate::scan::output::batch::Item;

/// Holds the game whose moves are being judged.
#[derive(Default)]
pub(crate) struct Gatherer(pub Option<Reviewed>);

pub(crate) struct Reviewed {
    pub text: Arc<GameText>,
    pub review: GameReview,
    /// Each side's, once all have been judged.
    moves: Option<ByColor<usize>>,
}

impl Gatherer {
    /// Returns the game that the item has ended.
    pub fn take(&mut self, item: &Item) -> Option<Reviewed> {
        match item {
            Item::Game(text) => {
                self.0 = Some(Reviewed { text: Arc::clone(text), review: text.empty_review(), moves: None });
            }
            Item::Mistake(mistake) => self.0.as_mut()?.review.push(Mistake::clone(mistake)),
            Item::EndOfGame(moves) => return Some(Reviewed { moves: Some(*moves), ..self.0.take()? }),
            _ => {}
        }
        None
    }
}

impl Reviewed {
    /// One that was not judged to its end would make its players' figures wrong, and is left out.
    pub fn enter_in(&self, class: &mut Class) {
        let Some(moves) = self.moves else { return };
        let (tags, time) = (self.text.tags(), self.text.time());
        for side in Color::BOTH.into_iter().filter(|&side| self.text.sides[side]) {
            let appearance = Appearance { side, time: time.clone(), moves: moves[side] };
            class.add(&tags.player(side), appearance, &self.review);
        }
    }
}
