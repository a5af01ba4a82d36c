//! The board in a browser, without a server: a request goes in, and its answer comes out.
//!
//! It keeps no state, since each request brings its position. `enprise gui` puts this behind HTTP.
//!
//! ```
//! let answer = enprise::page::answer("/api/analysis", "position=rook+e4+king+e8");
//! assert_eq!((answer.status, answer.content_type), (200, "application/json"));
//! assert!(answer.body.contains(r#""status":"check""#));
//! ```

pub(crate) mod address;
mod api;
mod card;
mod edit;
mod request;
mod view;

use serde::de::DeserializeOwned;
use serde_json::json;

use crate::board::{Color, PieceKind};
use crate::notation::{Error, ErrorKind, Result};
use crate::report::svg;

const JSON: &str = "application/json";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 7] = [
    ("/", "text/html; charset=utf-8", include_str!("files/index.html")),
    ("/page/style.css", "text/css; charset=utf-8", include_str!("files/style.css")),
    ("/page/main.js", SCRIPT, include_str!("files/main.js")),
    ("/page/board.js", SCRIPT, include_str!("files/board.js")),
    ("/page/dom.js", SCRIPT, include_str!("files/dom.js")),
    ("/page/panel.js", SCRIPT, include_str!("files/panel.js")),
    ("/page/server.js", SCRIPT, include_str!("files/server.js")),
];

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
    fn ok(content_type: &'static str, body: impl Into<String>) -> Answer {
        Answer { status: 200, content_type, body: body.into() }
    }

    pub(crate) fn refusal(status: u16, message: &str) -> Answer {
        Answer { status, content_type: JSON, body: json!({ "error": message }).to_string() }
    }
}

/// Answers a `GET` of a path with a query string.
///
/// `/api/analysis` is for everyone. What is under `/page/` is the page's own business, and changes with it.
pub fn answer(path: &str, query: &str) -> Answer {
    match path {
        "/api/analysis" => handle(query, api::analysis),
        "/page/view" => handle(query, view::build),
        _ => file(path).unwrap_or_else(|| Answer::refusal(404, "There is no such page.")),
    }
}

fn handle<R: DeserializeOwned>(query: &str, handler: fn(&R) -> Result<String>) -> Answer {
    let request = serde_urlencoded::from_str(query);
    let request = request.map_err(|cause| Error::new(ErrorKind::Usage, format!("The query is not valid: {cause}.")));
    match request.and_then(|request| handler(&request)) {
        Ok(json) => Answer::ok(JSON, json),
        Err(error) => {
            let body = json!({ "error": error.to_string(), "hint": error.hint() }).to_string();
            Answer { status: 400, content_type: JSON, body }
        }
    }
}

fn file(path: &str) -> Option<Answer> {
    if let Some((color, kind)) = path.strip_prefix("/page/piece/").and_then(|piece| piece.split_once('/')) {
        return Some(Answer::ok("image/svg+xml", svg::icon(PieceKind::named(kind)?.of(Color::named(color)?))));
    }
    FILES.iter().find(|(name, ..)| *name == path).map(|&(_, content_type, text)| Answer::ok(content_type, text))
}
