//! Reads moves as people write them: SAN, long algebraic or UCI, with figurines or without.

use super::words::{listed, quoted};
use super::{Error, Result, san, symbols};
use crate::board::{PieceKind, Square, Squares, file_of_letter};
use crate::rules::{Move, MoveKind, PROMOTIONS, Position, Wing};

/// What the text says, before the position is asked.
#[derive(Clone, Copy)]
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
#[inline(always)]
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

/// As `read`, without allocating, for nearly every move of a game: one that is legal, and neither castles nor promotes.
#[inline(always)]
pub(super) fn read_usual(position: &Position, text: &[u8]) -> Option<Move> {
    let step = parse_step(without_suffix(text), position.size().width()).filter(|step| step.promotion.is_none())?;
    let (piece, origins) = step.origins(position);
    let mut found = None;
    for from in origins {
        if let Some(play) = step.candidate(position, piece, from)
            && position.is_legal(play)
            && (found.replace(play).is_some() || play.promotion().is_some())
        {
            return None;
        }
    }
    found
}

/// The one legal move that the text names, or `None` for a null move.
#[cold]
pub(crate) fn read(position: &Position, text: &[u8]) -> Result<Option<Move>> {
    let width = position.size().width();
    let written = parse(text, width).or_else(|| parse(&to_ascii(text), width));
    let written = written.ok_or_else(|| Error::new(format!("{} is not a move.", quoted(text))))?;
    let candidates = match written {
        Written::Step(step) => step.all_candidates(position),
        Written::Castling(wing) => position.castling_move(wing).into_iter().collect(),
        Written::Null => return Ok(None),
    };
    let legal: Vec<Move> = candidates.iter().copied().filter(|&play| position.is_legal(play)).collect();
    Err(match legal[..] {
        [play] => return Ok(Some(play)),
        [] => Error::new(format!("{} is an illegal move for {}.", quoted(text), position.turn().player()))
            .with_hint(why_illegal(position, written, candidates.first().copied())),
        _ => {
            let choices = listed(legal.iter().map(|&play| san::unsigned(position, play)), "or");
            Error::new(format!("{} is ambiguous: it could be {choices}.", quoted(text)))
        }
    })
}

fn why_illegal(position: &Position, written: Written, candidate: Option<Move>) -> Option<String> {
    let mover = position.turn();
    Some(match (candidate, written) {
        (Some(play), _) => format!("The king would be in check from {}.", listed(position.forbidders(play), "and")),
        (_, Written::Castling(wing)) if position.has_castling_right(wing) => {
            "The way is blocked, or the king would leave, cross or enter check.".to_owned()
        }
        (_, Written::Castling(_)) => format!("{} has no right to castle there.", mover.player()),
        (_, Written::Step(step)) if step.promotion.is_none() => {
            let from = step.origin().map(|square| format!(" from {square}")).unwrap_or_default();
            format!("No {mover} {} can go{from} to {}.", step.origins(position).0, step.to)
        }
        _ => return None,
    })
}

impl Step {
    fn origin(self) -> Option<Square> {
        self.file.zip(self.rank).map(|(file, rank)| Square::new(file, rank))
    }

    /// The kind that moves, and the squares from which one attacks or steps to the target.
    /// Without a letter it is a pawn, or in UCI whatever stands on the first square.
    #[inline(always)]
    fn origins(self, position: &Position) -> (PieceKind, Squares) {
        let board = position.board();
        let piece = match (self.piece, self.origin()) {
            (Some(piece), _) => piece,
            (None, Some(origin)) => board.piece_at(origin).map_or(PieceKind::Pawn, |piece| piece.kind),
            (None, None) => PieceKind::Pawn,
        };
        let origins = if !board.size().contains(self.to) {
            Squares::default()
        } else if piece == PieceKind::Pawn && self.file.is_none_or(|file| file == self.to.file()) {
            board.set_of(position.pawn_stepping_to(self.to))
        } else {
            board.attackers_like(self.to, piece.of(position.turn()))
        };
        (piece, origins)
    }

    #[inline(always)]
    fn candidate(self, position: &Position, piece: PieceKind, from: Square) -> Option<Move> {
        let fits = self.file.is_none_or(|file| file == from.file()) & self.rank.is_none_or(|rank| rank == from.rank());
        if fits { position.candidate(piece, from, self.to) } else { None }
    }

    /// A promotion that names no piece fits all four.
    fn all_candidates(self, position: &Position) -> Vec<Move> {
        let mut candidates = Vec::new();
        let (piece, origins) = self.origins(position);
        for play in origins.filter_map(|from| self.candidate(position, piece, from)) {
            let kinds = PROMOTIONS.into_iter().filter(|&kind| self.promotion.is_none_or(|named| named == kind));
            match play.promotion() {
                Some(_) => candidates.extend(kinds.map(|kind| Move { kind: MoveKind::Promotion(kind), ..play })),
                None => candidates.extend(self.promotion.is_none().then_some(play)),
            }
        }
        // `e1g1`, or the king taking its own rook. A plain king step to the same square comes first.
        if candidates.is_empty() && piece == PieceKind::King && self.promotion.is_none() {
            let is_meant = |play: &Move| {
                let lands_there = play.to == self.to && play.to != play.from;
                Some(play.from) == self.origin() && (lands_there || play.castling_rook() == Some(self.to))
            };
            candidates.extend(Wing::BOTH.into_iter().filter_map(|wing| position.castling_move(wing)).filter(is_meant));
        }
        candidates
    }
}

fn parse(text: &[u8], width: u16) -> Option<Written> {
    let text = without_suffix(text);
    parse_step(text, width).map(Written::Step).or_else(|| parse_special(text))
}

#[inline(always)]
fn without_suffix(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., b'+' | b'#' | b'!' | b'?']
    | [rest @ .., b'e', b'p']
    | [rest @ .., b'e', b'.', b'p']
    | [rest @ .., b'e', b'.', b'p', b'.'] = text
    {
        text = rest;
    }
    text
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
#[inline(always)]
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

#[inline(always)]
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
