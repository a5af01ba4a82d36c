//! A position: whose turn it is, the rights to castle and take en passant, and the legal moves.

mod castling;
mod castling_rights;
mod core;
mod double_step;
mod draws;
mod en_passant;
mod generate;
mod legality;
mod move_list;
mod moves;
mod obstacle;
mod outcome;
mod position;
mod problems;
mod state;
mod status;
mod wing;

pub(crate) use castling_rights::CastlingClaim;
pub(crate) use double_step::RANKS_FOR_DOUBLE_STEP;
pub use draws::Draw;
pub use move_list::{MoveList, Moves};
pub use moves::Move;
pub(crate) use moves::PROMOTIONS;
pub(crate) use obstacle::Obstacle;
pub(crate) use outcome::Outcome;
pub use position::Position;
pub(crate) use position::{Storage, with_core};
pub use problems::{Problem, ProblemKind};
pub(crate) use state::Setup;
pub use status::Status;
pub(crate) use wing::Wing;

pub(crate) use self::core::Core;
