//! The program as a player. A weak level errs as people do: it looks less far, and overlooks moves.

mod attention;
mod deliberation;
mod level;
mod player;

pub(crate) use level::Level;
pub(crate) use player::Opponent;
#[cfg(feature = "cli")]
pub(crate) use {deliberation::Thought, player::Bounds};
