//! From a text to its records, and the values that each holds.

pub(super) mod cells;
pub(super) mod csv;
pub(super) mod layout;
pub(super) mod reader;
pub(super) mod row;
pub(super) mod values;
