//! The signs and comments that follow a move.

use super::lexer::Lexer;
use super::tokens::Token;

/// They are read only when asked for.
#[derive(Clone)]
pub(crate) struct Remarks<'a>(pub(super) Lexer<'a>);

impl<'a> Remarks<'a> {
    /// The name and the value of each `[%…]` command. Those inside a variation are its own.
    pub fn commands(&self) -> Vec<(&'a [u8], &'a [u8])> {
        let (mut ahead, mut commands, mut depth) = (self.0.clone(), Vec::new(), 0usize);
        loop {
            ahead.skip_space();
            let start = ahead.at;
            match ahead.token() {
                Some(Token::Open) => depth += 1,
                Some(Token::Close) if depth > 0 => depth -= 1,
                None | Some(Token::Tag { .. }) => return commands,
                _ if depth > 0 => {}
                Some(Token::Comment) => commands.extend(commands_in(&ahead.text[start..ahead.at])),
                Some(Token::Sign) => {}
                _ => return commands,
            }
        }
    }
}

fn commands_in(comment: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    memchr::memmem::find_iter(comment, b"[%").filter_map(|at| {
        let command = &comment[at + 2..];
        let command = &command[..memchr::memchr2(b']', b'[', command)?];
        let (name, value) = command.split_at(command.iter().position(u8::is_ascii_whitespace).unwrap_or(command.len()));
        Some((name, value.trim_ascii()))
    })
}
