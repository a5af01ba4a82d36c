//! A position together with how it was written, for a front end outside this crate.

use super::any_form;
use super::draft::Draft;
use crate::board::{Color, Size};
use crate::rules::{Move, Position};
use crate::text::{Result, lines};

/// A position as it was entered: with its EPD `id`, and with the order in which piece lines named its pieces.
/// [`Report::of_entered`](crate::Report::of_entered) shows both, as the command line does.
#[derive(Clone)]
pub struct Entered(pub(crate) Draft);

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
        any_form::read_without_limits(text, size, turn).map(Entered)
    }

    /// The position.
    pub fn position(&self) -> &Position {
        &self.0.position
    }

    /// As [`Position::play`]. The piece that moves keeps its place in the order.
    ///
    /// # Errors
    ///
    /// If the move is not legal here. The position is then unchanged.
    pub fn play(&mut self, play: Move) -> Result<()> {
        self.position().clone().play(play)?;
        self.0.advance(Some(play));
        Ok(())
    }
}

impl std::fmt::Debug for Entered {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Entered").field(self.position()).finish_non_exhaustive()
    }
}
