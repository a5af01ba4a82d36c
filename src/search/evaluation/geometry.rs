//! Files and ranks in bands, so that one set of weights serves boards of every size.

use crate::board::{Color, Size, Square};

pub(super) const FILE_BANDS: usize = 4;
pub(super) const RANK_BANDS: usize = 8;

/// By a number of steps, and how many of them are taken: the nearest of `bands` evenly spaced marks.
const fn bands(bands: usize) -> [[u8; 32]; 32] {
    let (mut table, mut index) = ([[0; 32]; 32], 32);
    while index < 32 * 32 {
        let (steps, taken) = (index / 32, index % 32);
        if taken <= steps {
            table[steps][taken] = ((taken * (bands - 1) + steps / 2) / steps) as u8;
        }
        index += 1;
    }
    table
}

/// From 0 at either edge to 3 at the centre.
pub(super) const fn file_band(size: Size, square: Square) -> usize {
    static BANDS: [[u8; 32]; 32] = bands(FILE_BANDS);
    let (last, file) = (size.width() as usize - 1, square.file() as usize);
    BANDS[last / 2 % 32][if 2 * file < last { file } else { last - file } % 32] as usize
}

/// From 0 on a side's first rank to 7 on its last.
pub(super) const fn rank_band(size: Size, color: Color, square: Square) -> usize {
    static BANDS: [[u8; 32]; 32] = bands(RANK_BANDS);
    BANDS[(size.height() as usize - 1) % 32][size.rank_of(color, square.rank()) as usize % 32] as usize
}

/// The number of steps along files and ranks.
pub(super) fn taxicab_distance(one: Square, other: Square) -> usize {
    usize::from(one.file().abs_diff(other.file()) + one.rank().abs_diff(other.rank()))
}

pub(super) fn corners(size: Size) -> [Square; 4] {
    let (file, rank) = (size.width() - 1, size.height() - 1);
    [Square::new(0, 0), Square::new(file, 0), Square::new(0, rank), Square::new(file, rank)]
}

/// Where a pawn on this square would promote.
pub(super) fn promotion_square(size: Size, color: Color, pawn: Square) -> Square {
    Square::new(pawn.file(), size.rank_of(!color, 0))
}
