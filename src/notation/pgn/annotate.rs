//! Writes a game again with annotations added. Its own tags, comments, signs and variations stay, and nothing is added
//! that it has already.

use std::collections::HashSet;

use super::lexer::Lexer;
use super::notes::{self, Notes, comment};
use super::tags::unescaped;
use super::tokens::Token;
use super::{Reader, signs, writer};
use crate::notation::{Game, GameResult, Given, Letters};
use crate::rules::{Move, Position};
use crate::text::lines;

pub(crate) struct Annotation {
    /// The half-move that it follows, from 1.
    pub ply: u32,
    pub sign: &'static str,
    pub comment: String,
    /// To play in place of that move, with its numbers.
    pub variation: String,
}

/// The text holds one game. What follows a fault in it goes into a comment.
pub(crate) fn annotated(text: &str, given: Given, letters: Letters, annotations: &[Annotation]) -> String {
    let mut reader = Reader::new(text.as_bytes()).with_letters(letters);
    let Some(tags) = reader.next_game().filter(|_| reader.start(given).is_ok()) else { return text.to_owned() };
    let (mut game, fault) = Game::read(&mut reader, tags, given);
    let (own_notes, result) = notes::of_game(text, given, reader.letters());
    game.set_notes(own_notes);
    let end = game.moves().len();
    let unread = game.notes_mut(end).tokens.pop_if(|last| fault.is_some() && last.starts_with('{'));
    for annotation in annotations {
        let before = game.positions().nth((annotation.ply as usize).saturating_sub(1)).unwrap_or_default();
        game.notes_mut(annotation.ply as usize).annotate(annotation, &before);
    }
    game.notes_mut(end).tokens.extend(unread);
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let tags = tags.as_written().map(|(name, value)| (text(name), text(&unescaped(value))));
    let result = result.unwrap_or(game.result().marker());
    writer::game(&completed(tags.collect(), game.start(), result), &game, result)
}

/// Text that stands between games, as comments.
pub(crate) fn remarks(text: &str) -> String {
    let (mut lexer, mut remarks) = (Lexer::new(text.as_bytes(), 0), String::new());
    loop {
        let (_, start) = (lexer.skip_space(), lexer.at);
        let Some(token) = lexer.token() else { return remarks };
        let is_braced = token == Token::Comment && text[start..].starts_with('{');
        if !is_braced {
            lexer.at = start + lines::first(&text.as_bytes()[start..]).len();
        }
        remarks += &comment(if is_braced { &text[start + 1..lexer.at - 1] } else { &text[start..lexer.at] });
        remarks.push('\n');
    }
}

/// With what other programs insist on: the result, and for a game that is set up `SetUp` and a FEN of six fields.
fn completed(mut tags: Vec<(String, String)>, start: &Position, result: &str) -> Vec<(String, String)> {
    let mut seen = HashSet::new();
    tags.retain(|tag| seen.insert(tag.clone()));
    let place = |tags: &[(String, String)], name| tags.iter().rposition(|tag| tag.0.eq_ignore_ascii_case(name));
    match place(&tags, "Result") {
        Some(at) if matches!(tags[at].1.trim(), "" | "*" | "?") => result.clone_into(&mut tags[at].1),
        None if !tags.is_empty() && GameResult::is_decided(result) => {
            tags.push(("Result".to_owned(), result.to_owned()));
        }
        _ => {}
    }
    if let Some(at) = place(&tags, "FEN").filter(|&at| !tags[at].1.trim().is_empty()) {
        if Position::from_fen(&tags[at].1).is_err() {
            tags[at].1 = start.to_string();
        }
        match place(&tags, "SetUp") {
            Some(flag) => "1".clone_into(&mut tags[flag].1),
            None => tags.insert(at, ("SetUp".to_owned(), "1".to_owned())),
        }
    }
    tags
}

impl Notes {
    /// The result is glyphs, comments and variations, in that order, since some programs read no other.
    fn annotate(&mut self, annotation: &Annotation, before: &Position) {
        // An earlier review has had its say, which may have been edited since. Its sentence starts as this one does.
        let start = annotation.comment.split_inclusive('?').next().unwrap_or_default();
        let mut words = self.tokens.iter().take_while(|&it| it != "(").flat_map(|it| it.split([' ', '\n', '{']));
        if words.any(|word| word.starts_with(start)) {
            return;
        }
        let is_own_glyph: Vec<_> =
            with_depths(&self.tokens).map(|(depth, it)| depth == 0 && it.starts_with('$')).collect();
        let mut tokens: Vec<_> = is_own_glyph.into_iter().zip(self.tokens.drain(..)).collect();
        tokens.sort_by_key(|&(is_glyph, _)| !is_glyph);
        let has_verdict = tokens.iter().any(|(is_glyph, token)| *is_glyph && signs::judgement_in(token).is_some());
        self.sign = self.sign.or((!has_verdict).then_some(annotation.sign));
        self.tokens = tokens.into_iter().map(|(_, token)| token).collect();

        self.add_comment(&annotation.comment);
        let variation = notes::tokens_of(&format!("({})", annotation.variation));
        let own = first_moves(&self.tokens, before);
        if first_moves(&variation, before).iter().any(|better| !own.contains(better)) {
            self.tokens.extend(variation);
        }
    }

    /// It goes on from the move's own comment, since some programs glue two together. A line may break between its words.
    fn add_comment(&mut self, text: &str) {
        let end = self.tokens.iter().position(|token| token == "(").unwrap_or(self.tokens.len());
        let (added, last) = (comment(text), self.tokens[..end].iter().rposition(|token| token.starts_with('{')));
        if let Some(own) = last.map(|at| &mut self.tokens[at]) {
            own.truncate(own[..own.len() - 1].trim_end().len());
            own.extend(own.ends_with(char::is_alphanumeric).then_some(" -"));
        }
        self.tokens.splice(end..end, added[usize::from(last.is_some())..].split(' ').map(str::to_owned));
    }
}

/// Each token with the number of variations that are open after it.
fn with_depths(tokens: &[String]) -> impl Iterator<Item = (i32, &String)> {
    tokens.iter().scan(0, |depth, token| {
        *depth += i32::from(token == "(") - i32::from(token == ")");
        Some((*depth, token))
    })
}

/// Of the outermost variations among the tokens, which start from that position.
fn first_moves(tokens: &[String], start: &Position) -> Vec<Move> {
    let lines = with_depths(tokens).enumerate().filter(|&(_, (depth, token))| depth == 1 && token == "(");
    let is_move = |token: &&String| token.starts_with(char::is_alphabetic) || token.starts_with("0-0");
    lines.filter_map(|(at, _)| start.parse_move(tokens[at..].iter().find(is_move)?).ok()).collect()
}
