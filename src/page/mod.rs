//! The board in a browser, without a server: a request goes in, and its answer comes out.
//!
//! It keeps no state, since each request brings its position. `enprise gui` puts this behind HTTP, and the
//! static build behind WebAssembly.
//!
//! ```
//! let answer = enprise::page::answer("/api/analysis", "position=rook+e4+king+e8");
//! assert_eq!((answer.status, answer.content_type), (200, "application/json"));
//! assert!(answer.body.contains(r#""status":"check""#));
//! ```

pub(crate) mod address;
mod annotations;
mod api;
mod card;
mod change;
mod contest;
mod drawing;
mod effect;
mod files;
mod findings;
mod games;
mod hand;
pub(crate) mod homework;
mod judged;
mod move_list;
mod practice;
mod query;
mod response;
mod review;
mod solving;
mod stepper;
#[cfg(test)]
mod tests;
mod typed;
mod view;

use serde::Serialize;
use serde_json::json;

use crate::text::{ErrorKind, Result};

pub use response::Answer;
use response::JSON;

/// Answers a `GET` of a path with a query string.
///
/// `/api/analysis` is for everyone. What is under `/page/` is the page's own business, and changes with it.
pub fn answer(path: &str, query: &str) -> Answer {
    match path {
        "/api/analysis" => match api::analysis(query) {
            Ok(json) => Answer::ok(JSON, json),
            Err(error) => Answer::rejection(json!({ "error": error.to_string(), "hint": error.hint() })),
        },
        "/page/view" => for_page(view::build(query)),
        "/page/findings" => for_page(findings::build(query)),
        "/page/judged" => for_page(judged::build(query)),
        "/page/groups" => for_page(findings::groups(query)),
        "/page/card" => for_page(card::build(query)),
        "/page/coaching" => for_page(contest::coaching(query)),
        "/page/reply" => for_page(contest::reply(query)),
        "/page/overview" => for_page(practice::overview(query)),
        "/page/plan" => for_page(practice::plan(query)),
        "/page/drill" => for_page(practice::drill(query)),
        "/page/tally" => for_page(practice::tally(query)),
        "/page/games" => for_page(games::list(query)),
        "/page/review" => for_page(review::game(query)),
        "/page/summary" => for_page(review::summary(query)),
        "/page/worksheet" => for_page(review::worksheet(query)),
        "/page/solve" => for_page(solving::step(query)),
        "/page/files" => for_page(Ok(files::paths())),
        _ => files::get(path).unwrap_or_else(|| Answer::refusal(404, "There is no such page.")),
    }
}

/// Where a board lacks only its size, the page offers that in place of the hint.
fn for_page(result: Result<impl Serialize>) -> Answer {
    let error = match result {
        Ok(value) => return Answer::ok(JSON, json!(value).to_string()),
        Err(error) => error,
    };
    let size = if let ErrorKind::SizeNeeded(size) = error.kind() { Some(size.to_string()) } else { None };
    let hint = error.hint().filter(|_| size.is_none());
    Answer::rejection(json!({ "error": error.to_string(), "hint": hint, "size": size }))
}
