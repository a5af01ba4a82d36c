//! A chess engine and nothing else: alpha-beta with its tables, and a prover of mates.

pub(crate) mod alpha_beta;
pub(crate) mod budget;
pub(crate) mod deepen;
pub(crate) mod mate;
pub(crate) mod ordering;
pub(crate) mod score;
pub(crate) mod table;
