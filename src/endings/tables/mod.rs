//! Tables of the distance to mate. Each asks only whether White wins; for Black, the board is turned over.

mod conversions;
mod layout;
mod material;
mod shelf;
mod solver;
mod symmetry;
mod table;

pub(super) use material::{Man, Material, Placement};
pub(crate) use shelf::{Progress, Stopped, Watch};
pub(super) use shelf::{fetch, stock};
pub(super) use table::Table;
