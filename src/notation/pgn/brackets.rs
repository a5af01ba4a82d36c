//! The tokens that stand in brackets and braces: tags and comments.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32, u8x64};

use super::first_move::starts_with_first_move;
use super::tokens::Token;
use crate::notation::symbols::first_character;
use crate::text::lines;

/// How far a comment may go on once a game has started inside it, or once a brace within it has closed.
const LONGEST_QUOTATION: usize = 16 * 1024;

/// The name of the tag that starts here, and the text from its value on.
fn name_and_rest(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let inside = without_spaces(text.strip_prefix(b"[")?);
    let length = inside.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-+#=:".contains(byte)).count();
    let (name, rest) = inside.split_at(length);
    let value = without_spaces(rest);
    (length > 0 && (value.len() < rest.len() || rest.starts_with(b"\""))).then_some((name, value))
}

/// Text from a web page may have no-break spaces.
fn without_spaces(mut text: &[u8]) -> &[u8] {
    while let Some((' ' | '\t' | '\u{a0}', length)) = first_character(text) {
        text = &text[length..];
    }
    text
}

/// The text after a quotation mark that a word processor put in place of `"`.
fn after_curly_quote(text: &[u8]) -> Option<&[u8]> {
    first_character(text).filter(|(symbol, _)| "“”„‘’'«»".contains(*symbol)).map(|(_, length)| &text[length..])
}

/// Whether the text starts with `[Name "`.
pub(super) fn starts_with_tag(text: &[u8]) -> bool {
    let text = text.strip_prefix(lines::BOM).unwrap_or(text);
    name_and_rest(text).is_some_and(|(_, value)| value.starts_with(b"\"") || after_curly_quote(value).is_some())
}

/// The name, the value and the length of a short tag as programs write it: letters, one space, and no escape.
#[inline(always)]
pub(super) fn plain_tag(text: &[u8]) -> Option<(&[u8], &[u8], usize)> {
    let near = text.first_chunk().filter(|near| near[0] == b'[')?;
    let (letters, stops) = dispatch!(Level::baseline(), simd => {
        let near = u8x64::load_array_ref(simd, near);
        let letters = ((near | b' ') - b'a').simd_le(b'z' - b'a');
        (letters.to_bitmask(), (near.simd_eq(b'"') | near.simd_eq(b'\\') | near.simd_lt(b' ')).to_bitmask())
    });
    let gap = (letters | 1).trailing_ones() as usize;
    let end = (stops & stops.wrapping_sub(1)).trailing_zeros() as usize;
    let is_plain = gap > 1 && text[gap..].starts_with(b" \"") && text[end..].starts_with(b"\"]");
    Some((&text[1..gap], text.get(gap + 2..end).filter(|_| is_plain)?, end + 2))
}

/// A tag, or a remark in brackets such as a clock that lost its braces.
pub(super) fn tag(text: &[u8]) -> (Token<'_>, usize) {
    let up_to = |rest: &[u8]| text.len() - rest.len();
    let found = match name_and_rest(text) {
        Some((name, [b'"', string @ ..])) => {
            let found = strict_string(string).or_else(|| loose_string(string));
            found.map(|(value, rest)| (Token::Tag { name, value, is_quoted: true }, up_to(rest)))
        }
        Some((name, rest)) => split_at_bracket(rest).map(|(value, rest)| {
            let unquoted = between_curly_quotes(value.trim_ascii_end());
            (Token::Tag { name, value: unquoted.unwrap_or(value), is_quoted: unquoted.is_some() }, up_to(rest))
        }),
        None => split_at_bracket(text).map(|(_, rest)| (Token::Comment, up_to(rest))),
    };
    let unclosed = if text.starts_with(b"[%") { Token::Comment } else { Token::UnclosedTag };
    found.unwrap_or_else(|| (unclosed, lines::first(text).len()))
}

/// What comes before and after the first `]` of the line.
fn split_at_bracket(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let at = memchr::memchr3(b']', b'\n', b'\r', text).filter(|&at| text[at] == b']')?;
    Some((&text[..at], &text[at + 1..]))
}

/// The value and the text after the tag, as the standard has it: `\"` and `\\` are escapes, and the first other
/// quote ends the value.
fn strict_string(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let mut at = 0;
    loop {
        at += match text.get(at..)? {
            [b'"', after @ ..] => return Some((&text[..at], without_spaces(after).strip_prefix(b"]")?)),
            [] | [b'\n' | b'\r', ..] => return None,
            [b'\\', b'"' | b'\\', ..] => 2,
            _ => 1,
        };
    }
}

/// The same for a value that ends in a backslash or holds bare quotes: it ends at the first `"]`.
fn loose_string(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let ends = memchr::memchr3_iter(b'"', b'\n', b'\r', text).take_while(|&at| text[at] == b'"');
    ends.into_iter().find_map(|at| Some((&text[..at], without_spaces(&text[at + 1..]).strip_prefix(b"]")?)))
}

fn between_curly_quotes(value: &[u8]) -> Option<&[u8]> {
    let inside = after_curly_quote(value)?;
    let closes = |&at: &usize| &inside[at..] == b"\"" || after_curly_quote(&inside[at..]).is_some_and(<[u8]>::is_empty);
    (inside.len().saturating_sub(3)..inside.len()).find(closes).map(|at| &inside[..at])
}

/// A comment ends at its first `}`, with two exceptions.
///
/// - If a line in it starts a game, and the next brace is no `}`, it was never closed.
/// - If it holds a `{`, and the next brace in its paragraph is another `}`, it goes on to that one.
pub(super) fn comment<'a>(text: &[u8], saw_end: &mut bool) -> (Token<'a>, usize) {
    let mut at = 0;
    let end = loop {
        let Some(stop) = memchr::memchr3(b'}', b'\n', b'\r', &text[at..]) else {
            *saw_end = true;
            return (Token::UnclosedComment, text.len());
        };
        at += stop + 1;
        if text[at - 1] == b'}' {
            break at;
        }
        if starts_with_tag(&text[at..]) || starts_with_first_move(&text[at..]) {
            match closing_brace(&text[at..], saw_end) {
                Some(length) => break at + length,
                None => return (Token::UnclosedComment, at),
            }
        }
    };
    let mut nested_end = end;
    for _ in memchr::memchr_iter(b'{', &text[1..end]) {
        let Some(length) = closing_brace_in_paragraph(&text[nested_end..], saw_end) else { break };
        nested_end += length;
    }
    (Token::Comment, nested_end)
}

/// The text after a comment whose `{` is gone, if it is short and holds no other, so that neither exception applies.
#[inline(always)]
pub(super) fn after_plain_comment(text: &[u8]) -> Option<&[u8]> {
    // A clock and an evaluation fit in one vector, which is quicker to look at than `memchr` is to call.
    let (opening, closing) = text.first_chunk().map_or((0, 0), |near| {
        dispatch!(Level::baseline(), simd => {
            let near = u8x32::load_array_ref(simd, near);
            (near.simd_eq(b'{').to_bitmask(), near.simd_eq(b'}').to_bitmask())
        })
    });
    let at = closing.trailing_zeros();
    text.get(if at < opening.trailing_zeros() { at as usize + 1 } else { closing_brace(text, &mut false)? }..)
}

/// The length up to and with the next brace, if that is near and closes.
fn closing_brace(text: &[u8], saw_end: &mut bool) -> Option<usize> {
    let brace = memchr::memchr2(b'{', b'}', &text[..text.len().min(LONGEST_QUOTATION)]);
    *saw_end |= brace.is_none() && text.len() < LONGEST_QUOTATION;
    brace.filter(|&at| text[at] == b'}').map(|at| at + 1)
}

#[cold]
fn closing_brace_in_paragraph(text: &[u8], saw_end: &mut bool) -> Option<usize> {
    let near = &text[..text.len().min(LONGEST_QUOTATION)];
    let brace = memchr::memchr2(b'{', b'}', near);
    let mut later_lines = lines::split(&near[..brace.unwrap_or(near.len())], false).skip(1);
    if later_lines.any(|line| lines::trim(line).is_empty()) { None } else { closing_brace(text, saw_end) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_tag_is_the_same_to_the_full_reader() {
        let (mut random, mut found) = (fastrand::Rng::with_seed(6), 0);
        for _ in 0..20_000 {
            let (name, value) = ("N".repeat(random.usize(1..70)), "x".repeat(random.usize(..4).pow(3)));
            let mut text = format!("[{name} \"{value}\"]\n{}", "[A \"\"]".repeat(10)).into_bytes();
            for _ in 0..random.usize(..3) {
                let at = random.usize(..name.len() + value.len() + 6);
                text.splice(
                    at..at + random.usize(..2),
                    random.choice(*b"[] \"\\\n\ta1@{\xe9").filter(|_| random.bool()),
                );
            }
            if let Some((name, value, length)) = plain_tag(&text) {
                assert_eq!(
                    tag(&text),
                    (Token::Tag { name, value, is_quoted: true }, length),
                    "{}",
                    text.escape_ascii()
                );
                found += 1;
            }
        }
        assert!(found > 5000, "{found}");
        assert_eq!(plain_tag(format!("[{} \"]", "N".repeat(62)).as_bytes()), None);
    }
}
