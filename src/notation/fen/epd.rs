//! The operations after the position in a line of EPD: `bm Qg6; id "WAC.001";`.

use std::borrow::Cow;

use super::placement::ends_field;

/// Opcodes that some suites write with no semicolon anywhere in the line.
const COMMON_OPCODES: [&[u8]; 8] = [b"bm", b"am", b"id", b"dm", b"ce", b"pv", b"c0", b"c9"];

/// Whether what follows a FEN starts with a word, and is neither operations nor a comment.
pub(crate) fn is_bare_word(text: &[u8]) -> bool {
    let is_label = text.first().is_none_or(|first| b"[|\"#".contains(first));
    !is_label && !text.contains(&b';') && !text.contains(&b'"') && !COMMON_OPCODES.contains(&split_word(text).0)
}

/// The operand of the first operation with this opcode, without its quotes.
#[inline]
pub(crate) fn operand<'a>(operations: &'a [u8], opcode: &str) -> Option<Cow<'a, [u8]>> {
    let mut rest = operations;
    while !rest.is_empty() {
        let (word, after) = split_word(rest);
        if word == opcode.as_bytes() {
            let after = after.trim_ascii_start();
            return Some(match after.strip_prefix(b"\"") {
                Some(string) => split_string(string).0,
                None => trim_end(after.split(|&byte| byte == b';').next().unwrap_or_default()).into(),
            });
        }
        rest = skip_operands(after);
    }
    None
}

fn split_word(text: &[u8]) -> (&[u8], &[u8]) {
    let text = &text[text.iter().take_while(|&&byte| ends_field(byte)).count()..];
    text.split_at(text.iter().position(|&byte| ends_field(byte)).unwrap_or(text.len()))
}

/// Goes to the next operation: after a semicolon or, where that was left out, at `id "`.
fn skip_operands(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [] | [b';', ..] | [b' ' | b'\t', b'i', b'd', b' ', b'"', ..] => return text,
            [b'"', string @ ..] => split_string(string).1,
            [_, rest @ ..] => rest,
        };
    }
}

/// A string whose opening quote is gone, and what follows its closing one.
fn split_string(text: &[u8]) -> (Cow<'_, [u8]>, &[u8]) {
    let (mut string, mut rest) = (Vec::new(), text);
    loop {
        let byte;
        (byte, rest) = match rest {
            [] => return (trim_end(text.strip_suffix(b";").unwrap_or(text)).into(), rest),
            [b'"', after @ ..] => return (string.into(), after),
            [b'\\', escaped @ (b'"' | b'\\'), after @ ..] if after.contains(&b'"') => (*escaped, after),
            [byte, after @ ..] => (*byte, after),
        };
        string.push(byte);
    }
}

/// Some suites end each line with a NUL.
fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| byte > b' ').map_or(0, |last| last + 1)]
}
