//! PGN as people write it.

mod boundary;
mod main_line;
mod tags;
mod tokens;

pub(super) use boundary::{game_length, may_start_file};
pub(super) use main_line::{MainLine, is_annotation};
pub(super) use tags::Tags;
pub(super) use tokens::{starts_game, starts_with_tag};
