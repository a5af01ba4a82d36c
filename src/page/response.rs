//! The answer to a request.

use serde_json::json;

pub(super) const JSON: &str = "application/json";

/// The answer to a request, in HTTP's terms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// 200, 400 for rejected input, or 404.
    pub status: u16,
    /// The media type of the body.
    pub content_type: &'static str,
    /// Unless the status is 200, `{"error": "…"}`, which for 400 also has a `hint`.
    pub body: String,
}

impl Answer {
    pub(super) fn ok(content_type: &'static str, body: impl Into<String>) -> Answer {
        Answer { status: 200, content_type, body: body.into() }
    }

    pub(super) fn rejection(body: serde_json::Value) -> Answer {
        Answer { status: 400, content_type: JSON, body: body.to_string() }
    }

    pub(crate) fn refusal(status: u16, message: &str) -> Answer {
        Answer { status, content_type: JSON, body: json!({ "error": message }).to_string() }
    }
}
