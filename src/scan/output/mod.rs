//! What a scan makes of the positions that match.

pub(super) mod batch;
pub(super) mod record;
pub(super) mod table;
