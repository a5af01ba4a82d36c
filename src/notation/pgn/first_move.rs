//! Recognises a game's first move, which tells that a game starts, even inside a comment that was never closed.

use super::tokens::{self, Token};
use crate::notation::fen;
use crate::notation::moves::move_syntax;
use crate::notation::symbols::characters;
use crate::text::lines;

/// A line is judged by this many bytes, so that a file on one line is still read in linear time.
const GLANCE: usize = 256;

pub(super) fn glance(text: &[u8]) -> &[u8] {
    lines::first(&text[..text.len().min(GLANCE)])
}

/// A move, or what a slip of the hand or another language makes of one: a short word in which a digit follows a
/// letter. A FEN is no prose either, but an opening's code such as `B20` is.
pub(super) fn is_like_a_move(word: &[u8]) -> bool {
    let has_square =
        word.windows(2).any(|pair| !pair[0].is_ascii_digit() && pair[0] > b'@' && pair[1].is_ascii_digit());
    let is_opening_code =
        matches!(word, [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9'] | [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9', b':']);
    let is_short = characters(word).count() <= 10;
    (has_square && is_short && !is_opening_code)
        || fen::has_ranks(word)
        || (word != b"--" && move_syntax::looks_like(word))
}

/// Whether the text starts with `1.` or `1` and then White's move, on the same line.
pub(super) fn starts_with_first_move(text: &[u8]) -> bool {
    if !text.starts_with(b"1") {
        return false;
    }
    let line = glance(text);
    let (Token::Number { value: 1, is_blacks: false }, length) = tokens::plain(line) else { return false };
    let rest = line[length..].strip_prefix(b")").unwrap_or(&line[length..]);
    match &rest[tokens::space_length(rest)..] {
        [] | [b'{' | b'[' | b';', ..] => false,
        next => matches!(tokens::plain(next).0, Token::Word(word) if is_like_a_move(word)),
    }
}
