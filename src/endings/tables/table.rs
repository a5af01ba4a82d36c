//! One solved table.

use std::collections::HashMap;
use std::sync::Arc;

use super::layout::Layout;
use super::material::{Entry, Man, Material};
use super::symmetry::Symmetry;
use crate::board::{ByColor, Color, Size, Square};

pub(super) type Tables = HashMap<Material, Arc<Table>>;

/// In how many moves White mates. A *row* has one byte for each square of Black's king: that number plus one, or 0
/// where White does not win.
pub(in crate::endings) struct Table {
    layout: Layout,
    /// By the square of White's king, where its placements start in `rows`. Mirror images are left out.
    starts: Vec<Option<usize>>,
    /// By the side to move, which row of `bytes` it is. All rows without a win share the first.
    rows: Vec<ByColor<u32>>,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub(in crate::endings) struct Row<'a> {
    bytes: &'a [u8],
    symmetry: Symmetry,
    size: Size,
}

impl Table {
    /// As yet without a win.
    pub(super) fn new(material: &Material) -> Table {
        let (layout, has_pawn) = (Layout::new(material), material.men.iter().any(Man::is_pawn));
        let (each, mut count) = (layout.len() / layout.squares().len(), 0);
        let start = |&king: &Square| {
            let is_kept = has_pawn || Symmetry::towards_a1(king, material.size) == Symmetry::default();
            is_kept.then(|| {
                count += each;
                count - each
            })
        };
        let starts = layout.squares().iter().map(start).collect();
        Table { layout, starts, rows: vec![ByColor::default(); count], bytes: vec![0; material.size.area()] }
    }

    pub fn material(&self) -> &Material {
        &self.layout.material
    }

    /// The entry is of this table's material.
    pub fn row(&self, entry: &Entry, turn: Color) -> Row<'_> {
        let size = self.layout.size();
        let row = self.place(self.layout.number(&entry.men)).map_or(0, |place| self.rows[place][turn] as usize);
        Row { bytes: &self.bytes[row * size.area()..][..size.area()], symmetry: entry.symmetry, size }
    }

    pub(super) fn record(&mut self, number: usize, turn: Color, kings: impl Iterator<Item = Square>, moves: u8) {
        let (Some(place), size) = (self.place(number), self.layout.size()) else { return };
        let row = &mut self.rows[place][turn];
        if *row == 0 {
            *row = (self.bytes.len() / size.area()) as u32;
            self.bytes.resize(self.bytes.len() + size.area(), 0);
        }
        let bytes = &mut self.bytes[*row as usize * size.area()..];
        kings.for_each(|king| bytes[size.index_of(king)] = moves + 1);
    }

    pub(super) fn shrunk(mut self) -> Table {
        self.bytes.shrink_to_fit();
        self
    }

    pub(super) fn memory(&self) -> usize {
        size_of::<Table>() + size_of_val(&self.starts[..]) + size_of_val(&self.rows[..]) + self.bytes.len()
    }

    /// With White to move.
    #[cfg(test)]
    pub fn longest_mate(&self) -> u8 {
        let area = self.layout.size().area();
        let bytes = self.rows.iter().flat_map(|row| &self.bytes[row[Color::White] as usize * area..][..area]);
        bytes.max().map_or(0, |byte| byte.saturating_sub(1))
    }

    fn place(&self, number: usize) -> Option<usize> {
        let (king, others) = self.layout.split(number);
        Some(self.starts[king]? + others)
    }
}

impl Row<'_> {
    /// In how many moves White mates, with Black's king on a square.
    #[inline]
    pub fn mate(self, king: Square) -> Option<u8> {
        self.bytes[self.size.index_of(self.symmetry.of(king, self.size))].checked_sub(1)
    }
}
