//! The parameters of a request.

use serde::de::DeserializeOwned;

use crate::text::{Error, ErrorKind, Result};

pub(super) fn read<P: DeserializeOwned>(query: &str) -> Result<P> {
    serde_urlencoded::from_str(query)
        .map_err(|cause| Error::new(ErrorKind::Usage, format!("The query is not valid: {cause}.")))
}
