//! The words of a piece line, in either of its forms: fillers, squares, and the piece that they ask for.

use std::sync::OnceLock;

use regex::Regex;

use crate::board::{Color, PieceKind, Size, Square, file_name};
use crate::text::{Error, ErrorKind, Result, joined};

/// One piece that a line asks for.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub color: Option<Color>,
    pub kind: PieceKind,
    pub square: Square,
    /// The word of the line that names the square.
    pub word: &'a str,
}

/// Reads a square of a board of this playable size.
pub(crate) fn square(word: &str, size: Size) -> Result<Square> {
    const SIDE: usize = Size::LONGEST_PLAYABLE_SIDE;
    static PATTERNS: [[OnceLock<Regex>; SIDE]; SIDE] = [const { [const { OnceLock::new() }; SIDE] }; SIDE];
    let pattern = PATTERNS[usize::from(size.width()) - 1][usize::from(size.height()) - 1].get_or_init(|| {
        let ranks = match size.height() {
            height @ ..=9 => format!("[1-{height}]"),
            height => format!("(?:{})", joined(1..=height, "|")),
        };
        Regex::new(&format!("^[a-{}]{ranks}$", file_name(size.width() - 1))).expect("the pattern is valid")
    });
    let name = word.to_ascii_lowercase();
    Square::named(&name).filter(|_| pattern.is_match(&name)).ok_or_else(|| no_such_square(size))
}

pub(crate) fn no_such_square(size: Size) -> Error {
    let (last_file, last_rank) = (file_name(size.width() - 1), size.height());
    let message =
        format!("Invalid position. Please use a letter (a-{last_file}) followed by a number (1-{last_rank}).");
    Error::new(ErrorKind::UnknownSquare, message)
}

/// The words that matter: commas, `at` and `on` do not.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_filler = |word: &str| ["", "at", "on"].iter().any(|filler| word.eq_ignore_ascii_case(filler));
    line.split(|symbol: char| symbol.is_whitespace() || symbol == ',').filter(move |word| !is_filler(word))
}
