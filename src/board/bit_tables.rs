//! The geometry of `direction.rs` as tables for small boards, worked out at compile time.

use super::{Color, Direction, Piece, PieceKind, Size, Square};

pub(super) const A_FILE: u64 = 0x0101_0101_0101_0101;

/// A `for` over `0..end`, which a `const` cannot have.
macro_rules! each {
    ($index:ident < $end:expr, $body:block) => {{
        let mut $index = 0;
        while $index < $end {
            $body
            $index += 1;
        }
    }};
}

const QUEEN: Piece = PieceKind::Queen.of(Color::White);

/// What a piece attacks in one direction.
const fn attacks_along(piece: Piece, from: usize, direction: Direction, occupied: u64) -> u64 {
    let (mut attacks, mut to) = (0, direction.advance(Square::of_bit(from), 1));
    while Size::STANDARD.contains(to) && attacks & occupied == 0 && piece.reaches(direction, attacks == 0) {
        attacks |= 1 << to.bit();
        to = direction.advance(to, 1);
    }
    attacks
}

const fn attacks_both_ways(from: usize, direction: Direction, occupied: u64) -> u64 {
    attacks_along(QUEEN, from, direction, occupied) | attacks_along(QUEEN, from, direction.reversed(), occupied)
}

/// By square, colour and kind: what that piece attacks on an empty board.
pub(super) static RANGES: [[[u64; 6]; 2]; 64] = {
    let mut ranges = [[[0; 6]; 2]; 64];
    each!(from < 64, {
        each!(index < 12, {
            let piece = PieceKind::ALL[index / 2].of(Color::BOTH[index % 2]);
            each!(direction < 16, {
                let along = attacks_along(piece, from, Direction::ALL[direction], 0);
                ranges[from][piece.color as usize][piece.kind as usize] |= along;
            })
        })
    });
    ranges
};

/// By two squares: the line from the first through the second to the edge.
pub(super) static RAYS: [[u64; 64]; 64] = {
    let mut rays = [[0; 64]; 64];
    each!(from < 64, {
        each!(through < 64, {
            if let Some(line) = Direction::line_between(Square::of_bit(from), Square::of_bit(through)) {
                rays[from][through] = attacks_along(QUEEN, from, line, 0);
            }
        })
    });
    rays
};

/// The squares between two, rotated so that the first is bit 0. Only their offset counts, which keeps the table small.
pub(super) static BETWEEN: [u64; 256] = {
    let (mut between, mut pair) = ([0; 256], 0);
    while pair < 64 * 64 {
        let (one, other) = (pair / 64, pair % 64);
        between[offset(one, other)] = (RAYS[one][other] & RAYS[other][one]).rotate_right(one as u32);
        pair += 1;
    }
    between
};

/// On a board twice as wide, each way from one square to another has its own difference ("0x88").
pub(super) const fn offset(one: usize, other: usize) -> usize {
    (other + (other & 56)).wrapping_sub(one + (one & 56)) % 256
}

/// By square: the rest of its two diagonals.
pub(super) static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    each!(from < 64, {
        diagonals[from] =
            [attacks_both_ways(from, Direction::UP_RIGHT, 0), attacks_both_ways(from, Direction::UP_LEFT, 0)];
    });
    diagonals
};

/// By a slider's file, and which of the files b to g are occupied on its line: the files that it reaches.
pub(super) static ACROSS: [[u64; 64]; 8] = {
    let mut files = [[0; 64]; 8];
    each!(file < 8, {
        each!(inner < 64, { files[file][inner] = attacks_both_ways(file, Direction::RIGHT, inner as u64 * 2) * A_FILE })
    });
    files
};

/// By a slider's row, and which of the six inner rows are occupied on its file: what it would reach on the a-file.
pub(super) static DOWN: [[u64; 64]; 8] = {
    let mut rows = [[0; 64]; 8];
    each!(inner < 64, {
        let mut occupied = 0;
        each!(bit < 6, { occupied |= (inner as u64 >> bit & 1) << (8 * (bit + 1)) });
        each!(row < 8, { rows[row][inner] = attacks_both_ways(8 * row, Direction::UP, occupied) })
    });
    rows
};

/// Gathers the lowest bit of each byte into one byte.
pub(super) fn gathered(bytes: u64) -> u64 {
    (bytes & A_FILE).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
