//! From a text to its records, and the values that each holds.

pub(crate) mod cells;
pub(crate) mod csv;
pub(crate) mod layout;
pub(crate) mod reader;
pub(crate) mod row;
pub(crate) mod tags;
pub(crate) mod values;
