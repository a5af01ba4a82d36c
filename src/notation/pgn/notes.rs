//! All that stands between two moves of a game, as tokens of standard PGN. Whatever is no such token becomes a comment.

use std::ops::Range;

use super::lexer::Lexer;
use super::signs::{self, Signed};
use super::tokens::Token;
use super::{Reader, prose};
use crate::notation::moves::move_syntax;
use crate::notation::{GameResult, Given, Letters};

/// What follows a move, or precedes the first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Notes {
    /// The judgement that is glued to the move, such as `?!`.
    pub sign: Option<&'static str>,
    /// Glyphs and comments, and then variations.
    pub tokens: Vec<String>,
}

impl Notes {
    /// `word` is the move as it was written.
    fn new(word: &str, mut tokens: Vec<String>) -> Notes {
        let signed = Signed::read(word);
        tokens.splice(..0, other_signs(&signed));
        Notes { sign: signed.judgement, tokens }
    }

    /// The move's own, be it glued to it or a glyph.
    pub fn judgement(&self) -> Option<&'static str> {
        let mut own = self.tokens.iter().take_while(|token| !token.starts_with('('));
        self.sign.or_else(|| own.find_map(|token| signs::judgement_in(token)))
    }

    /// Adds a variation after the move's own. An empty one adds nothing.
    pub fn add_variation(&mut self, mut tokens: Vec<String>) {
        tokens.first_mut().into_iter().for_each(|first| first.insert(0, '('));
        tokens.last_mut().into_iter().for_each(|last| last.push(')'));
        self.tokens.append(&mut tokens);
    }
}

/// The notes of the one game in a text, by ply, and the result that ends its moves.
pub(crate) fn of_game(text: &str, given: Given, letters: Letters) -> (Vec<Notes>, Option<&'static str>) {
    let (mut reader, mut notes) = (Reader::new(text.as_bytes()).with_letters(letters), Vec::new());
    let Some((tags, Ok(mut position))) = reader.next_game().map(|tags| (tags, reader.start(given))) else {
        return (notes, None);
    };
    let (mut from, mut last_word) = (0, "");
    loop {
        let (until, end) = match reader.play_next(&mut position) {
            Ok(true) => (Until::Move, reader.lexer.at),
            Ok(false) => (Until::EndOfGame, text.len()),
            Err(_) => (Until::Fault, text.len()),
        };
        let stretch = Stretch::read(text, from..end, tags.text.len(), until, letters);
        notes.push(Notes::new(last_word, stretch.tokens));
        (from, last_word) = (end, stretch.word);
        if until != Until::Move {
            let is_tagged = tags.value("Result").is_some_and(|marker| GameResult::is_decided(&marker));
            let in_words = prose::outcome(stretch.outcome, position.turn()).filter(|_| !is_tagged);
            return (
                notes,
                stretch
                    .result
                    .filter(|it| GameResult::is_decided(it))
                    .or(in_words.map(GameResult::marker))
                    .or(stretch.result),
            );
        }
    }
}

/// Of comments and variations that stand by themselves.
#[cfg(feature = "cli")]
pub(super) fn tokens_of(text: &str) -> Vec<String> {
    Stretch::read(text, 0..text.len(), 0, Until::EndOfGame, Letters::English).tokens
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
    /// The text from a result in words on.
    outcome: &'a [u8],
}

impl<'a> Stretch<'a> {
    /// The game's own tags, which end at `tags_end`, are passed over.
    fn read(text: &'a str, range: Range<usize>, tags_end: usize, until: Until, letters: Letters) -> Stretch<'a> {
        let mut lexer = Lexer::new(&text.as_bytes()[..range.end], range.start);
        let (mut stretch, mut prose, mut depth) = (Stretch::default(), Vec::new(), 0usize);
        loop {
            let (_, start) = (lexer.skip_space(), lexer.at);
            let Some(token) = lexer.token() else { break };
            let written = text.get(start..lexer.at).unwrap_or_default();
            let numbers_the_move = || {
                let mut ahead = lexer.clone();
                ahead.skip_space();
                until == Until::Move && ahead.token().is_some() && ahead.at == range.end
            };
            let mut glued = None;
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
                Token::Number { .. } if depth == 0 && (prose.is_empty() || numbers_the_move()) => continue,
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
                Token::Word(_)
                    if depth > 0
                        && let Some(play) = standard_move(Signed::read(written), letters) =>
                {
                    glued = other_signs(&Signed::read(written));
                    play
                }
                Token::Sign if written.starts_with('$') => written.to_owned(),
                Token::Sign if written.chars().all(|dot| dot == '.' || dot == '…') => continue,
                Token::Sign if let Some(glyph) = signs::glyph(written) => glyph,
                Token::Comment | Token::UnclosedComment => comment(match written.strip_prefix('{') {
                    Some(inside) => inside.strip_suffix('}').unwrap_or(inside),
                    None => written.strip_prefix(';').unwrap_or(written),
                }),
                _ => {
                    if depth == 0 && stretch.outcome.is_empty() && prose::starts_with_outcome(&text.as_bytes()[start..])
                    {
                        stretch.outcome = &text.as_bytes()[start..];
                    }
                    prose.push(written);
                    continue;
                }
            };
            stretch.tokens.extend((!prose.is_empty()).then(|| comment(&std::mem::take(&mut prose).join(" "))));
            stretch.tokens.extend([kept].into_iter().chain(glued));
        }
        stretch.tokens.extend((!prose.is_empty()).then(|| comment(&prose.join(" "))));
        stretch.tokens.extend(std::iter::repeat_n(")".to_owned(), depth));
        stretch
    }
}

/// A move of a variation, which is not played, with its check and its judgement.
fn standard_move(Signed { play, check, judgement, .. }: Signed, letters: Letters) -> Option<String> {
    let english = letters.to_english(play.as_bytes()).unwrap_or(play.as_bytes().into());
    let ascii = if play == "--" { english.to_vec() } else { move_syntax::to_ascii(&english) };
    move_syntax::parse(&ascii, 26)?;
    Some(format!("{}{check}{}", String::from_utf8_lossy(&ascii), judgement.unwrap_or_default()))
}

/// The text as a comment. Its braces become parentheses, since `}` would end it.
pub(super) fn comment(text: &str) -> String {
    format!("{{{}}}", text.replace('{', "(").replace('}', ")").replace("\r\n", "\n").replace('\r', "\n"))
}

/// Signs that have no glyph become a comment.
fn other_signs(signed: &Signed) -> Option<String> {
    (!signed.rest.is_empty()).then(|| signs::glyph(signed.rest).unwrap_or_else(|| comment(signed.rest)))
}

fn standard_result(written: &str) -> &'static str {
    match written.as_bytes() {
        [b'*'] => "*",
        _ if written.contains(['½', '/', '.']) => "1/2-1/2",
        [b'1', ..] => "1-0",
        _ => "0-1",
    }
}
