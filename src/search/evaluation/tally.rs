//! Where the counts of one side's features go: into one sum for the search, or into a list for the fitting.

use super::feature::Pair;
use super::geometry::{FILE_BANDS, RANK_BANDS, file_band, rank_band};
use super::weights::Feature;
use crate::board::{Color, Piece, PieceKind, Size, Square};

pub(crate) trait Tally: Default {
    /// The feature's weight at `index` applies `count` times.
    fn add(&mut self, feature: Feature, index: usize, count: usize);

    #[inline(always)]
    fn add_if(&mut self, feature: Feature, index: usize, holds: bool) {
        self.add(feature, index, holds.into());
    }

    /// The features of a piece's file and rank.
    #[inline(always)]
    fn add_placement(&mut self, size: Size, piece: Piece, at: Square) {
        placement(size, piece, at).into_iter().for_each(|(feature, index)| self.add(feature, index, 1));
    }
}

impl Tally for Pair {
    #[inline(always)]
    fn add(&mut self, feature: Feature, index: usize, count: usize) {
        *self += feature.weights()[index] * count;
    }

    #[inline(always)]
    fn add_placement(&mut self, size: Size, piece: Piece, at: Square) {
        *self += match size == Size::STANDARD {
            true => PIECE_SQUARE_TABLES[piece.color as usize][piece.kind as usize][at.bit()],
            false => weight_of(placement(size, piece, at)),
        };
    }
}

const fn placement(size: Size, Piece { color, kind }: Piece, at: Square) -> [(Feature, usize); 2] {
    let (file, rank) = (file_band(size, at), rank_band(size, color, at));
    [(Feature::File, FILE_BANDS * kind as usize + file), (Feature::Rank, RANK_BANDS * kind as usize + rank)]
}

const fn weight_of([(one, index), (other, other_index)]: [(Feature, usize); 2]) -> Pair {
    one.weights()[index].plus(other.weights()[other_index])
}

/// Those weights for 8×8, by colour, kind and square.
static PIECE_SQUARE_TABLES: [[[Pair; 64]; 6]; 2] = {
    let (mut tables, mut index) = ([[[Pair::new(0, 0); 64]; 6]; 2], 0);
    while index < 2 * 6 * 64 {
        let piece = PieceKind::ALL[index / 64 % 6].of(Color::BOTH[index / 64 / 6]);
        let at = Square::new(index as u16 % 8, index as u16 / 8 % 8);
        tables[piece.color as usize][piece.kind as usize][at.bit()] = weight_of(placement(Size::STANDARD, piece, at));
        index += 1;
    }
    tables
};
