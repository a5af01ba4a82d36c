//! Squares, and the size of a board.

use std::cmp::Ordering;
use std::fmt;

use arrayvec::ArrayString;
use serde::{Serialize, Serializer};

use super::Color;

/// A square, which displays as `e4`. Squares sort by file, then by rank.
///
/// ```
/// let square = enprise::Square::new(4, 3);
/// assert_eq!(square.to_string(), "e4");
/// assert_eq!(enprise::Square::named("E4"), Some(square));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square {
    /// From the lowest bit: the file and the rank within a tile of 8×8, then the tile's file and rank in 13 bits each.
    /// The ranks of a tile count down, so that on a small board this is the square's place in a FEN, and its bit.
    packed: u32,
}

impl Square {
    /// The square on a file and a rank that both count from 0, so that a1 is `(0, 0)`.
    pub const fn new(file: u16, rank: u16) -> Square {
        let (file, rank) = (file as u32, rank as u32);
        Square { packed: (file % 8) | (!rank % 8) << 3 | (file / 8) << 6 | (rank / 8) << 19 }
    }

    /// The square of a small board that has this bit.
    pub(super) const fn of_bit(bit: usize) -> Square {
        Square { packed: bit as u32 % 64 }
    }

    /// Bit 0 is a8 and bit 63 is h1.
    pub(crate) const fn bit(self) -> usize {
        self.packed as usize % 64
    }

    /// A square of a playable board in two bytes.
    pub(crate) const fn compact(self) -> [u8; 2] {
        [self.packed as u8, (self.packed >> 19) as u8]
    }

    pub(crate) const fn of_compact([low, high]: [u8; 2]) -> Square {
        Square { packed: low as u32 | (high as u32) << 19 }
    }

    /// The square with a name from `a1` to `z26`, in either case.
    pub fn named(name: &str) -> Option<Square> {
        let (file, rank) = match *name.as_bytes() {
            [file, ones @ b'1'..=b'9'] => (file, ones - b'0'),
            [file, tens @ b'1'..=b'2', ones @ b'0'..=b'9'] => (file, (tens - b'0') * 10 + (ones - b'0')),
            _ => return None,
        };
        let file = file_of_letter(file.to_ascii_lowercase())?;
        (rank <= 26).then_some(Square::new(file, u16::from(rank) - 1))
    }

    /// The file, counting from 0 for `a`.
    pub const fn file(self) -> u16 {
        (self.packed & 7 | self.packed >> 3 & !7) as u16
    }

    /// The rank, counting from 0 for rank 1.
    pub const fn rank(self) -> u16 {
        (!self.packed >> 3 & 7 | self.packed >> 16 & !7) as u16
    }

    /// Wraps round, so that a step over any edge gives a square that no board contains.
    pub(crate) const fn shifted(self, files: i16, ranks: i16) -> Square {
        Square::new(self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks))
    }

    pub(crate) fn on_file(self, file: u16) -> Square {
        Square::new(file, self.rank())
    }

    /// The number of king steps to `other`.
    pub(crate) fn distance(self, other: Square) -> u16 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    pub(crate) fn is_dark(self) -> bool {
        self.file() % 2 == self.rank() % 2
    }

    pub(crate) fn name(self) -> ArrayString<9> {
        let mut name = ArrayString::new();
        self.push_name(&mut name);
        name
    }

    #[inline]
    pub(crate) fn push_name<const N: usize>(self, text: &mut ArrayString<N>) {
        match self.short_name() {
            Some(name) => text.push_str(name),
            None => text.push_str(&self.long_name()),
        }
    }

    #[cold]
    fn long_name(self) -> ArrayString<9> {
        let mut name = file_name(self.file());
        name.push_str(itoa::Buffer::new().format(u32::from(self.rank()) + 1));
        name
    }

    /// The name of a square that an 8×8 board has.
    #[inline]
    fn short_name(self) -> Option<&'static str> {
        const NAMES: &str = "a8b8c8d8e8f8g8h8a7b7c7d7e7f7g7h7a6b6c6d6e6f6g6h6a5b5c5d5e5f5g5h5\
            a4b4c4d4e4f4g4h4a3b3c3d3e3f3g3h3a2b2c2d2e2f2g2h2a1b1c1d1e1f1g1h1";
        NAMES.get(2 * self.bit()..2 * self.bit() + 2).filter(|_| self.packed < 64)
    }
}

/// The file that a lower-case letter names.
pub(crate) fn file_of_letter(letter: u8) -> Option<u16> {
    letter.is_ascii_lowercase().then(|| u16::from(letter - b'a'))
}

/// After `z` come `aa`, `ab`, as in a spreadsheet.
pub(crate) fn file_name(file: u16) -> ArrayString<9> {
    let mut name = if file >= 26 { file_name(file / 26 - 1) } else { ArrayString::new() };
    name.push(char::from(b'a' + (file % 26) as u8));
    name
}

impl Ord for Square {
    fn cmp(&self, other: &Square) -> Ordering {
        (self.file(), self.rank()).cmp(&(other.file(), other.rank()))
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Square) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.name())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.short_name() {
            Some(name) => serializer.serialize_str(name),
            None => serializer.serialize_str(&self.long_name()),
        }
    }
}

/// The width and height of a board. It displays as `8x8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

impl Size {
    /// Eight by eight.
    pub const STANDARD: Size = Size { width: 8, height: 8 };

    /// Far beyond any grid that fits in a command line, and still only 16 MiB of board.
    pub(crate) const LONGEST_SIDE: usize = 4096;

    /// A position has at most this many files and ranks, so that each file is one letter.
    pub(crate) const LONGEST_PLAYABLE_SIDE: usize = 26;
    pub(crate) const LARGEST_PLAYABLE: Size =
        Size { width: Size::LONGEST_PLAYABLE_SIDE as u16, height: Size::LONGEST_PLAYABLE_SIDE as u16 };

    /// `None` unless both sides are from 1 to 4096.
    pub fn new(width: usize, height: usize) -> Option<Size> {
        let side = |length| (1..=Size::LONGEST_SIDE).contains(&length).then_some(length as u16);
        Some(Size { width: side(width)?, height: side(height)? })
    }

    /// The number of files.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of ranks.
    pub const fn height(self) -> u16 {
        self.height
    }

    pub(crate) const fn contains(self, square: Square) -> bool {
        square.file() < self.width && square.rank() < self.height
    }

    /// Whether it fits in 8×8.
    pub(crate) const fn is_small(self) -> bool {
        self.width <= 8 && self.height <= 8
    }

    /// The number of squares.
    pub(crate) fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The square's index in an array of cells, rank by rank from a1.
    pub(crate) fn index_of(self, square: Square) -> usize {
        usize::from(square.rank()) * usize::from(self.width) + usize::from(square.file())
    }

    /// The rank that lies `steps` ranks in front of `color`'s back rank.
    pub(crate) const fn rank_of(self, color: Color, steps: u16) -> u16 {
        match color {
            Color::White => steps,
            Color::Black => (self.height - 1).wrapping_sub(steps),
        }
    }

    /// Every square as one reads a diagram: the highest rank first, left to right.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.height).rev().flat_map(move |rank| (0..self.width).map(move |file| Square::new(file, rank)))
    }
}

impl Default for Size {
    fn default() -> Size {
        Size::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
