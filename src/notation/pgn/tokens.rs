//! The tokens of PGN, and how to read those that are neither tags nor comments.

use crate::notation::fen::fields::number;
use crate::notation::moves::move_syntax;
use crate::notation::symbols::{characters, first_character, is_dash, is_sign};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A move, or what should have been one.
    Word(&'a [u8]),
    /// `12`, `12.` or, for Black, `12...`.
    Number {
        value: u32,
        is_blacks: bool,
    },
    /// A NAG, or a word of nothing but signs.
    Sign,
    Result,
    Tag {
        name: &'a [u8],
        value: &'a [u8],
        is_quoted: bool,
    },
    /// Runs to the end of its line.
    UnclosedTag,
    /// In braces or brackets, or to the end of its line.
    Comment,
    /// Runs to the next game.
    UnclosedComment,
    Open,
    Close,
}

/// The length of the space that starts the text. A stray `}`, a comma, the `>` that quotes a mail, and the `\` with
/// which Markdown or a shell escapes a sign count as space.
#[inline(always)]
pub(super) fn space_length(text: &[u8]) -> usize {
    let mut length = 0;
    loop {
        length += match &text[length..] {
            [..=b' ' | b'}' | b',' | b'>' | b'\\', ..] => 1,
            rest @ [0x80..=0xff, ..] => match first_character(rest) {
                Some((symbol, more)) if is_wide_space(symbol) => more,
                _ => return length,
            },
            _ => return length,
        };
    }
}

/// The token that starts the text, and its length. The text is not empty, and starts with no tag or comment.
#[inline(always)]
pub(super) fn plain(text: &[u8]) -> (Token<'_>, usize) {
    match text {
        [b'(', ..] => (Token::Open, 1),
        [b')', ..] => (Token::Close, 1),
        [b'$', after @ ..] => (Token::Sign, 1 + digits(after)),
        _ => result(text).or_else(|| move_number(text)).unwrap_or_else(|| word(text)),
    }
}

fn is_wide_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

fn digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// Where the word that has begun ends.
fn word_length(text: &[u8]) -> usize {
    let mut length = first_character(text).map_or(0, |(_, length)| length);
    while let Some((symbol, more)) = first_character(&text[length..]) {
        if matches!(symbol, '\0'..=' ' | '{' | '}' | '(' | ')' | ';' | '[' | '$' | ',' | '*' | '\\')
            || is_wide_space(symbol)
        {
            break;
        }
        length += more;
    }
    length
}

/// Dots without a number stand for a move of White's that is left out, and are a sign.
fn move_number(text: &[u8]) -> Option<(Token<'_>, usize)> {
    let (digits, mut dots) = (digits(text), 0);
    let mut length = digits + usize::from(digits > 0 && text[digits..].starts_with(b"\\."));
    while let Some((dot @ ('.' | '…'), more)) = first_character(&text[length..]) {
        (dots, length) = (dots + if dot == '.' { 1 } else { 3 }, length + more);
    }
    let is_whole_word = digits > 0 && !text.starts_with(b"0000") && (dots > 0 || word_length(text) == digits);
    if is_whole_word {
        return Some((
            Token::Number { value: number(&text[..digits]).unwrap_or(u32::MAX), is_blacks: dots > 1 },
            length,
        ));
    }
    (digits == 0 && dots > 0).then_some((Token::Sign, length))
}

/// `*`, or two scores that add up to 1 with any dash or a colon between them.
pub(super) fn result(text: &[u8]) -> Option<(Token<'_>, usize)> {
    /// In half points.
    fn score(text: &[u8]) -> Option<(u8, &[u8])> {
        const SCORES: [(u8, &[u8]); 6] =
            [(1, b"1/2"), (1, "½".as_bytes()), (1, b"\xbd"), (1, b"0.5"), (2, b"1"), (0, b"0")];
        SCORES.iter().find_map(|&(score, written)| Some((score, text.strip_prefix(written)?)))
    }
    fn after_space(text: &[u8]) -> &[u8] {
        text.strip_prefix(b" ").unwrap_or(text)
    }
    if text.starts_with(b"*") {
        return Some((Token::Result, 1));
    }
    let (white, after_white) = score(text)?;
    let dash = first_character(after_space(after_white)).filter(|&(symbol, _)| is_dash(symbol) || symbol == ':');
    let rest = match dash.and_then(|(_, length)| score(after_space(&after_space(after_white)[length..]))) {
        Some((black, rest)) if white + black == 2 => rest,
        None if white == 1 && text[0] != b'0' => after_white,
        _ => return None,
    };
    rest.first().is_none_or(|byte| !byte.is_ascii_alphanumeric()).then_some((Token::Result, text.len() - rest.len()))
}

fn word(text: &[u8]) -> (Token<'_>, usize) {
    const LONGEST_MOVE: usize = 16;
    let mut length = word_length(text);
    if let [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] = text[length..] {
        length += 3;
    }
    let is_null_move = matches!(text[..length], [b'-', b'-'] | [b'-', b'-', b'!' | b'?', ..]);
    if !is_null_move && characters(&text[..length]).all(is_sign) {
        return (Token::Sign, length);
    }
    let ends_before_result = |&at: &usize| result(&text[at..]).is_some() && move_syntax::looks_like(&text[..at]);
    let length = (2..length.min(LONGEST_MOVE)).find(ends_before_result).unwrap_or(length);
    (Token::Word(&text[..length]), length)
}
