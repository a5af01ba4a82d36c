//! The files that the browser loads.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::Answer;
use crate::board::{Color, PieceKind};
use crate::render::svg;

macro_rules! texts {
    ($($name:literal),* $(,)?) => {
        [$((concat!("/page/", $name), include_str!(concat!("files/", $name)))),*]
    };
}

const ICON: &str = "/page/icon.svg";
const PIECES: &str = "/page/styles/pieces.css";
const TEXTS: &[(&str, &str)] = &texts![
    "dom.js",
    "main.js",
    "model/actions.js",
    "model/core.js",
    "model/deck.js",
    "model/history.js",
    "model/places.js",
    "model/reviewing.js",
    "model/search.js",
    "model/sitting.js",
    "model/state.js",
    "model/transport.js",
    "parts/announcer.js",
    "parts/board.js",
    "parts/contest.js",
    "parts/controls.js",
    "parts/course.js",
    "parts/entry.js",
    "parts/gestures.js",
    "parts/moves.js",
    "parts/panel.js",
    "parts/practice.js",
    "parts/review.js",
    "parts/screens.js",
    "parts/tray.js",
    "styles/base.css",
    "styles/board.css",
    "styles/game.css",
    "styles/home.css",
    "styles/layout.css",
    "styles/panel.css",
    "styles/practice.css",
    "styles/review.css",
];

/// All that the index loads, for the static build.
pub(super) fn paths() -> Vec<&'static str> {
    [ICON, PIECES].into_iter().chain(TEXTS.iter().map(|&(path, _)| path)).collect()
}

pub(super) fn get(path: &str) -> Option<Answer> {
    let body = match path {
        "/" | "/index.html" => include_str!("files/index.html").to_owned(),
        ICON => svg::icon(PieceKind::Knight.of(Color::Black)),
        PIECES => piece_styles(),
        _ => TEXTS.iter().find(|&&(name, _)| name == path)?.1.to_owned(),
    };
    let content_type = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    Some(Answer::ok(content_type, body))
}

/// All the pictures come at once, so that no piece is ever drawn late.
fn piece_styles() -> String {
    let pieces = Color::BOTH.into_iter().flat_map(|color| PieceKind::ALL.map(|kind| kind.of(color)));
    let rule = |piece| {
        let icon = svg::icon(piece);
        let picture = utf8_percent_encode(&icon, NON_ALPHANUMERIC);
        format!("[data-piece=\"{piece}\"] {{ background-image: url(data:image/svg+xml,{picture}); }}\n")
    };
    pieces.map(rule).collect()
}
