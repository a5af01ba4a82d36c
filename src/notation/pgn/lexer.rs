//! Splits PGN into its tokens.

use super::brackets;
use super::tokens::{self, Token};
use crate::text::lines;

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    pub text: &'a [u8],
    pub at: usize,
    /// Whether some decision depended on the end of the text, so that more text could change it.
    pub saw_end: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8], at: usize) -> Lexer<'a> {
        Lexer { text, at, saw_end: false }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    /// Moves to the next token, and returns how many lines down that is.
    pub fn skip_space(&mut self) -> usize {
        let start = self.at;
        self.at += tokens::space_length(self.rest());
        let gap = &self.text[start..self.at];
        (0..gap.len()).filter(|&at| lines::is_break(gap[at]) && !gap[at..].starts_with(b"\r\n")).count()
    }

    /// The token that starts here.
    pub fn token(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let starts_line = self.at == 0 || lines::is_break(self.text[self.at - 1]);
        let (token, length) = match rest {
            [] => {
                self.saw_end = true;
                return None;
            }
            [b'{', ..] => brackets::comment(rest, &mut self.saw_end),
            [b'[', ..] => brackets::tag(rest),
            [b';', ..] => (Token::Comment, lines::first(rest).len()),
            [b'%' | b'#', ..] | [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..] if starts_line => {
                (Token::Comment, lines::first(rest).len())
            }
            _ => tokens::plain(rest),
        };
        self.at += length;
        Some(token)
    }

    /// How many lines down the next token is, where it starts, and the token. It is quick for a plain tag on the next line.
    #[inline(always)]
    pub fn likely_tag(&mut self) -> (usize, usize, Option<Token<'a>>) {
        if let [b'\n', line @ ..] | [b'\r', b'\n', line @ ..] = self.rest()
            && let Some((name, value, length)) = brackets::plain_tag(line)
        {
            let start = self.text.len() - line.len();
            self.at = start + length;
            return (1, start, Some(Token::Tag { name, value, is_quoted: true }));
        }
        (self.skip_space(), self.at, self.token())
    }

    /// The next token that is neither a comment nor a sign, leaving the lexer where it is.
    pub fn peek_past_remarks(&mut self) -> Option<Token<'a>> {
        let mut ahead = self.clone();
        loop {
            ahead.skip_space();
            let token = ahead.token();
            if !matches!(token, Some(Token::Comment | Token::Sign)) {
                self.saw_end = ahead.saw_end;
                return token;
            }
        }
    }
}
