//! Tells the text around a game from the game. In doubt a line is moves, so that a mistyped one is an error.

use super::brackets::starts_with_tag;
use super::first_move::{glance, is_like_a_move, starts_with_first_move};
use super::lexer::Lexer;
use super::tokens::{self, Token};
use crate::board::Color;
use crate::notation::GameResult;
use crate::notation::moves::move_syntax;
use crate::notation::symbols::{characters, first_character, is_sign};
use crate::text::lines;

const OUTCOMES: [&str; 14] = [
    "resigns",
    "resigned",
    "resign",
    "wins",
    "won",
    "lost",
    "loses",
    "draw",
    "drawn",
    "forfeit",
    "forfeits",
    "abandoned",
    "timeout",
    "adjourned",
];
const OPENERS: [&str; 7] = ["white", "black", "and", "game", "the", "time", "agreed"];
const REMARKS: [&str; 12] =
    ["e.p", "ep", "TN", "mate", "mat", "matt", "matto", "checkmate", "stalemate", "Checkmate", "Stalemate", "check"];

fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|byte| *byte <= b' ' || b",()".contains(byte)).filter(|word| !word.is_empty())
}

/// Without the signs round it.
fn bare(word: &[u8]) -> String {
    characters(word).collect::<String>().trim_matches(is_sign).to_owned()
}

/// Whether a word only remarks on the move before it.
pub(super) fn is_remark(word: &[u8]) -> bool {
    REMARKS.contains(&bare(word).as_str())
}

/// Whether the text starts with a result in words, such as `Black resigns`, that runs to the end of its line.
pub(super) fn starts_with_outcome(text: &[u8]) -> bool {
    let is_among = |word: &[u8], list: &[&str]| list.contains(&bare(word).to_lowercase().as_str());
    let line = glance(text);
    words(line).next().is_some_and(|first| is_among(first, &OPENERS) || is_among(first, &OUTCOMES))
        && words(line).any(|word| is_among(word, &OUTCOMES))
        && !words(line).any(is_like_a_move)
}

/// The result that the text's first line puts in words. Unless it names a side, the one to move has resigned.
pub(super) fn outcome(text: &[u8], turn: Color) -> Option<GameResult> {
    let words: Vec<String> = words(glance(text)).map(|word| bare(word).to_lowercase()).collect();
    let side = words.iter().find_map(|word| Color::named(word));
    match words.iter().find(|word| OUTCOMES.contains(&word.as_str()))?.as_str() {
        "draw" | "drawn" => Some(GameResult::Drawn),
        "wins" | "won" => side.map(GameResult::Won),
        "resigns" | "resigned" | "resign" => Some(GameResult::Won(!side.unwrap_or(turn))),
        "lost" | "loses" | "forfeit" | "forfeits" => side.map(|side| GameResult::Won(!side)),
        _ => None,
    }
}

/// Outside a game: whether the line that starts here is moves.
pub(super) fn starts_with_moves(text: &[u8]) -> bool {
    let line = glance(text);
    let mut lexer = Lexer::new(line, 0);
    loop {
        lexer.skip_space();
        match lexer.token() {
            // A date is no move number.
            Some(Token::Number { value: 1, .. })
                if line.starts_with(b"1.") && !line.get(2).is_some_and(u8::is_ascii_digit) =>
            {
                return true;
            }
            Some(Token::Number { .. } | Token::Sign | Token::Close) => {}
            Some(Token::Word(word)) if is_like_a_move(word) => return true,
            _ => break,
        }
    }
    let moves = words(line).filter(|word| move_syntax::looks_like(word)).count();
    moves > 1 && 2 * moves > words(line).count() && game_within(line).is_none()
}

/// Where a tag or a first move starts in the middle of the text's first line.
pub(super) fn game_within(text: &[u8]) -> Option<usize> {
    for (at, &byte) in text.iter().enumerate().take_while(|&(_, &byte)| !lines::is_break(byte)) {
        let starts_word = at == 0 || !(text[at - 1].is_ascii_alphanumeric() || text[at - 1] == b'.');
        let is_first_move = starts_word && text[at..].starts_with(b"1.") && starts_with_first_move(&text[at..]);
        if is_first_move || (byte == b'[' && starts_with_tag(&text[at..])) {
            return Some(at);
        }
    }
    None
}

/// In a game that has not ended: whether the line that starts here is plainly a sentence.
/// It has a real word, and nothing that could be a move, a result or the start of a comment.
pub(super) fn is_sentence(text: &[u8]) -> bool {
    let line = lines::first(text);
    let is_real_word = |word: &[u8]| characters(word).filter(|symbol| symbol.is_alphabetic()).count() > 3;
    let is_notation = |word: &[u8]| is_like_a_move(word) || tokens::result(word).is_some() || word.contains(&b'{');
    first_character(line).is_some() && !words(line).any(is_notation) && words(line).any(is_real_word)
}
