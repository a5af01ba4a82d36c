//! Numbers the placements of one table.

use super::material::{Material, Placement};
use crate::board::{Size, Square};

/// A number has one field of bits for each piece but the pawns, and White's king has the highest.
pub(super) struct Layout {
    pub material: Material,
    /// By the value of a field. The last values may have none.
    squares: Vec<Square>,
    bits: u32,
    /// By piece, where its field starts.
    shifts: [u32; 3],
}

impl Layout {
    pub fn new(material: &Material) -> Layout {
        let (width, height) = (material.size.width(), material.size.height());
        let squares = (0..height).flat_map(|rank| (0..width).map(move |file| Square::new(file, rank))).collect();
        let bits = material.size.area().next_power_of_two().ilog2();
        let fields_after =
            |index: usize| material.men.iter().skip(index + 1).filter(|man| !man.is_pawn()).count() as u32;
        Layout { material: material.clone(), squares, bits, shifts: [0, 1, 2].map(|index| bits * fields_after(index)) }
    }

    pub fn size(&self) -> Size {
        self.material.size
    }

    /// In the order of [`Size::index_of`].
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// All numbers are below this.
    pub fn len(&self) -> usize {
        self.squares.len() << self.shifts[0]
    }

    /// The field of White's king, and all the others.
    pub fn split(&self, number: usize) -> (usize, usize) {
        (number >> self.shifts[0], number & ((1 << self.shifts[0]) - 1))
    }

    pub fn number(&self, men: &Placement) -> usize {
        let fields = men.iter().zip(self.shifts).filter(|(man, _)| !man.is_pawn());
        fields.map(|(man, shift)| self.size().index_of(man.square) << shift).sum()
    }

    /// With one piece, which is no pawn, on another square.
    #[inline]
    pub fn moved(&self, number: usize, index: usize, to: Square) -> usize {
        number & !(((1 << self.bits) - 1) << self.shifts[index]) | self.size().index_of(to) << self.shifts[index]
    }

    /// `None` if a field names no square. Two pieces may share one.
    #[inline]
    pub fn placement(&self, number: usize) -> Option<Placement> {
        let mut men = self.material.men.clone();
        for (man, shift) in men.iter_mut().zip(self.shifts).filter(|(man, _)| !man.is_pawn()) {
            man.square = *self.squares.get(number >> shift & ((1 << self.bits) - 1))?;
        }
        Some(men)
    }
}
