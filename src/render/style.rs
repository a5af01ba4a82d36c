//! How a report looks.

use crate::notation::Letters;

#[derive(Clone, Copy, Default)]
pub(crate) struct Style {
    pub color: bool,
    pub glyphs: bool,
    /// Black's side at the bottom.
    pub flip: bool,
    /// Leaves the answers off a diagram.
    pub no_marks: bool,
    /// Of the moves in sentences.
    pub letters: Letters,
    /// The column at which sentences wrap.
    pub width: Option<usize>,
}

impl Style {
    /// Nothing, without colour.
    pub(super) fn bold(self) -> anstyle::Style {
        if self.color { anstyle::Style::new().bold() } else { anstyle::Style::new() }
    }
}
