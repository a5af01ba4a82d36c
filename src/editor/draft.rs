//! The board so far, and each change that can be made to it.

use super::Settings;
use crate::board::{Board, Color, Piece, PieceKind, Size, Square};
use crate::notation::piece_line::Request;
use crate::notation::words::quoted;
use crate::notation::{Error, Given, LastMove, Result, epd, fen, grid, move_text};
use crate::rules::Position;

/// A position, and what is known about how it came to be.
#[derive(Clone)]
pub(crate) struct Draft {
    pub position: Position,
    /// The squares of the pieces that piece lines added, oldest first.
    pub entry_order: Vec<Square>,
    pub id: Option<String>,
    pub last_move: Option<Box<LastMove>>,
    /// The line of the input that began it.
    pub first_line: Option<usize>,
    /// Set by a FEN or a grid, so that the limits on piece lines do not apply.
    is_whole: bool,
}

impl Draft {
    pub fn blank(given: Given) -> Draft {
        Draft::of_board(Board::empty(given.size.unwrap_or(Size::STANDARD)), given, false)
    }

    fn of_board(board: Board, given: Given, is_whole: bool) -> Draft {
        Draft::of(Position::without_rights(board, given.turn), is_whole)
    }

    fn of(position: Position, is_whole: bool) -> Draft {
        Draft { position, entry_order: Vec::new(), id: None, last_move: None, first_line: None, is_whole }
    }

    pub(super) fn from_grid(text: &str, given: Given) -> Result<Draft> {
        Ok(Draft::of_board(grid::read(text, given.size)?, given, true))
    }

    pub(super) fn from_fen(text: &str, given: Given) -> Result<Draft> {
        let line = fen::read(text.as_bytes(), given)?;
        if !line.operations.is_empty() && !epd::looks_like_operations(&line.operations) {
            return Err(Error::new(format!("Invalid FEN: {} follows its last field.", quoted(&line.operations)))
                .with_hint("To play moves from it, put the word 'moves' before them.".to_owned()));
        }
        let id = epd::operand(&line.operations, "id").map(|id| String::from_utf8_lossy(&id).into_owned());
        Ok(Draft { id, last_move: line.last_move, ..Draft::of(line.position, true) })
    }

    /// Whether there is anything to report on.
    pub fn is_open(&self) -> bool {
        self.is_whole || self.board().pieces().next().is_some()
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub fn board(&self) -> &Board {
        self.position.board()
    }

    pub fn count(&self, color: Color) -> usize {
        self.board().pieces_of(color).count()
    }

    /// The pieces, in the order asked for. Tests the whole line for occupancy, then for limits.
    pub(super) fn add(&mut self, requests: &[Request], settings: Settings) -> Result<Vec<(Square, Piece)>> {
        let mut white_has_one = self.count(Color::White) > 0;
        let mut added: Vec<(Square, Piece)> = Vec::new();
        for &Request { color, kind, square } in requests {
            let in_this_line = added.iter().find(|(taken, _)| *taken == square).map(|&(_, piece)| piece);
            if let Some(occupant) = self.board().piece_at(square).or(in_this_line) {
                return Err(Error::new(format!(
                    "Position {square} is already occupied. Please choose a different position."
                ))
                .with_hint(format!("A {occupant} stands on {square}.")));
            }
            let color = color.unwrap_or(if white_has_one { Color::Black } else { Color::White });
            white_has_one |= color == Color::White;
            added.push((square, kind.of(color)));
        }
        let mut board = self.board().clone();
        for &(square, piece) in &added {
            let is_limited = piece.kind == PieceKind::King || !(self.is_whole || settings.no_limits);
            if is_limited && board.pieces().filter(|&(_, other)| other == piece).count() >= piece.kind.starting_count()
            {
                return Err(over_limit(&board, square, piece));
            }
            board.put(square, piece);
        }
        self.entry_order.extend(added.iter().map(|&(square, _)| square));
        self.rearrange(board);
        Ok(added)
    }

    pub fn remove(&mut self, square: Square) -> Result<Piece> {
        let mut board = self.board().clone();
        let piece = board.remove(square).ok_or_else(|| Error::new(format!("There is no piece on {square}.")))?;
        self.entry_order.retain(|&other| other != square);
        self.rearrange(board);
        Ok(piece)
    }

    pub fn rearrange(&mut self, board: Board) {
        self.position = self.position.with_board(board);
        self.last_move = None;
    }

    pub fn set_turn(&mut self, color: Color) {
        self.last_move.take_if(|_| color != self.position.turn());
        self.position.set_turn(color);
    }

    pub(super) fn play(&mut self, text: &str) -> Result<()> {
        // `B` is a bishop and `b` a file, so only a move typed all in capitals has its case mended.
        let read_in = |position: &Position| {
            move_text::read(position, text.as_bytes()).or_else(|error| {
                let is_shouted = !text.contains(char::is_lowercase);
                move_text::read(position, text.to_ascii_lowercase().as_bytes()).ok().filter(|_| is_shouted).ok_or(error)
            })
        };
        let other_side = !self.position.turn();
        let play = read_in(&self.position)
            .and_then(|play| play.ok_or_else(|| Error::new("A pass is not a legal move.")))
            .map_err(|error| {
                let suits_other_side = read_in(&self.position.with_turn(other_side)).is_ok();
                error.with_hint(
                    suits_other_side.then(|| format!("'turn {other_side}' gives the move to the other side.")),
                )
            })?;
        self.entry_order.retain(|&square| square != play.victim_square());
        self.entry_order.iter_mut().filter(|square| **square == play.from).for_each(|square| *square = play.to);
        let last_move = self.last_move.get_or_insert_with(|| Box::new(LastMove::before_any(&self.position)));
        last_move.advance(&mut self.position, Some(play));
        Ok(())
    }

    /// Why `done` is refused, if it is.
    pub(super) fn refusal(&self) -> Option<Error> {
        let lacks = |color| !self.is_whole && self.last_move.is_none() && self.count(color) == 0;
        if lacks(Color::White) {
            let hint = "'black' holds to the end of its line. Write 'white' before White's pieces.";
            let error = Error::new("You must enter a white piece before adding black pieces or finishing.");
            Some(error.with_hint((self.count(Color::Black) > 1).then(|| hint.to_owned())))
        } else {
            lacks(Color::Black).then(|| Error::new("You must add at least one black piece before finishing."))
        }
    }
}

fn over_limit(board: &Board, square: Square, piece: Piece) -> Error {
    let hint = match piece.kind {
        PieceKind::King if board.king(!piece.color).is_some() => None,
        PieceKind::King => Some(format!("For the other king, write '{} king {square}'.", !piece.color)),
        _ => Some("--no-limits lifts this limit.".to_owned()),
    };
    Error::new(format!("Cannot add more than {} {}(s).", piece.kind.starting_count(), piece.kind)).with_hint(hint)
}
