//! Where one game ends and the next begins.

use arrayvec::ArrayVec;

use super::tokens::{self, Lexer, Token, byte_set};
use crate::notation::move_syntax;
use crate::scan::lines;

/// Among the moves, only a token with one of these bytes, or the first of a line, can end a game.
const WORTH_A_LOOK: [bool; 256] = byte_set(b"{;()[\n\r-*/:\xe2", false);

/// Bounds the wait for the end of a line, for a file that has all its games on one.
const LONGEST_USUAL_LINE: usize = 4096;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Comments,
    Tags,
    Moves,
    AfterResult,
}

/// Whether the first line of a file is PGN, though it is neither a tag nor a numbered first move.
pub(in crate::scan) fn may_start_file(line: &[u8]) -> bool {
    let is_moves = move_syntax::split(line).take(2).filter(|word| move_syntax::looks_like(word)).count() == 2;
    match line {
        [b'{', b'"', ..] | [b'[', b'{', b'"', ..] => false,
        [b'[' | b'{' | b'%', ..] | [b'1', b'.', ..] | [b';', b' ' | b'A'..=b'z', ..] => true,
        _ => is_moves,
    }
}

/// The length of the first game, or of the blank lines or comments before it. `None` is all of the text.
pub(in crate::scan) fn game_length(text: &[u8], is_end: bool) -> Option<usize> {
    let (mut lexer, mut game) = (Lexer::new(text), Game::default());
    loop {
        if game.stage == Stage::Moves {
            skip_plain_moves(&mut lexer);
        }
        let gap = Gap::skipped_by(&mut lexer);
        if gap.is_first && gap.last_line_end.is_some() {
            return gap.last_line_end;
        }
        if gap.blank_line_end.is_some() && game.ends_at_blank_line() {
            return gap.blank_line_end;
        }
        let start = lexer.at;
        let token = lexer.token().filter(|_| is_end || lexer.at < text.len())?;
        if let Token::UnclosedComment { certain } = token {
            return (certain || is_end).then_some(lexer.at);
        }
        if game.is_ended_by(token, &gap, &text[start..]) {
            // The rest of a line can still change what its tokens are.
            let rest = &text[lexer.at..];
            let is_sure = is_end || rest.len() > LONGEST_USUAL_LINE || lines::first_length(rest).is_some();
            return is_sure.then(|| gap.last_line_end.unwrap_or(start));
        }
        game.take(token);
    }
}

/// The space before a token.
struct Gap {
    /// No token comes before it.
    is_first: bool,
    blank_line_end: Option<usize>,
    last_line_end: Option<usize>,
}

impl Gap {
    fn skipped_by(lexer: &mut Lexer) -> Gap {
        let mut end = lexer.at;
        lexer.skip_space();
        let mut gap = Gap { is_first: end == 0, blank_line_end: None, last_line_end: None };
        for line in lines::split(&lexer.text[end..lexer.at], false) {
            end += line.len();
            gap.blank_line_end = gap.blank_line_end.or(gap.last_line_end.and(Some(end)));
            gap.last_line_end = Some(end);
        }
        gap
    }
}

/// What has been seen of a game.
#[derive(Default)]
struct Game<'a> {
    stage: Stage,
    /// Its first tags are enough to know the next game by.
    tag_names: ArrayVec<&'a [u8], 32>,
    depth: usize,
    /// Whether the last word was a result, inside a variation too.
    has_result: bool,
    /// It has neither tags nor a first move number, so nothing but a blank line may mark its end.
    is_bare: bool,
}

impl<'a> Game<'a> {
    fn ends_at_blank_line(&self) -> bool {
        self.stage == Stage::AfterResult || (self.is_bare && self.depth == 0)
    }

    /// Whether a token, with which `rest` starts, belongs to the next game.
    fn is_ended_by(&self, token: Token, gap: &Gap, rest: &[u8]) -> bool {
        let starts_line = gap.last_line_end.is_some();
        match (token, self.stage) {
            (Token::Tag { name, .. }, Stage::Tags) => {
                (gap.blank_line_end.is_some() || name == b"Event" || name == b"FEN") && self.tag_names.contains(&name)
            }
            (Token::UnclosedTag, Stage::Tags) => false,
            (Token::Tag { .. } | Token::UnclosedTag, Stage::Comments) => !gap.is_first,
            (Token::Tag { .. } | Token::UnclosedTag, _) => starts_line || tokens::starts_with_tag(rest),
            // Words such as `on time` may follow a result on its line.
            (Token::Word(word), Stage::AfterResult) => {
                !tokens::is_result(word) && (starts_line || word.starts_with(b"1.") || move_syntax::looks_like(word))
            }
            (Token::Word(_), Stage::Moves) => {
                starts_line && (self.depth == 0 || self.has_result) && tokens::starts_game(rest)
            }
            _ => false,
        }
    }

    fn take(&mut self, token: Token<'a>) {
        match (token, self.stage) {
            (Token::Tag { .. } | Token::UnclosedTag, Stage::Comments | Stage::Tags) => {
                if let (Token::Tag { name, .. }, false) = (token, self.tag_names.is_full()) {
                    self.tag_names.push(name);
                }
                self.stage = Stage::Tags;
            }
            (Token::Open, _) => self.depth += 1,
            (Token::Close, _) => self.depth = self.depth.saturating_sub(1),
            (Token::Word(word), Stage::Comments | Stage::Tags | Stage::Moves) => {
                self.is_bare |= self.stage == Stage::Comments && !word[0].is_ascii_digit();
                self.has_result = tokens::is_result(move_syntax::without_number(word));
                self.stage = if self.has_result && self.depth == 0 { Stage::AfterResult } else { Stage::Moves };
            }
            _ => {}
        }
    }
}

/// Passes over the words that cannot matter here, and stops between two tokens.
#[inline]
fn skip_plain_moves(lexer: &mut Lexer) {
    let (text, from) = (lexer.text, lexer.at);
    let plain = text[from..].iter().position(|&byte| WORTH_A_LOOK[usize::from(byte)]);
    let mut at = plain.map_or(text.len(), |plain| from + plain);
    while at > from && at < text.len() && !tokens::ends_word(text, at) {
        at -= 1;
    }
    lexer.at = at;
}
