//! The tokens of PGN. Finding the end of a game and reading it both use these.

use crate::scan::decode::BOM;
use crate::scan::lines;

const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag {
        name: &'a [u8],
        value: &'a [u8],
    },
    /// Runs to the end of its line.
    UnclosedTag,
    Comment,
    /// Runs to the next game. It is not `certain` if more text could still close it.
    UnclosedComment {
        certain: bool,
    },
    Open,
    Close,
    Word(&'a [u8]),
}

/// A table of the bytes in `set`, and with `spaces` of all bytes up to the space.
pub(super) const fn byte_set(set: &[u8], spaces: bool) -> [bool; 256] {
    let (mut table, mut index) = ([false; 256], 0);
    while index < set.len() {
        table[set[index] as usize] = true;
        index += 1;
    }
    index = 0;
    while spaces && index <= b' ' as usize {
        table[index] = true;
        index += 1;
    }
    table
}

/// The last one starts a no-break space, but other signs too.
const MAY_END_WORD: [bool; 256] = byte_set(b"{}();[$,\xc2", true);

#[inline(always)]
pub(super) fn ends_word(text: &[u8], at: usize) -> bool {
    MAY_END_WORD[usize::from(text[at])] && (text[at] != NO_BREAK_SPACE[0] || text[at..].starts_with(NO_BREAK_SPACE))
}

pub(super) struct Lexer<'a> {
    pub text: &'a [u8],
    pub at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Lexer<'a> {
        Lexer { text, at: 0 }
    }

    /// Moves to the next token. A stray `}` is as good as a space.
    #[inline(always)]
    pub fn skip_space(&mut self) {
        loop {
            self.at += match &self.text[self.at..] {
                [..=b' ' | b'}' | b',', ..] => 1,
                rest @ [0x80..=0xff, ..] if rest.starts_with(NO_BREAK_SPACE) => NO_BREAK_SPACE.len(),
                rest @ [0x80..=0xff, ..] if rest.starts_with(BOM) => BOM.len(),
                _ => return,
            };
        }
    }

    /// Passes over the usual `12. `, which is a third of all words, without making a token of it.
    #[inline(always)]
    pub fn skip_move_number(&mut self) {
        self.at += match self.text[self.at..] {
            [b'1'..=b'9', b'0'..=b'9', b'.', b' ', b'A'..=b'Z' | b'a'..=b'z', ..] => 4,
            [b'1'..=b'9', b'.', b' ', b'A'..=b'Z' | b'a'..=b'z', ..] => 3,
            _ => 0,
        };
    }

    /// The token that starts here.
    #[inline(always)]
    pub fn token(&mut self) -> Option<Token<'a>> {
        let rest = &self.text[self.at..];
        let starts_line = || self.at == 0 || lines::is_break(self.text[self.at - 1]);
        let (token, length) = match rest.first()? {
            b'(' => (Token::Open, 1),
            b')' => (Token::Close, 1),
            b'{' => comment(rest),
            b';' => (Token::Comment, line_length(rest)),
            b'%' | b'#' if starts_line() => (Token::Comment, line_length(rest)),
            b'[' => tag(rest).unwrap_or_else(|| word(rest)),
            _ => word(rest),
        };
        self.at += length;
        Some(token)
    }
}

fn line_length(text: &[u8]) -> usize {
    memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

#[inline(always)]
fn word(text: &[u8]) -> (Token<'_>, usize) {
    let mut length = 1;
    while length < text.len() && !ends_word(text, length) {
        length += 1;
    }
    if let [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] = text[length..] {
        length += 3;
    }
    (Token::Word(&text[..length]), length)
}

/// The name of the tag that starts here, and the length up to its value.
fn tag_name(text: &[u8]) -> Option<(&[u8], usize)> {
    let inside = text.strip_prefix(b"[")?;
    let run = |from: usize, test: fn(&u8) -> bool| from + inside[from..].iter().take_while(|byte| test(byte)).count();
    let is_space = |byte: &u8| matches!(byte, b' ' | b'\t');
    let start = run(0, is_space);
    let end = run(start, |byte| byte.is_ascii_alphanumeric() || b"_-+#=:".contains(byte));
    (end > start).then(|| (&inside[start..end], 1 + run(end, is_space)))
}

fn tag(text: &[u8]) -> Option<(Token<'_>, usize)> {
    if text.starts_with(b"[%") {
        // A clock or an arrow that lost its braces.
        let end = memchr::memchr3(b']', b'\n', b'\r', text).filter(|&at| text[at] == b']');
        return Some((Token::Comment, end.map_or_else(|| line_length(text), |at| at + 1)));
    }
    let (name, start) = tag_name(text)?;
    let is_quoted = text.get(start) == Some(&b'"');
    if !is_quoted && !text[start - 1].is_ascii_whitespace() {
        return None;
    }
    // `"Cup \"]` ends in a backslash, unless a later quote and bracket end the value instead.
    let mut closed = None;
    for end in memchr::memchr3_iter(b']', b'\n', b'\r', text).take_while(|&at| text[at] == b']') {
        let value = text[start..end].trim_ascii_end();
        match value {
            _ if !is_quoted => return Some((Token::Tag { name, value }, end + 1)),
            [b'"', value @ .., b'"'] => {
                closed = Some((Token::Tag { name, value }, end + 1));
                let next = text[end + 1..].iter().find(|&&byte| byte != b' ');
                if !value.ends_with(b"\\") || next == Some(&b'[') {
                    break;
                }
            }
            _ => {}
        }
    }
    closed.or_else(|| Some((Token::UnclosedTag, line_length(text))))
}

/// A comment may quote a game. But if a game starts inside it and the next brace is no `}`, or
/// its tags follow a blank line, the comment was never closed.
fn comment(text: &[u8]) -> (Token<'_>, usize) {
    let mut at = 0;
    while let Some(stop) = memchr::memchr3(b'}', b'\n', b'\r', &text[at..]) {
        let line = &text[at..at + stop];
        at += stop;
        if text[at] == b'}' {
            return (Token::Comment, at + 1);
        }
        at += lines::first_length(&text[at..]).unwrap_or(1);
        if starts_game(&text[at..]) {
            let follows_blank = lines::trim(line).is_empty() && starts_with_tag(&text[at..]);
            return match memchr::memchr2(b'{', b'}', &text[at..]).map(|brace| at + brace) {
                Some(brace) if text[brace] == b'}' && !follows_blank => (Token::Comment, brace + 1),
                brace => (Token::UnclosedComment { certain: follows_blank || brace.is_some() }, at),
            };
        }
    }
    (Token::UnclosedComment { certain: false }, text.len())
}

/// Whether the text starts with `[Name "`.
pub(in crate::scan) fn starts_with_tag(text: &[u8]) -> bool {
    let text = text.strip_prefix(BOM).unwrap_or(text);
    tag_name(text).is_some_and(|(_, start)| text.get(start) == Some(&b'"'))
}

/// Whether the text starts with a tag or with White's first move.
pub(in crate::scan) fn starts_game(text: &[u8]) -> bool {
    let first_move = text.strip_prefix(b"1.").and_then(|rest| rest.trim_ascii_start().first());
    starts_with_tag(text) || first_move.is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == "♘".as_bytes()[0])
}

#[inline(always)]
pub(super) fn is_result(word: &[u8]) -> bool {
    const RESULTS: [&str; 12] =
        ["1-0", "0-1", "1/2-1/2", "*", "½-½", "1/2", "1–0", "0–1", "½–½", "1/2–1/2", "1:0", "0:1"];
    const LATIN_1_DRAW: &[u8] = b"\xbd-\xbd";
    !word.first().is_some_and(u8::is_ascii_alphabetic)
        && (RESULTS.iter().any(|result| result.as_bytes() == word) || word == LATIN_1_DRAW)
}
