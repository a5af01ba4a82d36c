//! The board so far, and each change that can be made to it. A change gives a new draft, so a failed one loses nothing.

use super::edit::Edit;
use super::vocabulary::{self, Request};
use super::{castling, misplaced, piece_line};
use crate::board::{Board, Color, Piece, PieceKind, Square};
use crate::notation::fen::{self, epd};
use crate::notation::{Game, Given, START, grid};
use crate::rules::{Move, Position};
use crate::text::{Error, ErrorKind, Result};

/// What bears on how a board is built.
#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    pub given: Given,
    pub no_limits: bool,
}

/// A position, and what is known about how it was written.
#[derive(Clone)]
pub(crate) struct Draft {
    pub position: Position,
    /// The squares of the pieces that piece lines added, oldest first.
    pub entry_order: Vec<Square>,
    pub id: Option<String>,
    /// Set by a FEN or a grid, so that the limits on piece lines do not apply.
    is_whole: bool,
    /// A move has been played on it, or on a board that it was edited from.
    pub has_moved: bool,
}

impl Draft {
    pub fn blank(given: Given) -> Draft {
        let position = Position::without_rights(Board::empty(given.size.unwrap_or_default()), given.turn);
        Draft { is_whole: false, ..Draft::whole(position) }
    }

    pub fn whole(position: Position) -> Draft {
        Draft { position, entry_order: Vec::new(), id: None, is_whole: true, has_moved: false }
    }

    pub fn from_grid(text: &str, given: Given) -> Result<Draft> {
        Ok(Draft::whole(Position::without_rights(grid::read(text, given.size)?, given.turn)))
    }

    /// A file may label its FENs with any word. One that is typed after a FEN is a slip of the hand.
    pub fn from_fen(text: &str, given: Given) -> Result<Draft> {
        let line = fen::read(text.as_bytes(), given).map_err(|error| error.with_misplaced(misplaced::of(text)))?;
        if epd::is_bare_word(&line.operations) {
            return Err(fen::stray(&line.operations).inside(&line.operations, text));
        }
        let id = epd::operand(&line.operations, "id").map(|id| String::from_utf8_lossy(&id).into_owned());
        Ok(Draft { id, ..Draft::whole(line.position) })
    }

    /// The game that leads to it, if the text that it was read from is a FEN and `moves`.
    pub fn game_in(&self, text: &str) -> Option<Game> {
        let position = Some(&self.position).filter(|position| position.arrival().is_some())?;
        let game_with = |turn| Game::of_fen_line(text, Given { size: Some(position.size()), turn });
        // `--turn` may have said who moves first.
        let first_movers = [None, Some(position.turn()), Some(!position.turn())];
        first_movers.into_iter().filter_map(game_with).find(|game| game.position() == position)
    }

    /// Whether there is anything to report on.
    pub fn is_open(&self) -> bool {
        self.is_whole || self.board().pieces().next().is_some()
    }

    /// After a FEN, a grid, `start` or a move. Until then, `Nf3` is more likely meant as a piece.
    pub fn is_in_play(&self) -> bool {
        self.is_whole || self.has_moved
    }

    pub fn board(&self) -> &Board {
        self.position.board()
    }

    pub fn count(&self, color: Color) -> usize {
        self.board().pieces().filter(|(_, piece)| piece.color == color).count()
    }

    pub fn edited(&self, edit: &Edit, given: Given) -> Result<Draft> {
        Ok(match edit {
            Edit::Start => Draft::from_fen(START, Given { size: None, ..given })?,
            Edit::Clear => Draft::blank(given),
            Edit::Turn(color) => Draft { position: self.position.with_turn(*color), ..self.clone() },
            Edit::Move(text) => {
                let mut after = self.clone();
                after.advance(Some(self.typed_move(text)?));
                after
            }
            Edit::Castling(rights) => {
                Draft { position: castling::with_rights(&self.position, rights)?, ..self.clone() }
            }
            Edit::Remove(name) => {
                let mut board = self.board().clone();
                board.remove(self.occupied_square(name)?);
                self.with_board(board)
            }
        })
    }

    pub fn occupied_square(&self, name: &str) -> Result<Square> {
        let square = vocabulary::square(name, self.position.size())?;
        let no_piece = || Error::new(ErrorKind::Unoccupied(square), format!("There is no piece on {square}."));
        self.board().piece_at(square).map(|_| square).ok_or_else(no_piece)
    }

    /// With a piece line's pieces, which it also returns. Tests the whole line for occupancy, then for limits.
    pub fn with_pieces(&self, line: &str, settings: Settings) -> Result<(Draft, Vec<(Square, Piece)>)> {
        let requests = piece_line::read(line, self.position.size())?;
        let mut white_has_one = self.count(Color::White) > 0;
        let mut added: Vec<(Square, Piece)> = Vec::new();
        for &Request { color, kind, square, word } in &requests {
            let in_this_line = added.iter().find(|(taken, _)| *taken == square).map(|&(_, piece)| piece);
            if let Some(occupant) = self.board().piece_at(square).or(in_this_line) {
                return Err(occupied(square, occupant).inside(word, line));
            }
            let color = color.unwrap_or(if white_has_one { Color::Black } else { Color::White });
            white_has_one |= color == Color::White;
            added.push((square, kind.of(color)));
        }
        let mut board = self.board().clone();
        for (&(square, piece), request) in added.iter().zip(&requests) {
            let is_limited = piece.kind == PieceKind::King || !(self.is_whole || settings.no_limits);
            if is_limited && board.pieces().filter(|&(_, other)| other == piece).count() >= piece.kind.starting_count()
            {
                return Err(over_limit(&board, square, piece).inside(request.word, line));
            }
            board.put(square, piece);
        }
        let mut draft = self.with_board(board);
        draft.entry_order.extend(added.iter().map(|&(square, _)| square));
        Ok((draft, added))
    }

    /// With its pieces rearranged by hand.
    pub fn with_board(&self, board: Board) -> Draft {
        let mut draft = self.clone();
        draft.entry_order.retain(|&square| board.piece_at(square).is_some());
        draft.position = self.position.with_board(board);
        draft
    }

    /// The legal move that a person means.
    pub fn typed_move(&self, text: &str) -> Result<Move> {
        // `B` is a bishop and `b` a file, so only a move typed all in capitals has its case mended.
        let is_shouted = !text.contains(char::is_lowercase);
        let read_in = |position: &Position| {
            let mended = || position.parse_move(&text.to_ascii_lowercase()).ok().filter(|_| is_shouted);
            position.parse_move(text).or_else(|error| mended().ok_or(error))
        };
        read_in(&self.position).map_err(|error| {
            if let Some((_, hint)) = self.missing_rights().filter(|(it, _)| read_in(it).is_ok()) {
                return error.with_hint(hint);
            }
            let (mover, other_side) = (self.position.turn(), !self.position.turn());
            match read_in(&self.position.with_turn(other_side)) {
                Err(_) => error,
                // After a move, 'turn' would discard the game, so it is not suggested.
                Ok(_) if self.has_moved => error.with_further_hint(format!("It is {}'s move.", mover.player())),
                Ok(_) => error.with_further_hint(format!("'turn {other_side}' gives the move to the other side.")),
            }
        })
    }

    /// Where the mover's king and rook were put at home without the right to castle: the position with that right,
    /// and how to get it.
    pub fn missing_rights(&self) -> Option<(Position, String)> {
        let rights = castling::usual_rights(self.board());
        let position = castling::with_rights(&self.position, &rights).ok().filter(|_| !self.has_moved)?;
        let hint = format!("{} has no right to castle. 'castling {rights}' gives it.", position.turn().player());
        (position.legal_moves().len() > self.position.legal_moves().len()).then_some((position, hint))
    }

    /// Plays a legal move, or passes.
    pub fn advance(&mut self, play: Option<Move>) {
        if let Some(play) = play {
            self.entry_order.retain(|&square| !play.is_capture() || square != play.victim_square());
            let steps = [Some((play.from(), play.to())), play.rook_step()];
            for square in &mut self.entry_order {
                *square = steps.iter().flatten().find(|(from, _)| from == square).map_or(*square, |&(_, to)| to);
            }
        }
        self.position.advance(play);
        self.has_moved = true;
    }

    /// Why it cannot be finished, if it cannot.
    pub fn refusal(&self) -> Option<Error> {
        let lacks = |color| !self.is_whole && self.position.ply() == 0 && self.count(color) == 0;
        if lacks(Color::White) {
            let message = "You must enter a white piece before adding black pieces or finishing.";
            let hint = "'black' holds to the end of its line. Write 'white' before White's pieces.";
            let error = Error::new(ErrorKind::MissingSide(Color::White), message);
            Some(error.with_hint((self.count(Color::Black) > 1).then(|| hint.to_owned())))
        } else {
            let message = "You must add at least one black piece before finishing.";
            lacks(Color::Black).then(|| Error::new(ErrorKind::MissingSide(Color::Black), message))
        }
    }
}

fn occupied(square: Square, occupant: Piece) -> Error {
    let message = format!("Position {square} is already occupied. Please choose a different position.");
    Error::new(ErrorKind::Occupied(square), message).with_hint(format!("A {occupant} stands on {square}."))
}

fn over_limit(board: &Board, square: Square, piece: Piece) -> Error {
    let may_mean_other_king = piece.kind == PieceKind::King && board.king(!piece.color).is_none();
    let hint = may_mean_other_king.then(|| format!("For the other king, write '{} king {square}'.", !piece.color));
    let message = format!("Cannot add more than {} {}(s).", piece.kind.starting_count(), piece.kind);
    Error::new(ErrorKind::TooMany(piece), message).with_hint(hint)
}
