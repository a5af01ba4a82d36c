//! Spreads the records over threads, and keeps their order.

pub(crate) mod examine;
pub(crate) mod filter;
pub(crate) mod pipeline;
pub(crate) mod results;
pub(crate) mod shard;
pub(crate) mod work;
