//! What a rejected line may have been meant as, when that is not a piece line.

use super::draft::Draft;
use super::{book, misplaced};
use crate::board::Color;
use crate::notation::moves::move_syntax;
use crate::text::{Error, ErrorKind, closest, printable};

/// Adds to the error of a line that was read as pieces. `commands` are the words that it may be a slip for.
pub(crate) fn for_line(error: Error, line: &str, draft: &Draft, commands: &[&str]) -> Error {
    if matches!(error.kind(), ErrorKind::Occupied(_) | ErrorKind::TooMany(_)) {
        return error;
    }
    let is_legal_move = draft.position.parse_move(&line.replace(' ', "")).is_ok();
    // On a board from a game, `Nf3` is a move. On one that is being built, it is a piece.
    if is_legal_move && (error.hint().is_none() || draft.is_in_play()) {
        return error.with_hint(format!("To play it, write 'move {}'.", printable(line)));
    }
    if error.hint().is_some() {
        return error;
    } else if let found @ Some(_) = misplaced::of(line) {
        return error.with_misplaced(found);
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_list = words.contains(&"moves") || words.iter().all(|word| move_syntax::looks_like(word.as_bytes()));
    if words.len() > 1 && is_list {
        return error.with_hint("A list of moves follows a FEN, as in 'startpos moves e4 e5'.".to_owned());
    }
    let question = for_question(&words).filter(|_| commands.contains(&"show"));
    error.with_hint(for_book(line, &words, draft).or(question).or_else(|| for_command(&words, commands)))
}

/// What stands under a diagram in a book.
fn for_book(line: &str, words: &[&str], draft: &Draft) -> Option<String> {
    if let [side, to, _] = words
        && let Some(side) = Color::named(side).filter(|_| to.eq_ignore_ascii_case("to"))
    {
        return Some(format!("Did you mean 'turn {side}'?"));
    }
    let is_list = words.len() > 1 && book::read(&format!("white {line}"), draft.position.size())?.is_ok();
    is_list.then(|| "A list of pieces starts with their colour, as in 'black: Kg8, Rd8, f7'.".to_owned())
}

fn for_question(words: &[&str]) -> Option<String> {
    const OPENERS: [&str; 9] = ["what", "what's", "which", "who", "where", "how", "is", "can", "hanging"];
    OPENERS.contains(&&*words.first()?.to_ascii_lowercase()).then(|| {
        "'show' tells what is in check and what hangs, and 'best' what wins. 'help' lists the rest.".to_owned()
    })
}

fn for_command(words: &[&str], commands: &[&str]) -> Option<String> {
    let is_plain = |(first, arguments): &(&&str, &[&str])| !first.starts_with('[') && arguments.concat().len() < 16;
    let (first, arguments) = words.split_first().filter(is_plain)?;
    let abbreviated = || commands.iter().copied().find(|&name| name == "quit" && *first == "q");
    let name = closest(first, commands.iter().copied()).or_else(abbreviated)?;
    // A command that is spelt right has failed for the words after it.
    let arguments = if name.eq_ignore_ascii_case(first) { &[] } else { arguments };
    Some(format!("Did you mean '{}'?", printable(&[&[name], arguments].concat().join(" "))))
}
