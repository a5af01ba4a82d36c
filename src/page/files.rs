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

const INDEX: &str = "/index.html";
const ICON: &str = "/page/icon.svg";
const PIECES: &str = "/page/pieces.css";
const TEXTS: &[(&str, &str)] = &texts![
    "actions.js",
    "board.css",
    "board.js",
    "contest.js",
    "controls.js",
    "core.js",
    "deck.js",
    "dom.js",
    "entry.js",
    "gestures.js",
    "history.js",
    "layout.css",
    "main.js",
    "moves.js",
    "panel.css",
    "panel.js",
    "practice.css",
    "practice.js",
    "search.js",
    "sitting.js",
    "state.js",
    "tray.js",
    "transport.js",
];

/// For the static build, which writes each of them to a folder.
pub(super) fn paths() -> Vec<&'static str> {
    [INDEX, ICON, PIECES].into_iter().chain(TEXTS.iter().map(|&(path, _)| path)).collect()
}

pub(super) fn get(path: &str) -> Option<Answer> {
    let body = match path {
        "/" | INDEX => include_str!("files/index.html").to_owned(),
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
