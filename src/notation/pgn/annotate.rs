//! Writes a game again as the standard has it, with annotations added.
//!
//! Its own tags, comments, signs and variations stay. Whatever else stood among its moves becomes a comment.

use super::reader::Reader;
use super::tags::{Tags, unescaped};
use super::tokens::{Lexer, Token};
use crate::board::Color;
use crate::notation::moves::{move_syntax, san};
use crate::notation::{Given, symbols};

const WIDTH: usize = 79;
/// The judgements that have a numeric glyph, from `$1` on.
const JUDGEMENTS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

pub(crate) struct Annotation {
    /// The half-move that it follows, from 1.
    pub ply: u32,
    pub sign: &'static str,
    pub comment: String,
    /// To play in place of that move, with its numbers.
    pub variation: String,
}

/// The text holds one game. What follows a fault in it goes into a comment.
pub(crate) fn annotated(text: &str, given: Given, annotations: &[Annotation]) -> String {
    let mut reader = Reader::new(text.as_bytes());
    let Some((tags, Ok(mut position))) = reader.next_game().map(|tags| (tags, reader.start(given))) else {
        return text.to_owned();
    };
    let mut writer = Writer { text, tags_end: tags.text.len(), out: tag_lines(&tags), result: None };
    let (mut from, mut last_move) = (0, None);
    loop {
        let (number, mover, ply) = (position.move_number(), position.turn(), position.ply());
        let outcome = reader.play_next(&mut position);
        let end = if outcome == Ok(true) { reader.lexer.at } else { text.len() };
        let (remarks, word) = writer.read_remarks(from..end, outcome.as_ref().ok().copied());
        if writer.out.is_empty() && last_move.is_none() && remarks.iter().any(|it| !it.starts_with('{')) {
            // Without a tag above it, a variation before the first move would be read as the game.
            writer.out += "[Event \"?\"]\n\n";
        }
        let annotation = annotations.binary_search_by_key(&ply, |it| it.ply).ok().map(|at| &annotations[at]);
        let is_interrupted = !remarks.is_empty() || annotation.is_some() || ply == 0;
        writer.write_move(last_move.take(), remarks, annotation);
        if outcome != Ok(true) {
            return writer.finish(&tags);
        }
        let number = (mover == Color::White || is_interrupted).then(|| format!("{} ", san::move_number(number, mover)));
        let name = number.unwrap_or_default() + &position.last_san().unwrap_or_default();
        (from, last_move) = (end, Some((name, signs_of(word))));
    }
}

fn tag_lines(tags: &Tags) -> String {
    let line = |(name, value): (&[u8], &[u8])| {
        let value = String::from_utf8_lossy(&unescaped(value)).replace('\\', "\\\\").replace('"', "\\\"");
        format!("[{} \"{value}\"]\n", String::from_utf8_lossy(name))
    };
    tags.as_written().map(line).collect::<String>() + if tags.text.is_empty() { "" } else { "\n" }
}

/// The signs that are glued to a move, other than those of check and mate.
fn signs_of(word: &str) -> &str {
    let signs = word[word.trim_end_matches(symbols::is_sign).len()..].trim_start_matches(['.', '#']);
    signs.strip_prefix('+').filter(|rest| !rest.starts_with(['-', '=', '/'])).unwrap_or(signs).trim_matches('+')
}

/// A brace would end it.
fn comment(text: &str) -> String {
    format!("{{{}}}", text.replace('{', "(").replace('}', ")").replace("\r\n", "\n").replace('\r', "\n"))
}

fn glyph(sign: &str) -> Option<String> {
    JUDGEMENTS.iter().position(|&known| known == sign).map(|index| format!("${}", index + 1))
}

struct Writer<'a> {
    text: &'a str,
    tags_end: usize,
    out: String,
    result: Option<&'static str>,
}

impl<'a> Writer<'a> {
    /// What stands in a stretch as tokens of PGN, and the move that ends it, if `has_move` says that one does.
    /// That is `None` where the stretch holds a fault.
    fn read_remarks(&mut self, stretch: std::ops::Range<usize>, has_move: Option<bool>) -> (Vec<String>, &'a str) {
        let mut lexer = Lexer::new(&self.text.as_bytes()[..stretch.end], stretch.start);
        let (mut tokens, mut prose, mut depth, mut word) = (Vec::new(), Vec::new(), 0usize, "");
        loop {
            let (_, start) = (lexer.skip_space(), lexer.at);
            let Some(token) = lexer.token() else { break };
            let written = self.text.get(start..lexer.at).unwrap_or_default();
            let kept = match token {
                Token::Word(_) if has_move == Some(true) && lexer.at == stretch.end => {
                    word = written;
                    break;
                }
                Token::Word(_) | Token::Number { .. } if has_move.is_none() && depth == 0 => {
                    prose.push(self.text[start..].trim_end());
                    break;
                }
                Token::Tag { .. } if start < self.tags_end => continue,
                Token::Number { .. } if depth == 0 && prose.is_empty() => continue,
                Token::Result if depth == 0 => {
                    self.result = Some(standard_result(written));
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
            tokens.extend((!prose.is_empty()).then(|| comment(&std::mem::take(&mut prose).join(" "))));
            tokens.push(kept);
        }
        tokens.extend((!prose.is_empty()).then(|| comment(&prose.join(" "))));
        tokens.extend(std::iter::repeat_n(")".to_owned(), depth));
        (tokens, word)
    }

    /// A new comment comes after the move's own, and a new variation after its own variations.
    fn write_move(
        &mut self,
        last_move: Option<(String, &str)>,
        mut remarks: Vec<String>,
        annotation: Option<&Annotation>,
    ) {
        if let Some((name, signs)) = last_move {
            let (own, other) = if glyph(signs).is_some() { (signs, "") } else { ("", signs) };
            let is_new = |sign: &&str| *sign != own && !glyph(sign).is_some_and(|glyph| remarks.contains(&glyph));
            let new = annotation.map(|it| it.sign).filter(is_new);
            self.put(&format!("{name}{}", new.filter(|_| own.is_empty()).unwrap_or(own)));
            new.filter(|_| !own.is_empty()).and_then(glyph).inspect(|glyph| self.put(glyph));
            remarks.splice(..0, (!other.is_empty()).then(|| comment(other)));
        }
        let (comments, variations) = remarks.split_at(remarks.iter().position(|it| it == "(").unwrap_or(remarks.len()));
        comments.iter().for_each(|token| self.put(token));
        annotation.iter().for_each(|it| comment(&it.comment).split(' ').for_each(|word| self.put(word)));
        variations.iter().for_each(|token| self.put(token));
        if let Some(annotation) = annotation.filter(|it| !it.variation.is_empty()) {
            format!("({})", annotation.variation).split(' ').for_each(|word| self.put(word));
        }
    }

    fn put(&mut self, token: &str) {
        let line = self.out.rsplit('\n').next().unwrap_or_default();
        if line.len() + 1 + token.len() > WIDTH && !line.is_empty() {
            self.out.push('\n');
        } else if !line.is_empty() && !line.ends_with('(') && token != ")" {
            self.out.push(' ');
        }
        self.out += token;
    }

    fn finish(mut self, tags: &Tags) -> String {
        let stated = tags.iter().find(|(name, _)| *name == b"Result").map(|(_, value)| value);
        let stated = ["1-0", "0-1", "1/2-1/2"].into_iter().find(|it| stated.as_deref() == Some(it.as_bytes()));
        self.put(self.result.or(stated).unwrap_or("*"));
        self.out + "\n\n"
    }
}

fn standard_result(written: &str) -> &'static str {
    match written.as_bytes() {
        [b'*'] => "*",
        _ if written.contains(['½', '/', '.']) => "1/2-1/2",
        [b'1', ..] => "1-0",
        _ => "0-1",
    }
}
