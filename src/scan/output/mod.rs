//! What a scan makes of the positions that match.

pub(crate) mod batch;
pub(crate) mod objects;
pub(crate) mod record;
pub(crate) mod table;
