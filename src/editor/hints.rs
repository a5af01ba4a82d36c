//! What a rejected line may have been meant as, when that is not a piece line.

use super::COMMANDS;
use crate::notation::words::{closest, printable};
use crate::notation::{move_text, symbols};
use crate::rules::Position;

const FILE_ENDINGS: [&str; 8] = [".pgn", ".epd", ".fen", ".csv", ".tsv", ".txt", ".gz", ".zst"];

pub(crate) fn looks_like_file_name(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    FILE_ENDINGS.iter().any(|ending| text.ends_with(ending))
}

pub(super) fn for_line(line: &str, position: &Position) -> Option<String> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let names = COMMANDS.map(|(usage, _)| usage.split(' ').next().unwrap_or(usage));
    if looks_like_file_name(line) {
        Some("To read a file, use 'enprise scan FILE'.".to_owned())
    } else if line.starts_with('[') || line.starts_with("1.") {
        Some("To read a PGN game, use 'enprise scan'.".to_owned())
    } else if matches!(line.as_bytes(), &[letter] if symbols::piece_of_letter(letter).is_some() && letter != b'q') {
        Some("A grid of one square needs --size 1x1.".to_owned())
    } else if move_text::read(position, line.replace(' ', "").as_bytes()).is_ok_and(|play| play.is_some()) {
        Some(format!("To play it, write 'move {}'.", printable(line)))
    } else {
        let name = closest(first, names).or((line == "q").then_some("quit")).filter(|_| rest.len() < 16)?;
        let takes_argument = !COMMANDS.iter().any(|&(usage, _)| usage == name);
        Some(format!(
            "Did you mean '{}'?",
            format!("{name} {}", printable(if takes_argument { rest } else { "" })).trim()
        ))
    }
}
