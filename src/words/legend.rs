//! The labels round a board and a report: what the marks mean, who moves, and what was left out.

use crate::board::Color;
use crate::explain::marks::{Arrow, Badge};
use crate::text::counted;

pub(crate) fn arrow(arrow: Arrow) -> &'static str {
    match arrow {
        Arrow::Best => "best move",
        Arrow::Danger => "danger",
        Arrow::Next => "next move",
        Arrow::Played => "move played",
        Arrow::Better => "better move",
        Arrow::Check => "check",
        Arrow::Mate => "mate in one",
        Arrow::Winning => "wins material",
        Arrow::OtherCapture => "other capture",
    }
}

pub(crate) fn badge(badge: Badge) -> &'static str {
    match badge {
        Badge::Hanging => "hanging",
        Badge::Pinned => "pinned",
    }
}

pub(crate) fn to_move(side: Color) -> String {
    format!("{} to move", side.player())
}

/// `advice` says how to get the rest.
pub(crate) fn left_out(lines: usize, advice: &str) -> String {
    format!("({} left out: {advice})", counted(lines, "line"))
}
