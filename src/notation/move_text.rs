//! Finds the legal move that a text names, or says why there is none.

use super::move_syntax::{Step, Written, parse, parse_step, to_ascii, without_suffix};
use super::words::{listed, quoted};
use super::{Error, Result, san};
use crate::board::{PieceKind, Square, Squares};
use crate::rules::{Move, MoveKind, PROMOTIONS, Position, Wing};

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
