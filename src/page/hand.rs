//! Moves that are made by a drag or by two clicks.

use serde::Serialize;

use crate::board::{Piece, Square, SquareSet};
use crate::explain::notice::Notice;
use crate::rules::{Obstacle, Position, with_core};
use crate::session::{FrontEnd, Phase, Scoresheet, Session};
use crate::setup::Settings;
use crate::text::{Error, ErrorKind, Result};

/// A way to make a legal move.
#[derive(Serialize)]
pub(super) struct Legal {
    from: Square,
    to: Square,
    uci: String,
    promotion: Option<String>,
}

/// A king castles by going onto its rook, or to where it lands unless that is no move or could be a plain step.
pub(super) fn legal(position: &Position) -> Vec<Legal> {
    let mut legal = Vec::new();
    for &play in position.legal_moves().iter() {
        let landing = Some(play.to()).filter(|&to| !play.is_castling() || play.from().distance(to) > 1);
        let rook = play.rook_step().map(|(rook, _)| rook).filter(|&rook| Some(rook) != landing);
        let promotion = play.promotion().map(|kind| kind.of(position.turn()).to_string());
        let way = |to| Legal { from: play.from(), to, uci: play.to_string(), promotion: promotion.clone() };
        legal.extend(landing.into_iter().chain(rook).map(way));
    }
    legal
}

/// The pairs of clicks that are plainly meant as a move, and so get the reason why it is not legal.
pub(super) fn refused(position: &Position) -> Vec<(Square, Square)> {
    with_core!(position, |core| {
        let (pieces, mut refused) = (core.pieces(), Vec::new());
        for (from, piece) in pieces.on(pieces.side(core.turn())) {
            let attacked = pieces.attacks(from, piece);
            // A pawn's steps and castling go to squares that are not attacked, but near.
            let targets = position.size().squares().filter(|&to| attacked.has(to) || from.distance(to) <= 4);
            let is_meant = |&to: &Square| core.obstacle(from, to).is_some_and(|it| it >= Obstacle::NoRightToCastle);
            refused.extend(targets.filter(is_meant).map(|to| (from, to)));
        }
        refused
    })
}

/// A piece of the side that has just moved may be meant to go elsewhere in the last move's place.
pub(super) fn play(uci: &str, sheet: &mut Scoresheet) -> Result<Option<Notice>> {
    let mut session = Session::new(sheet.clone(), Settings::default(), FrontEnd::Page);
    let error = match sheet.position().parse_move(uci) {
        Ok(play) => {
            if sheet.contest().is_some() {
                session.play_in_contest(uci)?
            } else {
                session.play(Some(play))
            }
            *sheet = session.sheet().clone();
            return Ok(None);
        }
        Err(_) if sheet.phase() == Some(Phase::Program) => {
            return Err(Error::new(ErrorKind::Usage, "It is the program's move. Take yours back, or let it answer."));
        }
        Err(error) => error,
    };
    let (position, lifted) = (sheet.position(), lifted(sheet.position(), uci));
    let moved_piece = position.last_move().filter(|last| lifted.is_some_and(|(square, _)| square == last.to()));
    let as_before = moved_piece.map_or(uci.to_owned(), |last| uci.replacen(&*last.to().name(), &last.from().name(), 1));
    let play = session.replacement(&as_before, None).ok_or_else(|| refusal(error, lifted, sheet))?;
    let notice = position.last_numbered().map(Notice::InPlaceOf);
    session.play_instead(play);
    *sheet = session.sheet().clone();
    Ok(notice)
}

fn lifted(position: &Position, uci: &str) -> Option<(Square, Piece)> {
    let starts_there =
        |square: Square| uci.strip_prefix(&*square.name()).is_some_and(|it| it.starts_with(char::is_alphabetic));
    position.board().pieces().find(|&(square, _)| starts_there(square))
}

/// Whoever drags a piece has typed nothing, so a refusal quotes no move and advises no command.
fn refusal(error: Error, lifted: Option<(Square, Piece)>, sheet: &Scoresheet) -> Error {
    let mover = sheet.position().turn();
    let reason = match lifted {
        _ if sheet.position().legal_moves().is_empty() && sheet.outcome().is_some() => "The game is over.".to_owned(),
        Some((_, piece)) if sheet.contest().is_some_and(|it| it.side != piece.color) => {
            format!("You play {}.", (!piece.color).player())
        }
        Some((_, piece)) if piece.color != mover && sheet.has_moves() => {
            format!("It is {}'s move. To change a move, step back to it first.", mover.player())
        }
        Some((_, piece)) if piece.color != mover => {
            format!("It is {}'s move. In Set up, any piece can go anywhere.", mover.player())
        }
        _ => format!("That move is not legal. {}", error.hint().unwrap_or_default()),
    };
    Error::new(error.kind(), reason.trim_end())
}
