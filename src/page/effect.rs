//! What the page has to do about a change, besides showing the board.

use serde::{Serialize, Serializer};

use crate::explain::notice::Notice;
use crate::text::joined;
use crate::words::notice::{Controls, notice};

#[derive(Default, Serialize)]
pub(super) struct Effect {
    /// It is one for Undo to take back.
    pub is_edit: bool,
    /// Another board has taken the place of the last, to which the browser's Back should lead.
    pub is_new_board: bool,
    #[serde(rename = "notice", serialize_with = "in_words")]
    pub notices: Vec<Notice>,
    /// A line for [`super::card`] to answer.
    pub question: Option<String>,
    /// That line asks for a hint, which the page must count.
    pub is_hint: bool,
    /// The address of the practice that was asked for.
    pub practice: Option<String>,
    pub wish: Option<Wish>,
}

/// A typed command about something that only the page knows.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Wish {
    Undo,
    Redo,
    Show,
    ShowAll,
    Solve,
    /// The coach's offer is turned down.
    PlayOn,
}

fn in_words<S: Serializer>(notices: &[Notice], out: S) -> Result<S::Ok, S::Error> {
    (!notices.is_empty()).then(|| joined(notices.iter().map(|it| notice(it, Controls::Buttons)), " ")).serialize(out)
}
