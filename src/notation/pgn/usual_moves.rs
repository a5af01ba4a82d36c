//! Movetext as exports write it: plain comments and glyphs, a number that fits, and a usual move, with one space or
//! line break between them. `reader.rs` reads all else, token by token.

use super::brackets;
use super::numbering::Numbering;
use crate::notation::moves::usual_move::UsualMove;

/// A place between two moves of a game.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub rest: &'a [u8],
    pub numbering: Numbering,
}

impl<'a> Place<'a> {
    /// The next move and the place after it, if all up to there is usual.
    #[inline(always)]
    pub fn next_move(self) -> Option<(UsualMove, Place<'a>)> {
        let Place { mut rest, mut numbering } = self;
        loop {
            rest = match rest {
                [b' ' | b'\n', b'{', comment @ ..] => brackets::after_plain_comment(comment)?,
                [b' ' | b'\n', b'$', b'0'..=b'9', after @ ..] => after,
                [b'\r', b'\n', ..] => &rest[1..],
                _ => break,
            };
        }
        let (number, after) = match rest {
            [b' ' | b'\n', tens @ b'1'..=b'9', ones @ b'0'..=b'9', b'.', after @ ..] => {
                ((tens - b'0') * 10 + (ones - b'0'), after)
            }
            [b' ' | b'\n', digit @ b'2'..=b'9', b'.', after @ ..] => (digit - b'0', after),
            _ => (0, rest),
        };
        if number > 0 {
            rest = after.strip_prefix(b"..").unwrap_or(after);
            numbering = numbering.and(Numbering::of(number.into(), rest.len() < after.len()))?;
        }
        let [b' ' | b'\n', word @ ..] = rest else { return None };
        let (usual, length) = UsualMove::read(*word.first_chunk()?)?;
        numbering.advance();
        Some((usual, Place { rest: &word[length..], numbering }))
    }
}
