//! Runs a scan: spreads the records over threads, filters their positions, and hands out the results in order.

mod examine;
pub(super) mod filter;
pub(super) mod objects;
pub(super) mod pipeline;
pub(super) mod results;
pub(super) mod shard;
mod start;
pub(super) mod work;
