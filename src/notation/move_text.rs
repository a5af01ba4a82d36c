//! Reads moves as people write them: SAN, long algebraic or UCI, with figurines or without.

use super::words::{listed, quoted};
use super::{Error, Result, san, symbols};
use crate::board::{PieceKind, Square, file_of_letter};
use crate::rules::{Move, MoveKind, PROMOTIONS, Position, Wing};

/// What the text says, before the position is asked.
enum Written {
    Null,
    Castling(Wing),
    Step(Step),
}

#[derive(Clone, Copy)]
struct Step {
    piece: Option<PieceKind>,
    file: Option<u16>,
    rank: Option<u16>,
    to: Square,
    promotion: Option<PieceKind>,
}

/// The moves of a plain list, without their numbers.
pub(crate) fn split(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    list.split(|&byte| byte <= b' ' || byte == b',').map(without_number).filter(|word| !word.is_empty())
}

/// Takes `12.`, `12...` or `...` off the front of a word. Of a bare number nothing is left.
#[inline]
pub(crate) fn without_number(word: &[u8]) -> &[u8] {
    let mut rest = &word[word.iter().take_while(|byte| byte.is_ascii_digit()).count()..];
    if !matches!(rest, [] | [b'.', ..] | [0xe2, 0x80, 0xa6, ..]) || word == b"0000" {
        return word;
    }
    // The three bytes are an ellipsis.
    while let [b'.', after @ ..] | [0xe2, 0x80, 0xa6, after @ ..] = rest {
        rest = after;
    }
    rest
}

/// Whether a word has the shape of a move on 8×8.
pub(crate) fn looks_like(word: &[u8]) -> bool {
    parse(word, 8)
        .is_some_and(|written| !matches!(written, Written::Step(step) if step.to.file().max(step.to.rank()) > 7))
}

/// The one legal move that the text names, or `None` for a null move.
#[inline]
pub(crate) fn read(position: &Position, text: &[u8]) -> Result<Option<Move>> {
    let width = position.size().width();
    let Some(written) = parse(text, width).or_else(|| parse(&to_ascii(text), width)) else {
        return Err(Error::new(format!("{} is not a move.", quoted(text))));
    };
    if let Written::Null = written {
        return Ok(None);
    }
    let (mut found, mut count) = (None, 0);
    each_match(position, &written, |play| {
        if position.is_legal(play) {
            (found, count) = (Some(play), count + 1);
        }
    });
    if count == 1 { Ok(found) } else { Err(refusal(position, &written, text)) }
}

#[cold]
fn refusal(position: &Position, written: &Written, text: &[u8]) -> Error {
    let mut matches = Vec::new();
    each_match(position, written, |play| matches.push(play));
    let (legal, illegal): (Vec<_>, Vec<_>) = matches.into_iter().partition(|&play| position.is_legal(play));
    let text = quoted(text);
    if !legal.is_empty() {
        let choices = listed(legal.iter().map(|&play| san::unsigned(position, play)), "or");
        return Error::new(format!("{text} is ambiguous: it could be {choices}."));
    }
    let reason = illegal
        .first()
        .map(|&play| format!("The king would be in check from {}.", listed(position.forbidders(play), "and")));
    Error::new(format!("{text} is an illegal move for {}.", position.turn().player())).with_hint(reason)
}

/// Visits the candidates that fit what is written.
#[inline]
fn each_match(position: &Position, written: &Written, mut visit: impl FnMut(Move)) {
    let step = match *written {
        Written::Step(step) if position.size().contains(step.to) => step,
        Written::Castling(wing) => return position.castling_move(wing).into_iter().for_each(visit),
        Written::Step(_) | Written::Null => return,
    };
    let origin = step.file.zip(step.rank).map(|(file, rank)| Square::new(file, rank));
    let piece = step.piece.or_else(|| Some(position.board().piece_at(origin?)?.kind)).unwrap_or(PieceKind::Pawn);
    let mut is_found = false;
    let mut try_from = |from: Square| {
        if step.file.is_some_and(|file| file != from.file()) || step.rank.is_some_and(|rank| rank != from.rank()) {
            return;
        }
        let Some(play) = position.candidate(piece, from, step.to) else { return };
        is_found = true;
        let promoted = |kind| Move { kind: MoveKind::Promotion(kind), ..play };
        match (play.promotion(), step.promotion) {
            (None, None) => visit(play),
            (Some(_), Some(kind)) => visit(promoted(kind)),
            (Some(_), None) => PROMOTIONS.into_iter().map(promoted).for_each(&mut visit),
            (None, Some(_)) => {}
        }
    };
    if piece == PieceKind::Pawn && step.file.is_none_or(|file| file == step.to.file()) {
        position.pawn_stepping_to(step.to).into_iter().for_each(try_from);
    } else {
        position.board().attackers_like(step.to, piece.of(position.turn())).for_each(&mut try_from);
    }
    // `e1g1`, or the king taking its own rook. A plain king step to the same square comes first.
    if piece == PieceKind::King && !is_found && step.promotion.is_none() {
        let is_meant = |play: &Move| {
            let takes_rook = matches!(play.kind, MoveKind::Castling { rook_file, .. } if play.from.on_file(rook_file.into()) == step.to);
            Some(play.from) == origin && (takes_rook || (play.to == step.to && play.to != play.from))
        };
        Wing::BOTH.into_iter().filter_map(|wing| position.castling_move(wing)).filter(is_meant).for_each(visit);
    }
}

#[inline]
fn parse(mut text: &[u8], width: u16) -> Option<Written> {
    while let [rest @ .., b'+' | b'#' | b'!' | b'?']
    | [rest @ .., b'e', b'p']
    | [rest @ .., b'e', b'.', b'p']
    | [rest @ .., b'e', b'.', b'p', b'.'] = text
    {
        text = rest;
    }
    parse_step(text, width).map(Written::Step).or_else(|| parse_special(text))
}

fn parse_special(text: &[u8]) -> Option<Written> {
    if matches!(text, b"--" | b"Z0" | b"0000" | b"@@@@") {
        return Some(Written::Null);
    }
    let is_circle = |byte: &&u8| matches!(byte, b'O' | b'o' | b'0');
    let is_castling = text.iter().all(|byte| is_circle(&byte) || *byte == b'-');
    match text.iter().filter(is_circle).count() {
        2 if is_castling => Some(Written::Castling(Wing::King)),
        3 if is_castling => Some(Written::Castling(Wing::Queen)),
        _ => None,
    }
}

/// Reads from the end, where the target square is the one part that every notation has.
#[inline]
fn parse_step(text: &[u8], width: u16) -> Option<Step> {
    let (text, promotion) = match text {
        [.., b'0'..=b'9'] => (text, None),
        [rest @ .., b'(', letter, b')'] | [rest @ .., b'=' | b'/', letter] | [rest @ .., letter] => (
            rest,
            Some(symbols::piece_of_letter(*letter).map(|piece| piece.kind).filter(|kind| PROMOTIONS.contains(kind))?),
        ),
        [] => return None,
    };
    let (text, to_rank) = split_rank(text);
    let (&to_file, text) = text.split_last()?;
    let to = Square::new(file_of_letter(to_file)?, to_rank?);
    let text = if let [rest @ .., b'x' | b'-' | b':' | b'X'] = text { rest } else { text };
    let (text, rank) = split_rank(text);
    let file_of = |letter| file_of_letter(letter).filter(|&file| file < width);
    let kind_of = |letter| symbols::piece_of_letter(letter).map(|piece| piece.kind);
    // A lower-case letter is a file where the board has that file, and else may be a piece.
    let (piece, file) = match *text {
        [] => (None, None),
        [letter] if file_of(letter).is_some() => (None, file_of(letter)),
        [letter] => (Some(kind_of(letter)?), None),
        [letter, file] => (Some(kind_of(letter)?), Some(file_of(file)?)),
        _ => return None,
    };
    Some(Step { piece, file, rank, to, promotion })
}

#[inline]
fn split_rank(text: &[u8]) -> (&[u8], Option<u16>) {
    match text {
        [rest @ .., tens @ b'1'..=b'2', ones @ b'0'..=b'9'] => {
            (rest, Some(u16::from(tens - b'0') * 10 + u16::from(ones - b'0') - 1))
        }
        [rest @ .., digit @ b'1'..=b'9'] => (rest, Some(u16::from(digit - b'1'))),
        _ => (text, None),
    }
}

/// Turns figurines and the printer's signs into what `parse` knows, and drops glued evaluations.
#[cold]
fn to_ascii(text: &[u8]) -> Vec<u8> {
    let plain = |symbol| match (symbol, symbols::piece_of_symbol(symbol)) {
        (_, Some(piece)) if !symbol.is_ascii() => symbols::kind_letter(piece.kind),
        ('×', _) => 'x',
        ('–' | '—' | '‑' | '−', _) => '-',
        _ => symbol,
    };
    let text: String =
        String::from_utf8_lossy(text).chars().filter(|&symbol| symbol != '\u{fe0e}').map(plain).collect();
    text.trim_end_matches(is_sign).into()
}

/// Whether a character belongs to a judgement such as `!?`, `+-` or `±`.
pub(crate) fn is_sign(symbol: char) -> bool {
    "+#!?=-/~†‡±∓⩲⩱∞−–□⁉⁈‼⁇".contains(symbol)
}
