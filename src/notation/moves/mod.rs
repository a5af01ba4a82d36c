//! One move as text, and back.

pub(crate) mod move_syntax;
pub(crate) mod move_text;
mod refusal;
pub(crate) mod san;
pub(super) mod usual_move;
