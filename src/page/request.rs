//! What the page asks for.

use serde::Deserialize;

/// A position, at most one edit to it, and what to show of it.
#[derive(Deserialize)]
pub(super) struct Request {
    #[serde(default)]
    pub position: String,
    pub size: Option<String>,
    /// The position before the last move, and that move.
    pub from: Option<String>,
    pub moves: Option<String>,
    /// Lines for the prompt's evaluator.
    pub typed: Option<String>,
    /// `white rook e4`, in place of whatever stands there.
    pub put: Option<String>,
    /// A piece that is lifted and not dropped is removed.
    pub lift: Option<String>,
    pub drop: Option<String>,
    pub resize: Option<String>,
    pub flip: Option<String>,
    /// Given to leave the marks off.
    pub plain: Option<String>,
    pub why: Option<String>,
    /// Draws the board after `step` moves of the line of the capture with this index.
    pub capture: Option<usize>,
    #[serde(default)]
    pub step: usize,
}
