//! The input's own values, which a report passes on.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// One of the input's own values.
#[derive(Clone, Serialize)]
#[serde(untagged)]
#[cfg_attr(not(feature = "scan"), expect(dead_code, reason = "only a scan has an input"))]
pub(crate) enum Kept {
    Text(String),
    /// As it was written, so that a number keeps its digits.
    Json(#[serde(serialize_with = "as_newtype")] Box<RawValue>),
}

/// So that `json_writer` leaves it to `serde_json`.
fn as_newtype<S: Serializer>(json: &RawValue, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_newtype_struct("Json", json)
}

#[cfg(feature = "scan")]
impl Kept {
    /// As a cell holds it: a string without its quotes, null as nothing, and a list of words joined by spaces.
    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        fn word(json: &RawValue) -> Option<String> {
            match json.get() {
                "null" => Some(String::new()),
                written if written.starts_with(['[', '{']) => None,
                written => Some(serde_json::from_str(written).unwrap_or_else(|_| written.to_owned())),
            }
        }
        let json = match self {
            Kept::Text(text) => return text.into(),
            Kept::Json(json) => json,
        };
        let items = serde_json::from_str::<Vec<&RawValue>>(json.get()).unwrap_or_else(|_| vec![json]);
        items
            .into_iter()
            .map(word)
            .collect::<Option<Vec<_>>>()
            .map_or(json.get().into(), |words| words.join(" ").into())
    }
}
