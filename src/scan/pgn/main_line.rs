//! The words of a game's main line, without numbers, comments and variations.

use super::tokens::{self, Lexer, Token};
use crate::notation::{Error, Result, move_syntax};

pub(in crate::scan) struct MainLine<'a> {
    lexer: Lexer<'a>,
    start: usize,
}

impl<'a> MainLine<'a> {
    /// The moves start at `at`.
    pub fn new(text: &'a [u8], at: usize) -> MainLine<'a> {
        MainLine { lexer: Lexer { text, at }, start: at }
    }

    /// The text before the last word or fault.
    pub fn passed(&self) -> &'a [u8] {
        &self.lexer.text[..self.start]
    }

    /// `None` at the result, or at the end of the text.
    #[inline(always)]
    pub fn next_word(&mut self) -> Result<Option<&'a [u8]>> {
        let mut depth = 0usize;
        loop {
            self.lexer.skip_space();
            self.lexer.skip_move_number();
            if depth == 0 {
                self.start = self.lexer.at;
            }
            match self.lexer.token() {
                Some(Token::Word(word)) if depth == 0 => match move_syntax::without_number(word) {
                    [] | [b'$', ..] => {}
                    word => return Ok((!tokens::is_result(word)).then_some(word)),
                },
                Some(Token::Open) => depth += 1,
                Some(Token::Close) => depth = depth.saturating_sub(1),
                Some(Token::UnclosedComment { .. }) => return Err(Error::new("A comment is not closed.")),
                Some(Token::UnclosedTag) => return Err(Error::new("A tag is not closed.")),
                Some(Token::Word(_) | Token::Comment | Token::Tag { .. }) => {}
                None if depth > 0 => return Err(Error::new("A variation is not closed.")),
                None => return Ok(None),
            }
        }
    }
}

/// Whether a word that is no move only remarks on one: `e.p.`, `!?`, `+-`, `N` for a novelty.
pub(in crate::scan) fn is_annotation(word: &[u8]) -> bool {
    let word = crate::scan::decode::text(word);
    matches!(word.trim_matches(move_syntax::is_sign), "" | "e.p." | "e.p" | "ep" | "N" | "TN" | "mate")
}
