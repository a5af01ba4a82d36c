//! What a rejected line may have been meant as, when that is not a piece line.

use super::{COMMANDS, command_names};
use crate::notation::words::{closest, printable};
use crate::notation::{move_syntax, move_text, symbols};
use crate::rules::Position;

const FILE_ENDINGS: [&str; 8] = [".pgn", ".epd", ".fen", ".csv", ".tsv", ".txt", ".gz", ".zst"];

pub(crate) fn looks_like_file_name(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    FILE_ENDINGS.iter().any(|ending| text.ends_with(ending))
}

pub(super) fn for_file_name(line: &str) -> Option<String> {
    looks_like_file_name(line).then(|| "To read a file, use 'enprise scan FILE'.".to_owned())
}

pub(super) fn for_legal_move(line: &str, position: &Position) -> Option<String> {
    let play = move_text::read(position, line.replace(' ', "").as_bytes()).ok()?;
    play.map(|_| format!("To play it, write 'move {}'.", printable(line)))
}

pub(super) fn for_other_line(line: &str, position: &Position) -> Option<String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    (for_file_name(line).or_else(|| for_legal_move(line, position)))
        .or_else(|| for_misplaced_input(line, &words).map(str::to_owned))
        .or_else(|| for_command(&words))
}

/// Input that enprise takes, but elsewhere or with more said.
fn for_misplaced_input(line: &str, words: &[&str]) -> Option<&'static str> {
    Some(match *words {
        _ if line.starts_with('[') || line.starts_with("1.") => "To read a PGN game, use 'enprise scan'.",
        [word] if word.len() == 1 && word != "q" && symbols::piece_of_letter(word.as_bytes()[0]).is_some() => {
            "A grid of one square needs --size 1x1."
        }
        ["size" | "flip", ..] => "That is a flag: see 'enprise --help'.",
        [_, _, ..] if words.contains(&"moves") || words.iter().all(|word| move_syntax::looks_like(word.as_bytes())) => {
            "A list of moves follows a FEN, as in 'startpos moves e4 e5'."
        }
        _ => return None,
    })
}

fn for_command(words: &[&str]) -> Option<String> {
    let (first, arguments) = words.split_first().filter(|(_, arguments)| arguments.concat().len() < 16)?;
    let name = closest(first, command_names()).or((*first == "q").then_some("quit"))?;
    let takes_argument = !COMMANDS.iter().any(|&(usage, _)| usage == name);
    let meant = [&[name][..], if takes_argument { arguments } else { &[] }].concat().join(" ");
    Some(format!("Did you mean '{}'?", printable(&meant)))
}
