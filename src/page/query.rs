//! The parameters of a request.

use std::fmt::Display;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;

use crate::text::{Error, ErrorKind, Result};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');

pub(super) fn read<P: DeserializeOwned>(query: &str) -> Result<P> {
    serde_urlencoded::from_str(query).map_err(invalid)
}

/// A parameter that holds JSON.
pub(super) fn json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(invalid)
}

pub(super) fn invalid(cause: impl Display) -> Error {
    Error::new(ErrorKind::Usage, format!("The query is not valid: {cause}."))
}

/// A switch is on if it is given, unless as `0` or `false`.
pub(super) fn is_on(switch: Option<&str>) -> bool {
    switch.is_some_and(|value| !matches!(value, "0" | "false"))
}

pub(super) fn escaped(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}
