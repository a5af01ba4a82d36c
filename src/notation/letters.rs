//! The letters that the pieces have in other languages' moves. Inside the program, all moves are in English.

use std::borrow::Cow;
use std::str::FromStr;

use super::moves::move_syntax;
use crate::text::{Error, one_named};

/// The letters of the pieces in moves. It parses from `en`, `de`, `es`, `fr`, `it`, `nl` or `figurine`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Letters {
    /// K, Q, R, B and N.
    #[default]
    English,
    /// K, D, T, L and S.
    German,
    /// R, D, T, A and C.
    Spanish,
    /// R, D, T, F and C.
    French,
    /// As in Spanish.
    Italian,
    /// K, D, T, L and P.
    Dutch,
    /// ♔, ♕, ♖, ♗ and ♘, which are always understood.
    Figurine,
}

impl Letters {
    pub(crate) const NAMED: [(Letters, &str); 7] = [
        (Letters::English, "en"),
        (Letters::German, "de"),
        (Letters::Spanish, "es"),
        (Letters::French, "fr"),
        (Letters::Italian, "it"),
        (Letters::Dutch, "nl"),
        (Letters::Figurine, "figurine"),
    ];

    /// No two of these give one letter different meanings, so those that can read a game all read the same moves.
    pub(crate) const FOREIGN: [Letters; 4] = [Letters::German, Letters::Spanish, Letters::French, Letters::Dutch];

    /// King, queen, rook, bishop and knight.
    pub(crate) fn alphabet(self) -> &'static str {
        match self {
            Letters::English => "KQRBN",
            Letters::German => "KDTLS",
            Letters::Spanish | Letters::Italian => "RDTAC",
            Letters::French => "RDTFC",
            Letters::Dutch => "KDTLP",
            Letters::Figurine => "♔♕♖♗♘",
        }
    }

    /// Whether moves in these letters must be translated to be read.
    pub(crate) fn is_foreign(self) -> bool {
        !matches!(self, Letters::English | Letters::Figurine)
    }

    /// Whether a text has a letter that only another language has for a piece.
    pub(crate) fn has_foreign(text: &[u8]) -> bool {
        text.iter().any(|byte| b"DTLSACFP".contains(byte))
    }

    /// A word in English letters. `None` if it is a move that these letters cannot spell.
    pub(crate) fn to_english(self, word: &[u8]) -> Option<Cow<'_, [u8]>> {
        let is_piece = |byte: u8| byte.is_ascii_uppercase() && !b"OXZ".contains(&byte);
        let shape = || word.iter().map(|&byte| if is_piece(byte) { b'Q' } else { byte }).collect::<Vec<_>>();
        if !self.is_foreign() || !is_move(&shape()) {
            return Some(word.into());
        }
        let english = |byte: u8| Some(Letters::English.alphabet().as_bytes()[self.alphabet().find(char::from(byte))?]);
        word.iter().map(|&byte| if is_piece(byte) { english(byte) } else { Some(byte) }).collect()
    }

    /// A typed line in English letters. One with a move that these letters cannot spell is left as it is.
    pub(crate) fn line_to_english(self, line: &str) -> Cow<'_, str> {
        if !self.is_foreign() || line.contains(['[', '{']) {
            return line.into();
        }
        with_moves_changed(line, |word| String::from_utf8(self.to_english(word.as_bytes())?.into_owned()).ok())
            .map_or(line.into(), Cow::from)
    }

    /// Sentences with their moves in these letters.
    pub(crate) fn applied_to(self, text: &str) -> Cow<'_, str> {
        let own = |letter| Letters::English.alphabet().find(letter).and_then(|at| self.alphabet().chars().nth(at));
        let change = |word: &str| match is_move(word.as_bytes()) {
            true => Some(word.chars().map(|letter| own(letter).unwrap_or(letter)).collect()),
            false => Some(word.to_owned()),
        };
        (self != Letters::English).then(|| with_moves_changed(text, change)).flatten().map_or(text.into(), Cow::from)
    }
}

fn is_move(word: &[u8]) -> bool {
    move_syntax::parse(&move_syntax::to_ascii(word), 26).is_some()
}

/// Shows `change` each word that could be a move. A FEN or a path is one word, and so is never taken for one.
fn with_moves_changed(text: &str, change: impl Fn(&str) -> Option<String>) -> Option<String> {
    let is_gap = |symbol: char| !symbol.is_alphanumeric() && !"=-/_\\".contains(symbol);
    let changed = |piece: &str| {
        let word = piece.trim_end_matches(is_gap);
        Some(change(word)? + &piece[word.len()..])
    };
    text.split_inclusive(is_gap).map(changed).collect()
}

impl FromStr for Letters {
    type Err = Error;

    fn from_str(word: &str) -> Result<Letters, Error> {
        one_named(&Letters::NAMED, word, "set of letters")
    }
}
