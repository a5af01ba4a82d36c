//! A chess engine and nothing else: alpha-beta with its tables and heuristics, and a search that proves mates.

mod alpha_beta;
mod budget;
mod deepening;
mod mate;
mod ordering;
mod score;
mod see;
mod table;

pub(crate) use alpha_beta::{AlphaBeta, Node};
pub(crate) use budget::{Budget, Interrupt, Spent};
pub(crate) use deepening::Iteration;
pub(crate) use mate::{MateProver, Width};
pub(crate) use ordering::mvv_lva;
pub(crate) use score::{MATE, MATING, Score, later_by, moves_to_mate};
pub(crate) use see::loses_material;
pub(crate) use table::{Bound, TranspositionTable};
