//! What the parts of a diagram share: its units, its ink, and where each square lies.

use crate::board::{Size, Square};

pub(super) const SQUARE: f32 = 100.0;
pub(super) const INK: &str = "#26221c";

pub(super) type Point = (f32, f32);

/// Where each square is drawn.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub size: Size,
    pub flip: bool,
}

impl Frame {
    pub fn corner(self, square: Square) -> Point {
        let (column, row) = match self.flip {
            false => (square.file(), self.size.height() - 1 - square.rank()),
            true => (self.size.width() - 1 - square.file(), square.rank()),
        };
        (f32::from(column) * SQUARE, f32::from(row) * SQUARE)
    }

    pub fn centre(self, square: Square) -> Point {
        let (x, y) = self.corner(square);
        (x + SQUARE / 2.0, y + SQUARE / 2.0)
    }

    pub fn extent(self) -> Point {
        (f32::from(self.size.width()) * SQUARE, f32::from(self.size.height()) * SQUARE)
    }
}

/// A drawing that stands by itself.
pub(super) fn picture(view_box: &str, content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{content}</svg>"#)
}
