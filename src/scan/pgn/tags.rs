//! The tags of a game that a scan needs.

use std::borrow::Cow;

use super::tokens::{Lexer, Token};
use crate::board::{ByColor, Color};
use crate::notation::words::quoted;
use crate::notation::{Error, Result};
use crate::scan::decode;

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

#[derive(Default)]
pub(in crate::scan) struct Tags<'a> {
    pub fen: Option<&'a [u8]>,
    players: ByColor<&'a [u8]>,
    variant: &'a [u8],
    game_url: Option<&'a [u8]>,
    site_url: Option<&'a [u8]>,
    /// Where the tags end.
    pub length: usize,
}

impl<'a> Tags<'a> {
    pub fn read(game: &'a [u8]) -> Tags<'a> {
        let (mut tags, mut lexer) = (Tags::default(), Lexer::new(game));
        loop {
            lexer.skip_space();
            match lexer.token() {
                Some(Token::Tag { name, value }) => tags.take(name, value.trim_ascii()),
                Some(Token::Comment) => {}
                _ => return tags,
            }
            tags.length = lexer.at;
        }
    }

    fn take(&mut self, name: &[u8], value: &'a [u8]) {
        let is = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
        let url = (value.starts_with(b"http://") || value.starts_with(b"https://")).then_some(value);
        if is("FEN") {
            self.fen = Some(value).filter(|fen| !fen.is_empty());
        } else if is("White") {
            self.players[Color::White] = value;
        } else if is("Black") {
            self.players[Color::Black] = value;
        } else if is("Variant") {
            self.variant = value;
        } else if is("Link") || is("GameURL") || is("ChapterURL") {
            self.game_url = self.game_url.or(url);
        } else if is("Site") {
            self.site_url = url;
        }
    }

    pub fn refuse_other_variants(&self) -> Result<()> {
        let bare = self.variant.iter().filter(|byte| byte.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase);
        if KNOWN_VARIANTS.iter().any(|known| bare.clone().eq(known.bytes())) {
            return Ok(());
        }
        Err(Error::new(format!("The variant {} is not chess or Chess960.", quoted(&*decode::text(self.variant)))))
    }

    pub fn player(&self, color: Color) -> Cow<'a, str> {
        let name = decode::text(self.players[color]);
        if name.contains('\\') { name.replace("\\\"", "\"").replace("\\\\", "\\").into() } else { name }
    }

    /// The game's URL, else its players.
    pub fn id(&self) -> Option<String> {
        if let Some(url) = self.game_url.or(self.site_url) {
            return Some(decode::text(url).into_owned());
        }
        let [white, black] =
            Color::BOTH.map(|color| Some(self.player(color)).filter(|name| !["", "?"].contains(&&**name)));
        let name = |player: &Option<Cow<str>>| player.as_deref().unwrap_or("?").to_owned();
        (white.is_some() || black.is_some()).then(|| format!("{} - {}", name(&white), name(&black)))
    }
}
