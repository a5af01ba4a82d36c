//! Piece lines: `rook e4`, `white king on g1, black queen at d8`.

use super::book;
use super::vocabulary::{Request, square, words};
use crate::board::{Color, PieceKind, Size, Square};
use crate::notation::symbols;
use crate::text::{Error, ErrorKind, Result, closest};

pub(crate) fn read(line: &str, size: Size) -> Result<Vec<Request<'_>>> {
    read_pairs(line, size)
        .or_else(|error| book::read(line, size).unwrap_or_else(|| Err(error.with_hint(suggestion(line, size)))))
}

/// Tests the whole line for pairs, then for pieces, then for squares.
fn read_pairs(line: &str, size: Size) -> Result<Vec<Request<'_>>> {
    let mut color = None;
    let mut coloured_words = Vec::new();
    for word in words(line) {
        match Color::named(word) {
            Some(named) => color = Some(named),
            None => coloured_words.push((color, word)),
        }
    }
    let (pairs @ [_, ..], []) = coloured_words.as_chunks::<2>() else {
        let message = "Invalid input. Please use the format 'piece position' (e.g., 'rook e4').";
        return Err(Error::new(ErrorKind::NotInPairs, message));
    };
    let mut kinds = Vec::new();
    for [(_, word), _] in pairs {
        kinds.push(word.parse::<PieceKind>().map_err(|error| error.inside(word, line))?);
    }
    let mut requests = Vec::new();
    for (&[(color, _), (_, word)], kind) in pairs.iter().zip(kinds) {
        requests.push(Request { color, kind, square: square(word, size).map_err(|it| it.inside(word, line))?, word });
    }
    Ok(requests)
}

/// The line as it was probably meant, if that would be accepted.
fn suggestion(line: &str, size: Size) -> Option<String> {
    const LONGEST_WORTH_MENDING: usize = 120;
    if line.len() > LONGEST_WORTH_MENDING {
        return None;
    }
    let mut mended: Vec<String> = Vec::new();
    // In `Ke1 ke8` the case tells the colours.
    let lettered = |word: &str| {
        symbols::piece_of_letter(word.as_bytes()[0]).filter(|_| word.get(1..).and_then(Square::named).is_some())
    };
    let has_both_cases =
        Color::BOTH.iter().all(|&color| words(line).filter_map(lettered).any(|piece| piece.color == color));
    for word in words(line) {
        mended.extend(lettered(word).filter(|_| has_both_cases).map(|piece| piece.color.to_string()));
        mended.extend(mend_word(word));
    }
    let starts_with_square =
        mended.iter().find(|word| Color::named(word).is_none()).and_then(|word| Square::named(word));
    if starts_with_square.is_some() {
        for run in mended.split_mut(|word| Color::named(word).is_some()) {
            run.chunks_mut(2).for_each(<[_]>::reverse);
        }
    }
    let mended = mended.join(" ");
    read_pairs(&mended, size).is_ok().then(|| format!("Did you mean '{mended}'?"))
}

fn mend_word(word: &str) -> Vec<String> {
    let word = word.trim_end_matches(['.', ';']).to_ascii_lowercase();
    let digits = word.chars().take_while(char::is_ascii_digit).count();
    if let Some(square) = Square::named(&format!("{}{}", &word[digits..], &word[..digits])) {
        return vec![square.to_string()];
    }
    let glued = word.char_indices().find_map(|(at, _)| {
        Some((meant_piece(word[..at].trim_end_matches(['-', ':', '@']))?, Square::named(&word[at..])?))
    });
    if let Some((piece, square)) = glued {
        return vec![piece.to_owned(), square.to_string()];
    }
    let meant = meant_piece(&word).or_else(|| closest(&word, Color::BOTH.map(Color::name)));
    vec![meant.unwrap_or(&word).to_owned()]
}

fn meant_piece(word: &str) -> Option<&'static str> {
    let mut symbols = word.chars();
    match (word, symbols.next(), symbols.next()) {
        (_, Some(symbol), None) => symbols::piece_of_symbol(symbol).map(|piece| piece.kind.name()),
        ("horse", ..) => Some(PieceKind::Knight.name()),
        ("castle" | "tower", ..) => Some(PieceKind::Rook.name()),
        _ => closest(word, PieceKind::ALL.map(PieceKind::name)),
    }
}
