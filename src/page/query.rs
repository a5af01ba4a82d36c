//! The parameters of a request.

use serde::de::DeserializeOwned;

use crate::text::{Error, ErrorKind, Result};

pub(super) fn read<P: DeserializeOwned>(query: &str) -> Result<P> {
    serde_urlencoded::from_str(query)
        .map_err(|cause| Error::new(ErrorKind::Usage, format!("The query is not valid: {cause}.")))
}

/// A switch is on if it is given, unless as `0` or `false`.
pub(super) fn is_on(switch: Option<&str>) -> bool {
    switch.is_some_and(|value| !matches!(value, "0" | "false"))
}
