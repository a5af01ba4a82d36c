//! Finds the legal move that a text names, or says why there is none.

use super::move_syntax::{self, Step, Written, parse, to_ascii};
use super::{refusal, san};
use crate::board::{PieceKind, Size, SquareSet};
use crate::rules::{Core, Move, PROMOTIONS, Position, Wing, with_core};
use crate::text::{Error, ErrorKind, Result, listed, quoted};

impl Position {
    /// Reads a legal move in SAN, long algebraic or UCI. A missing or needless `x`, `+` or origin does no harm.
    ///
    /// ```
    /// let start = enprise::Position::default();
    /// assert_eq!(start.parse_move("Nf3")?, start.parse_move("g1f3")?);
    /// assert_eq!(start.parse_move("Ke2").unwrap_err().kind(), enprise::ErrorKind::IllegalMove);
    /// # Ok::<(), enprise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no move, or fits no legal move or more than one. A null move is refused too.
    pub fn parse_move(&self, text: &str) -> Result<Move> {
        let a_pass = || Error::new(ErrorKind::IllegalMove, "A pass is not a legal move.");
        read(self, text.trim().as_bytes())
            .and_then(|play| play.ok_or_else(a_pass))
            .map_err(|it| it.inside(text.trim(), text))
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is not legal here, as another position's may not be. The position is then unchanged.
    pub fn play(&mut self, play: Move) -> Result<()> {
        self.check_legal(play).map(|()| self.advance(Some(play)))
    }

    pub(crate) fn check_legal(&self, play: Move) -> Result<()> {
        let is_legal = with_core!(self, |core| core.allows(play));
        if is_legal { Ok(()) } else { Err(illegal(&quoted(play.to_string()), self.turn().player())) }
    }
}

/// The one legal move that the text names, or `None` for a null move.
pub(crate) fn read(position: &Position, text: &[u8]) -> Result<Option<Move>> {
    read_as(position, text, || quoted(text))
}

/// The same, with an error that calls the move by another name.
pub(crate) fn read_as(position: &Position, text: &[u8], name: impl Fn() -> String) -> Result<Option<Move>> {
    with_core!(position, |core| read_any(core, text, &name))
}

fn read_any<S: SquareSet>(position: &Core<S>, text: &[u8], name: &dyn Fn() -> String) -> Result<Option<Move>> {
    let width = position.size().width();
    let written = parse(text, width).or_else(|| parse(&to_ascii(text), width)).ok_or_else(|| not_a_move(text))?;
    let mut legal = match written {
        Written::Step(step) => step.candidates(position),
        Written::Castling(wing) => position.castling_candidate(wing).into_iter().collect(),
        Written::Null => return Ok(None),
    };
    legal.retain(|&play| position.is_legal(play));
    Err(match legal[..] {
        [play] => return Ok(Some(play)),
        [] => illegal(&name(), position.turn().player()).with_hint(refusal::reason(position, written)),
        _ => {
            let choices = listed(legal.iter().map(|&play| san::unsigned(position, play)), "or");
            Error::new(ErrorKind::AmbiguousMove, format!("{} is ambiguous: it could be {choices}.", name()))
        }
    })
}

fn not_a_move(text: &[u8]) -> Error {
    let cause =
        if move_syntax::has_foreign_letter(text) { ": its piece letter is not English (K, Q, R, B, N)" } else { "" };
    Error::new(ErrorKind::NotAMove, format!("{} is not a move{cause}.", quoted(text)))
}

fn illegal(name: &str, mover: &str) -> Error {
    Error::new(ErrorKind::IllegalMove, format!("{name} is an illegal move for {mover}."))
}

impl Step {
    /// The squares that the text lets the piece come from. `None` if it names one that the board lacks.
    pub(super) fn named_squares<S: SquareSet>(self, size: Size) -> Option<S> {
        let is_on_board = size.contains(self.to) && self.rank.is_none_or(|rank| rank < size.height());
        is_on_board.then(|| self.file.map_or(!S::EMPTY, S::file) & self.rank.map_or(!S::EMPTY, S::rank))
    }

    /// A promotion that names no piece fits all four.
    fn candidates<S: SquareSet>(self, position: &Core<S>) -> Vec<Move> {
        let (piece, mut candidates) = (self.piece_on(position.pieces().board()), Vec::new());
        let origins = self.named_squares(position.size()).map_or(S::EMPTY, |it| position.origins(piece, it, self.to));
        for play in origins.iter().filter_map(|from| position.candidate(piece, from, self.to)) {
            match (play.promotion(), self.promotion) {
                (Some(_), Some(named)) => candidates.push(play.promoting_to(named)),
                (Some(_), None) => candidates.extend(PROMOTIONS.map(|kind| play.promoting_to(kind))),
                (None, None) => candidates.push(play),
                (None, Some(_)) => {}
            }
        }
        // `e1g1`, or the king taking its own rook. A plain king step to the same square comes first.
        if candidates.is_empty() && piece == PieceKind::King && self.promotion.is_none() {
            for play in Wing::BOTH.into_iter().filter_map(|wing| position.castling_candidate(wing)) {
                let lands_there = play.to() == self.to && play.to() != play.from();
                let takes_rook = play.rook_step().is_some_and(|(rook, _)| rook == self.to);
                if Some(play.from()) == self.origin() && (lands_there || takes_rook) {
                    candidates.push(play);
                }
            }
        }
        candidates
    }
}
