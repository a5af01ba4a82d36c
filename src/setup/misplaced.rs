//! Lines that are no position, but something which a front end takes in another way.

use crate::notation::symbols;
use crate::text::Misplaced;

const FILE_ENDINGS: [&str; 13] =
    [".pgn", ".epd", ".fen", ".csv", ".tsv", ".txt", ".jsonl", ".json", ".gz", ".zst", ".bz2", ".xz", ".zip"];

pub(crate) fn of(line: &str) -> Option<Misplaced> {
    let words: Vec<&str> = line.split_whitespace().collect();
    Some(match words[..] {
        _ if FILE_ENDINGS.iter().any(|ending| line.to_ascii_lowercase().ends_with(ending)) => Misplaced::FileName,
        _ if line.starts_with("[Event") || line.starts_with("1.") => Misplaced::Game,
        [word] if word.len() == 1 && word != "q" && symbols::piece_of_letter(word.as_bytes()[0]).is_some() => {
            Misplaced::GridOfOneSquare
        }
        ["size", ..] => Misplaced::Setting,
        _ => return None,
    })
}
