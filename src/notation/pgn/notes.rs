//! All that stands between two moves of a game, as tokens of standard PGN. Whatever is no such token becomes a comment.

use std::ops::Range;

use super::Reader;
use super::lexer::Lexer;
use super::tokens::Token;
use crate::notation::moves::move_syntax;
use crate::notation::{Given, symbols};

/// The judgements that have a numeric glyph, from `$1` on.
const JUDGEMENTS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// What follows a move, or precedes the first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Notes {
    /// The judgement that is glued to the move, such as `?!`.
    pub sign: Option<&'static str>,
    /// Glyphs and comments, and then variations.
    pub tokens: Vec<String>,
}

impl Notes {
    /// `word` is the move as it was written. Glued signs that the standard lacks become a comment.
    fn new(word: &str, mut tokens: Vec<String>) -> Notes {
        let signs = word[word.trim_end_matches(symbols::is_sign).len()..].trim_start_matches(['.', '#']);
        let signs = signs.strip_prefix('+').filter(|rest| !rest.starts_with(['-', '=', '/'])).unwrap_or(signs);
        let signs = signs.trim_matches('+');
        let sign = JUDGEMENTS.into_iter().find(|&known| known == signs);
        tokens.splice(..0, (sign.is_none() && !signs.is_empty()).then(|| comment(signs)));
        Notes { sign, tokens }
    }

    /// A sign that the move has already is not given twice.
    #[cfg(feature = "cli")]
    pub fn add_sign(&mut self, sign: &'static str) {
        let Some(glyph) = glyph(sign).filter(|glyph| self.sign != Some(sign) && !self.tokens.contains(glyph)) else {
            return;
        };
        match self.sign {
            Some(_) => self.tokens.insert(0, glyph),
            None => self.sign = Some(sign),
        }
    }

    /// After the move's own comments. A line may break between its words.
    #[cfg(feature = "cli")]
    pub fn add_comment(&mut self, text: &str) {
        let at = self.tokens.iter().position(|token| token == "(").unwrap_or(self.tokens.len());
        self.tokens.splice(at..at, comment(text).split(' ').map(str::to_owned));
    }

    /// After the move's own variations. No moves make none.
    pub fn add_variation(&mut self, mut tokens: Vec<String>) {
        tokens.first_mut().into_iter().for_each(|first| first.insert(0, '('));
        tokens.last_mut().into_iter().for_each(|last| last.push(')'));
        self.tokens.append(&mut tokens);
    }
}

/// The notes of the one game in a text, by ply, and the result that ends its moves.
pub(crate) fn of_game(text: &str, given: Given) -> (Vec<Notes>, Option<&'static str>) {
    let (mut reader, mut notes, mut result) = (Reader::new(text.as_bytes()), Vec::new(), None);
    let Some((tags, Ok(mut position))) = reader.next_game().map(|tags| (tags, reader.start(given))) else {
        return (notes, result);
    };
    let (mut from, mut last_word) = (0, "");
    loop {
        let (until, end) = match reader.play_next(&mut position) {
            Ok(true) => (Until::Move, reader.lexer.at),
            Ok(false) => (Until::EndOfGame, text.len()),
            Err(_) => (Until::Fault, text.len()),
        };
        let stretch = Stretch::read(text, from..end, tags.text.len(), until);
        notes.push(Notes::new(last_word, stretch.tokens));
        (from, last_word, result) = (end, stretch.word, stretch.result.or(result));
        if until != Until::Move {
            return (notes, result);
        }
    }
}

/// How a stretch of a game's text ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    Move,
    EndOfGame,
    /// A move that cannot be played. All from there on is prose.
    Fault,
}

/// What a stretch of a game's text holds.
#[derive(Default)]
struct Stretch<'a> {
    tokens: Vec<String>,
    /// The move that ends it, as it was written.
    word: &'a str,
    result: Option<&'static str>,
}

impl<'a> Stretch<'a> {
    /// The game's own tags, which end at `tags_end`, are passed over.
    fn read(text: &'a str, range: Range<usize>, tags_end: usize, until: Until) -> Stretch<'a> {
        let mut lexer = Lexer::new(&text.as_bytes()[..range.end], range.start);
        let (mut stretch, mut prose, mut depth) = (Stretch::default(), Vec::new(), 0usize);
        loop {
            let (_, start) = (lexer.skip_space(), lexer.at);
            let Some(token) = lexer.token() else { break };
            let written = text.get(start..lexer.at).unwrap_or_default();
            let kept = match token {
                Token::Word(_) if until == Until::Move && lexer.at == range.end => {
                    stretch.word = written;
                    break;
                }
                Token::Word(_) | Token::Number { .. } if until == Until::Fault && depth == 0 => {
                    prose.push(text[start..].trim_end());
                    break;
                }
                Token::Tag { .. } if start < tags_end => continue,
                Token::Number { .. } if depth == 0 && prose.is_empty() => continue,
                Token::Result if depth == 0 => {
                    stretch.result = Some(standard_result(written));
                    continue;
                }
                Token::Close if depth == 0 => continue,
                Token::Open | Token::Close => {
                    depth = if token == Token::Open { depth + 1 } else { depth - 1 };
                    written.to_owned()
                }
                Token::Number { .. } if depth > 0 => written.replace('…', "..."),
                Token::Word(word) if depth > 0 && move_syntax::looks_like(word) => {
                    String::from_utf8_lossy(&move_syntax::to_ascii(word)).into_owned()
                }
                Token::Sign if written.starts_with('$') => written.to_owned(),
                Token::Sign if written.chars().all(|dot| dot == '.' || dot == '…') => continue,
                Token::Sign if let Some(glyph) = glyph(written) => glyph,
                Token::Comment | Token::UnclosedComment => comment(match written.strip_prefix('{') {
                    Some(inside) => inside.strip_suffix('}').unwrap_or(inside),
                    None => written.strip_prefix(';').unwrap_or(written),
                }),
                _ => {
                    prose.push(written);
                    continue;
                }
            };
            stretch.tokens.extend((!prose.is_empty()).then(|| comment(&std::mem::take(&mut prose).join(" "))));
            stretch.tokens.push(kept);
        }
        stretch.tokens.extend((!prose.is_empty()).then(|| comment(&prose.join(" "))));
        stretch.tokens.extend(std::iter::repeat_n(")".to_owned(), depth));
        stretch
    }
}

/// A brace would end it.
fn comment(text: &str) -> String {
    format!("{{{}}}", text.replace('{', "(").replace('}', ")").replace("\r\n", "\n").replace('\r', "\n"))
}

fn glyph(sign: &str) -> Option<String> {
    JUDGEMENTS.iter().position(|&known| known == sign).map(|index| format!("${}", index + 1))
}

fn standard_result(written: &str) -> &'static str {
    match written.as_bytes() {
        [b'*'] => "*",
        _ if written.contains(['½', '/', '.']) => "1/2-1/2",
        [b'1', ..] => "1-0",
        _ => "0-1",
    }
}
