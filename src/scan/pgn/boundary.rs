//! Where one game ends and the next begins.

use super::tokens::{self, Lexer, Token, byte_set};
use crate::notation::move_text;
use crate::scan::lines;

/// Among the moves, only a token with one of these bytes, or the first of a line, can end a game.
const WORTH_A_LOOK: [bool; 256] = byte_set(b"{;()[\n\r-*/:\xe2", false);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Comments,
    Tags,
    Moves,
    AfterResult,
}

/// Whether the first line of a file is PGN, though it is neither a tag nor a numbered first move.
pub(in crate::scan) fn may_start_file(line: &[u8]) -> bool {
    let is_moves = move_text::split(line).take(2).filter(|word| move_text::looks_like(word)).count() == 2;
    match line {
        [b'{', b'"', ..] => false,
        [b'[' | b'{' | b'%', ..] | [b'1', b'.', ..] | [b';', b' ' | b'A'..=b'z', ..] => true,
        _ => is_moves,
    }
}

/// The length of the first game, or of the blank lines or comments before it. `None` is all of the text.
pub(in crate::scan) fn game_length(text: &[u8], is_end: bool) -> Option<usize> {
    let mut lexer = Lexer::new(text);
    let mut tag_names = Vec::new();
    let (mut stage, mut depth, mut has_result) = (Stage::Comments, 0usize, false);
    loop {
        if stage == Stage::Moves {
            skip_plain_moves(&mut lexer);
        }
        let gap_start = lexer.at;
        lexer.skip_space();
        let start = lexer.at;
        let mut gap = lines::split(&text[gap_start..start], false).scan(gap_start, |end, line| {
            *end += line.len();
            Some(*end)
        });
        let (line_end, blank_line_end) =
            if start - gap_start == 1 && text[gap_start] == b' ' { (None, None) } else { (gap.next(), gap.next()) };
        let cut = gap.last().or(blank_line_end).or(line_end);
        if gap_start == 0 && cut.is_some() {
            return cut;
        }
        if stage == Stage::AfterResult && blank_line_end.is_some() {
            return blank_line_end;
        }

        let token = lexer.token()?;
        if lexer.at == text.len() && !is_end {
            return None;
        }
        let starts_next_game = match (token, stage) {
            (Token::UnclosedComment { certain }, _) => return (certain || is_end).then_some(lexer.at),
            (Token::Tag { name, .. }, Stage::Tags) => {
                (blank_line_end.is_some() || name == b"Event" || name == b"FEN") && tag_names.contains(&name)
            }
            (Token::UnclosedTag, Stage::Tags) => false,
            (Token::Tag { .. } | Token::UnclosedTag, Stage::Comments) => gap_start > 0,
            (Token::Tag { .. } | Token::UnclosedTag, _) => cut.is_some() || tokens::starts_with_tag(&text[start..]),
            (Token::Word(word), Stage::AfterResult) => !tokens::is_result(word),
            (Token::Word(_), Stage::Moves) => {
                cut.is_some() && (depth == 0 || has_result) && tokens::starts_game(&text[start..])
            }
            _ => false,
        };
        if starts_next_game {
            // The rest of a line can still change what its tokens are.
            let is_sure = is_end || lines::first_length(&text[lexer.at..]).is_some();
            return is_sure.then(|| cut.unwrap_or(start));
        }

        match token {
            Token::Tag { name, .. } if stage != Stage::Moves => {
                // A game's first tags are enough to know the next game by.
                tag_names.extend((tag_names.len() < 32).then_some(name));
                stage = Stage::Tags;
            }
            Token::UnclosedTag if stage != Stage::Moves => stage = Stage::Tags,
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            Token::Word(word) => {
                has_result = tokens::is_result(move_text::without_number(word));
                stage = if has_result && depth == 0 { Stage::AfterResult } else { Stage::Moves };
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
