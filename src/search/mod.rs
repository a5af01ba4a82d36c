//! A chess engine and nothing else: alpha-beta with its evaluation, tables and heuristics, and a prover of mates.

mod budget;
mod cache;
mod evaluation;
pub mod fitting;
mod history;
mod mate;
mod picker;
mod pruning;
mod pvs;
mod quiescence;
mod root;
mod score;
mod searcher;
mod see;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use budget::{Budget, Interrupt, Spent};
pub(crate) use evaluation::{evaluate, material, passed_pawns};
pub(crate) use mate::{MateProver, Width};
pub(crate) use picker::mvv_lva;
pub(crate) use root::{Iteration, Root};
pub(crate) use score::{MATE, MATING, MAX_DEPTH, PAWN, Score, later_by, moves_to_mate};
pub(crate) use searcher::Searcher;
pub(crate) use see::loses_material;
pub(crate) use table::Bound;
