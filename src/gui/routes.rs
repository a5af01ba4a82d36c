//! The routes, and the guard in front of them.

use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, Request};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::view;
use crate::analysis::Study;
use crate::board::{Color, PieceKind};
use crate::editor::{self, LONGEST_LINE, Settings};
use crate::notation::piece_line::SquareReader;
use crate::notation::words::quoted;
use crate::notation::{Error, Given, Result, size};
use crate::report::{Format, Report, Source, Style, svg};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 7] = [
    ("/", "text/html; charset=utf-8", include_str!("page/index.html")),
    ("/page/style.css", "text/css; charset=utf-8", include_str!("page/style.css")),
    ("/page/main.js", SCRIPT, include_str!("page/main.js")),
    ("/page/board.js", SCRIPT, include_str!("page/board.js")),
    ("/page/dom.js", SCRIPT, include_str!("page/dom.js")),
    ("/page/panel.js", SCRIPT, include_str!("page/panel.js")),
    ("/page/server.js", SCRIPT, include_str!("page/server.js")),
];

/// `/api/` is for everyone. What is under `/page/` is the page's own business, and may change with it.
pub(super) fn router() -> Router {
    let with_file = |router: Router, (path, kind, text): (&str, &'static str, &'static str)| {
        router.route(path, get(move || async move { ([(header::CONTENT_TYPE, kind)], text) }))
    };
    (FILES.into_iter().fold(Router::new(), with_file))
        .route("/api/analysis", get(|query| async { answer(query, analysis) }))
        .route("/page/view", get(|query| async { answer(query, |request| view::build(&request).map(Json)) }))
        .route("/page/piece/{color}/{kind}", get(piece))
        .fallback(|| async { refusal(StatusCode::NOT_FOUND, "There is no such page.") })
        .layer(middleware::from_fn(guard))
}

pub(super) fn too_large() -> String {
    format!("The request is over the limit of {} KiB.", LONGEST_LINE / 1024)
}

/// A foreign `Host` is how a page elsewhere would reach this server, by pointing its own name at loopback.
fn objection(headers: &HeaderMap) -> Option<Response> {
    let value_of = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let host = value_of(header::HOST);
    let name = host.split_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    if name != "127.0.0.1" && !name.eq_ignore_ascii_case("localhost") {
        return Some(refusal(StatusCode::FORBIDDEN, "The Host header must be 127.0.0.1 or localhost."));
    }
    let is_too_large = value_of(header::CONTENT_LENGTH).parse().is_ok_and(|length: usize| length > LONGEST_LINE);
    is_too_large.then(|| refusal(StatusCode::PAYLOAD_TOO_LARGE, &too_large()))
}

async fn guard(request: Request, next: Next) -> Response {
    let mut response = match objection(request.headers()) {
        Some(refusal) => refusal,
        None => next.run(request).await,
    };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn refusal(status: StatusCode, message: &str) -> Response {
    (status, Json(json!({ "error": message }))).into_response()
}

fn answer<Q, R: IntoResponse>(
    query: std::result::Result<Query<Q>, QueryRejection>,
    handle: fn(Q) -> Result<R>,
) -> Response {
    match query.map_err(|rejection| Error::new(rejection.body_text())).and_then(|Query(query)| handle(query)) {
        Ok(response) => response.into_response(),
        Err(error) => {
            (StatusCode::BAD_REQUEST, Json(json!({ "error": error.to_string(), "hint": error.hint() }))).into_response()
        }
    }
}

#[derive(Deserialize)]
struct AnalysisQuery {
    #[serde(default)]
    position: String,
    size: Option<String>,
    turn: Option<String>,
    why: Option<String>,
}

fn analysis(query: AnalysisQuery) -> Result<Response> {
    let read_turn = |word: &str| {
        Color::named(word).ok_or_else(|| Error::new(format!("The turn is {}, not white or black.", quoted(word))))
    };
    let given = Given {
        size: query.size.as_deref().map(size::read).transpose()?,
        turn: query.turn.as_deref().map(read_turn).transpose()?,
    };
    let draft = editor::read_single(&query.position, Settings { given, no_limits: false })?;
    let why = query.why.map(|square| SquareReader::new(draft.position.size()).read(&square)).transpose()?;
    let study = Study::new(&draft.position, draft.last_move.as_deref());
    let mut body = Vec::new();
    let (id, entry_order) = (draft.id.as_deref(), &draft.entry_order[..]);
    Report { study: &study, source: Source::Argument, id, entry_order, why }.render(
        Format::Json,
        Style::default(),
        &mut body,
    );
    Ok(([(header::CONTENT_TYPE, "application/json")], body).into_response())
}

async fn piece(Path((color, kind)): Path<(String, String)>) -> Response {
    match Color::named(&color).zip(PieceKind::named(&kind)) {
        Some((color, kind)) => ([(header::CONTENT_TYPE, "image/svg+xml")], svg::icon(kind.of(color))).into_response(),
        None => refusal(StatusCode::NOT_FOUND, "There is no such piece."),
    }
}
