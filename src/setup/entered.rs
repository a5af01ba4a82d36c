//! A position together with how it was written, for a front end outside this crate.

use super::any_form;
use super::draft::Draft;
use crate::board::{Color, Size};
use crate::rules::{Move, Position};
use crate::text::{Result, lines};

/// A position as it was entered: with its EPD `id`, the order in which piece lines named its pieces, and the moves that
/// led to it, which tell a search what would repeat. [`Report::of_entered`](crate::Report::of_entered) uses all three,
/// as the command line does.
#[derive(Clone)]
pub struct Entered {
    pub(crate) draft: Draft,
    /// The keys of the positions before it, oldest first.
    pub(crate) earlier: Vec<u64>,
}

impl Entered {
    /// Reads what [`Position::parse_with`] reads, up to 64 KiB of it.
    ///
    /// # Errors
    ///
    /// As [`Position::parse_with`], and if the text is longer.
    #[inline]
    pub fn parse_with(text: &str, size: Option<Size>, turn: Option<Color>) -> Result<Entered> {
        if text.len() > lines::LONGEST {
            return Err(lines::too_long("text"));
        }
        let draft = any_form::read_without_limits(text, size, turn)?;
        let earlier = draft.game_in(text).map(|game| game.keys_before(game.moves().len())).unwrap_or_default();
        Ok(Entered { draft, earlier })
    }

    /// The position.
    pub fn position(&self) -> &Position {
        &self.draft.position
    }

    /// As [`Position::play`]. The piece that moves keeps its place in the order.
    ///
    /// # Errors
    ///
    /// If the move is not legal here. The position is then unchanged.
    pub fn play(&mut self, play: Move) -> Result<()> {
        self.position().check_legal(play)?;
        self.earlier.push(self.position().key());
        self.draft.advance(Some(play));
        Ok(())
    }
}

impl std::fmt::Debug for Entered {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Entered").field(self.position()).finish_non_exhaustive()
    }
}
