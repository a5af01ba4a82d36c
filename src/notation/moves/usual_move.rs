//! The shapes that nearly every move of a game has, read by tables and without a branch on their content.
//!
//! `move_syntax.rs` reads these too, and all others. A test holds the two to the same result.

use crate::board::{PieceKind, Small, Square, SquareSet};
use crate::notation::symbols;
use crate::rules::{Core, Move, Wing};

/// A move on a board of up to 8×8.
#[derive(Clone, Copy)]
pub(crate) enum UsualMove {
    /// `e4`, `exd5`, `Nf3`, `Nbxd2+?!` or `e2e4`.
    Step {
        piece: Option<PieceKind>,
        origins: Small,
        to: Square,
    },
    Castling(Wing),
}

/// For a byte before the target, the squares that the piece may come from, and the place of such a byte: a file, then
/// a rank, then an `x`. 0 stands for no byte.
static HINTS: ([Small; 256], [u8; 256]) = {
    let (mut origins, mut places) = ([Small::EMPTY; 256], [1; 256]);
    (origins[0], origins[b'x' as usize]) = (Small::ALL, Small::ALL);
    (places[0], places[b'x' as usize]) = (0, 3);
    let mut line = 0;
    while line < 8 {
        (origins[b'a' as usize + line], origins[b'1' as usize + line]) = (Small::FILES[line], Small::RANKS[line]);
        places[b'1' as usize + line] = 2;
        line += 1;
    }
    (origins, places)
};

impl UsualMove {
    /// The move that starts these bytes and has a space or a line break after it, and its length.
    #[inline(always)]
    pub fn read(bytes: [u8; 8]) -> Option<(UsualMove, usize)> {
        const ONES: u64 = u64::MAX / 0xff;
        let word = u64::from_le_bytes(bytes);
        // Subtracting sets the top bit of the first byte that is no greater than a space.
        let length = (word.wrapping_sub(ONES * 0x21) & !word & (ONES << 7)).trailing_zeros() as usize / 8;
        let last_before = |end: usize| word.rotate_right((8 * end + 56) as u32) as u8;
        let mut end = length;
        while matches!(last_before(end), b'?' | b'!') && end > 0 {
            end -= 1;
        }
        // A `P` may be a Dutch knight.
        let piece =
            symbols::piece_of_letter(bytes[0]).filter(|_| (bytes[0] < b'a') & (bytes[0] != b'P')).map(|it| it.kind);
        let start = usize::from(piece.is_some());
        let end = end.wrapping_sub(usize::from(matches!(last_before(end), b'+' | b'#')));
        let squares_length = end.wrapping_sub(start);
        if length == 8 || !(2..=4).contains(&squares_length) || bytes[0] == b'O' {
            return UsualMove::castling(bytes, end).zip((length < 8).then_some(length));
        }
        let [first, second, file, rank] = (((word >> (8 * start)) as u32) << (32 - 8 * squares_length)).to_le_bytes();
        let (file, rank) = (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
        let (first, second, (origins, places)) = (usize::from(first), usize::from(second), &HINTS);
        let (origins, is_in_order) = (origins[first] & origins[second], places[first] < places[second].max(1));
        let to = Square::new(u16::from(file % 8), u16::from(rank % 8));
        ((file | rank < 8) & is_in_order & !origins.is_empty())
            .then_some((UsualMove::Step { piece, origins, to }, length))
    }

    #[cold]
    fn castling(bytes: [u8; 8], length: usize) -> Option<UsualMove> {
        match bytes.get(..length)? {
            b"O-O" => Some(UsualMove::Castling(Wing::King)),
            b"O-O-O" => Some(UsualMove::Castling(Wing::Queen)),
            _ => None,
        }
    }

    /// The move, if it is plainly legal. Any other takes the long way, which also says what is wrong.
    #[inline(always)]
    pub fn find(self, position: &Core<Small>) -> Option<Move> {
        match self {
            UsualMove::Step { piece, origins, to } => {
                let piece = match origins.has_many() {
                    true => piece.unwrap_or(PieceKind::Pawn),
                    false => piece.or(position.pieces().cell(origins.first()?).kind())?,
                };
                position.only_plain_move(piece, origins, to)
            }
            UsualMove::Castling(wing) => {
                std::hint::cold_path();
                position.legal_castling(wing)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::moves::move_text;
    use crate::rules::{Position, Storage};

    #[test]
    fn whatever_it_finds_the_full_reader_finds_too() {
        let (mut random, mut found) = (fastrand::Rng::with_seed(4), 0);
        for start in ["startpos", "rnbqk/ppppp/5/PPPPP/RNBQK", "r3k2r/p6p/8/8/8/8/P6P/R3K2R w KQkq"].repeat(20) {
            let mut position: Position = start.parse().unwrap();
            while let Some(play) = random.choice(position.legal_moves()).filter(|_| position.ply() < 120) {
                let Storage::Small(core) = &position.0 else { panic!("{position}") };
                for mut word in
                    [position.san(play).unwrap(), play.to_string()].map(String::into_bytes).into_iter().cycle().take(40)
                {
                    let at = random.usize(..=word.len());
                    word.splice(
                        at..word.len().min(at + random.usize(..2)),
                        random.choice(*b"abex148+#?!NBPKnO-").filter(|_| random.bool()),
                    );
                    let bytes = [&word[..], &[b' '; 8]].concat()[..8].try_into().unwrap();
                    if let Some(usual) = UsualMove::read(bytes).and_then(|(usual, _)| usual.find(core)) {
                        assert_eq!(
                            move_text::read(&position, &word),
                            Ok(Some(usual)),
                            "{position} {}",
                            word.escape_ascii()
                        );
                        found += 1;
                    }
                }
                position.advance(Some(play));
            }
        }
        assert!(found > 20_000, "{found}");
    }
}
