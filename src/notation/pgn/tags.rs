//! The tags of a game. Only those that decide how it is read are looked at unasked.

use std::borrow::Cow;

use super::labels;
use super::lexer::Lexer;
use super::tokens::Token;
use crate::board::Color;
use crate::notation::{Given, fen};
use crate::rules::Position;
use crate::text::{Error, ErrorKind, Result, decoded, quoted};

/// The `Variant` values whose rules are those of chess, without case, spaces or punctuation.
const KNOWN_VARIANTS: [&str; 18] = [
    "",
    "standard",
    "normal",
    "chess",
    "classical",
    "orthodox",
    "fromposition",
    "oddschess",
    "chess960",
    "960",
    "frc",
    "fischerandom",
    "fischerrandom",
    "fischerrandomchess",
    "fischerandomchess",
    "wildfr",
    "freestyle",
    "freestylechess",
];

#[derive(Clone, Copy, Default)]
pub(crate) struct Tags<'a> {
    /// From the first tag to the last.
    pub(super) text: &'a [u8],
    pub fen: Option<&'a [u8]>,
    variant: &'a [u8],
    /// The result is `0-0`: both sides forfeited.
    pub(super) is_double_forfeit: bool,
}

impl<'a> Tags<'a> {
    pub(super) fn note(&mut self, name: &[u8], value: &'a [u8]) {
        let is = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
        if is("FEN") {
            self.fen = Some(value.trim_ascii()).filter(|fen| !fen.is_empty());
        } else if is("Variant") {
            self.variant = value.trim_ascii();
        } else if is("Result") {
            self.is_double_forfeit = value.trim_ascii() == b"0-0";
        }
    }

    /// Each name, with its value trimmed and unescaped.
    pub fn iter(&self) -> impl Iterator<Item = (&'a [u8], Cow<'a, [u8]>)> + use<'a> {
        self.as_written().map(|(name, value)| (name, unescaped(value.trim_ascii())))
    }

    /// Of the last tag of this name, in any case.
    pub fn value(&self, name: &str) -> Option<String> {
        let values = self.iter().filter(|(other, _)| other.eq_ignore_ascii_case(name.as_bytes()));
        values.last().map(|(_, value)| decoded(&value).into_owned())
    }

    pub fn player(&self, color: Color) -> String {
        self.value(color.player()).unwrap_or_default()
    }

    /// The game's URL, else its players.
    pub fn id(&self) -> Option<String> {
        labels::id(|name| self.value(name))
    }

    pub(super) fn as_written(&self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> + use<'a> {
        let mut lexer = Lexer::new(self.text, 0);
        std::iter::from_fn(move || {
            loop {
                if let Token::Tag { name, value, .. } = lexer.likely_tag().2? {
                    return Some((name, value));
                }
            }
        })
    }

    /// The position that the game starts from. `text` is all that the tags were read from.
    pub(super) fn start(&self, given: Given, text: &[u8]) -> Result<Position> {
        let bare = self.variant.iter().filter(|byte| byte.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase);
        if !KNOWN_VARIANTS.iter().any(|known| bare.clone().eq(known.bytes())) {
            let message = format!("The variant {} is not chess or Chess960.", quoted(self.variant));
            return Err(Error::new(ErrorKind::Variant, message).inside(self.variant, text));
        }
        let Some(fen) = self.fen else { return Ok(Position::default()) };
        // The moves say who is to move.
        let line = fen::read(fen, Given { turn: None, ..given }).map_err(|error| error.inside(fen, text))?;
        Ok(line.position)
    }
}

pub(super) fn unescaped(value: &[u8]) -> Cow<'_, [u8]> {
    if !value.contains(&b'\\') {
        return value.into();
    }
    let (mut plain, mut rest) = (Vec::new(), value);
    while let [b'\\', byte @ (b'"' | b'\\'), after @ ..] | [byte, after @ ..] = rest {
        plain.push(*byte);
        rest = after;
    }
    plain.into()
}
