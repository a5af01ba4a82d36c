//! A move that mates or wins material, with the line that shows it.

use super::idea::Insight;
use super::spoils::Spoils;
use super::theme::Theme;
use crate::analysis::NamedMove;
use crate::board::Color;
use crate::rules::Position;

/// A best move that forces mate or wins material. It serialises as the JSON key `tactic`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tactic {
    /// Who plays it.
    pub side: Color,
    /// The move.
    pub play: NamedMove,
    /// In how many of that side's moves it mates. This is proved against every defence.
    pub mate: Option<u32>,
    /// The material that it wins, in pawns, unless it mates. This is the best that the search saw, and no proof.
    pub gain: Option<i32>,
    /// From the move to the mate or to where the material is won, against a best defence.
    pub line: Vec<NamedMove>,
    /// What the winner does along that line.
    pub themes: Vec<Theme>,
    pub(crate) start: Position,
    pub(crate) insights: Vec<Insight>,
    pub(crate) spoils: Spoils,
}
