//! The storage of a board of up to 26×26: a set is one word for each rank, and a slider's attacks are walked.

use std::sync::OnceLock;

use super::set::set_operators;
use super::{Board, Cell, Direction, Piece, Size, Square, SquareSet};

const SIDE: usize = Size::LONGEST_PLAYABLE_SIDE;

/// By rank, with bit 0 for the a-file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Large([u32; SIDE]);

set_operators!(Large);

impl Large {
    fn combined(self, other: Large, combine: impl Fn(u32, u32) -> u32) -> Large {
        Large(std::array::from_fn(|rank| combine(self.0[rank], other.0[rank])))
    }

    fn insert(&mut self, square: Square) {
        self.0[usize::from(square.rank())] |= 1 << square.file();
    }

    fn walked(piece: Piece, from: Square, occupied: Large, size: Size) -> Large {
        let (mut attacks, slides) = (Large::EMPTY, piece.kind.slides());
        for &direction in Direction::of(piece.kind).iter().filter(|&&direction| piece.reaches(direction, true)) {
            for square in direction.walk(from, size) {
                attacks.insert(square);
                if !slides || occupied.has(square) {
                    break;
                }
            }
        }
        attacks
    }
}

impl SquareSet for Large {
    const EMPTY: Large = Large([0; SIDE]);
    const DARK: Large = {
        let (mut ranks, mut rank) = ([0x5555_5555; SIDE], 1);
        while rank < SIDE {
            ranks[rank] = !ranks[rank - 1];
            rank += 1;
        }
        Large(ranks)
    };
    const CAPACITY: usize = SIDE * SIDE;
    const NODE_COST: u64 = 8;

    fn of(square: Square) -> Large {
        let mut set = Large::EMPTY;
        set.insert(square);
        set
    }

    fn rank(rank: u16) -> Large {
        Large(std::array::from_fn(|other| if other == usize::from(rank) { u32::MAX } else { 0 }))
    }

    fn file(file: u16) -> Large {
        Large([1 << file; SIDE])
    }

    fn has(self, square: Square) -> bool {
        self.0[usize::from(square.rank())] >> square.file() & 1 == 1
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, rank| any | rank) == 0
    }

    fn len(self) -> usize {
        self.0.iter().map(|rank| rank.count_ones() as usize).sum()
    }

    fn has_many(mut self) -> bool {
        self.pop().is_some() && !self.is_empty()
    }

    fn pop(&mut self) -> Option<Square> {
        let rank = self.0.iter().rposition(|&files| files != 0)?;
        let file = self.0[rank].trailing_zeros();
        self.0[rank] ^= 1 << file;
        Some(Square::new(file as u16, rank as u16))
    }

    fn shifted(self, files: i16, ranks: i16) -> Large {
        Large(std::array::from_fn(|rank| {
            let source = self.0.get(rank.wrapping_add_signed((-ranks).into())).unwrap_or(&0);
            if files < 0 { source >> 1 } else { source << files }
        }))
    }

    fn neighbours(self) -> Large {
        let beside = Large(self.0.map(|files| files << 1 | files >> 1));
        beside | (beside | self).shifted(0, 1) | (beside | self).shifted(0, -1)
    }

    fn ahead(self, ranks: i16) -> Large {
        let (mut ahead, mut files) = (Large::EMPTY, 0);
        for step in 0..SIDE {
            let rank = if ranks > 0 { step } else { SIDE - 1 - step };
            ahead.0[rank] = files;
            files |= self.0[rank];
        }
        ahead
    }

    fn step(square: Square, files: i16, ranks: i16) -> Square {
        square.shifted(files, ranks)
    }

    fn attacks(piece: Piece, from: Square, occupied: Large, size: Size) -> Large {
        if piece.kind.slides() { Large::walked(piece, from, occupied, size) } else { Large::range(piece, from) }
    }

    fn range(piece: Piece, from: Square) -> Large {
        static RANGES: [[OnceLock<Vec<Large>>; 6]; 2] = [const { [const { OnceLock::new() }; 6] }; 2];
        let ranges = RANGES[piece.color as usize][piece.kind as usize].get_or_init(|| {
            let squares = (0..SIDE * SIDE).map(|index| Square::new((index % SIDE) as u16, (index / SIDE) as u16));
            squares.map(|from| Large::walked(piece, from, Large::EMPTY, Size::LARGEST_PLAYABLE)).collect()
        });
        ranges[usize::from(from.rank()) * SIDE + usize::from(from.file())]
    }

    fn ray(from: Square, through: Square) -> Large {
        let mut ray = Large::EMPTY;
        if let Some(line) = Direction::line_between(from, through) {
            line.walk(from, Size::LARGEST_PLAYABLE).for_each(|square| ray.insert(square));
        }
        ray
    }

    fn words(self) -> impl Iterator<Item = u64> {
        (0..SIDE / 2).map(move |pair| u64::from(self.0[2 * pair]) << 32 | u64::from(self.0[2 * pair + 1]))
    }

    fn cell(board: &Board, square: Square) -> Cell {
        board.cell(square)
    }

    fn cell_mut(board: &mut Board, square: Square) -> &mut Cell {
        board.cell_mut(square)
    }
}
