//! Tells moves from pieces, and finds the move that a person means.
//!
//! A script is read strictly: pieces first, and moves in standard notation. A person is also understood loosely.

use super::{Provenance, Scoresheet, Session, SessionEvent, help};
use crate::board::{Color, PieceKind};
use crate::explain::notice::Notice;
use crate::notation::Game;
use crate::rules::Move;
use crate::setup::{Draft, edit, vocabulary};
use crate::text::{Error, ErrorKind, Result, printable, quoted};

impl Session {
    /// A line that is no command, FEN or grid.
    pub(super) fn take_pieces_or_moves(&mut self, line: &str) -> Result<()> {
        let words: Vec<&str> = vocabulary::words(line).collect();
        let as_move = edit::typed_move(&words);
        let may_be_move = !self.reads_strictly() && names_one_move(&words);
        if may_be_move && self.draft().has_moved {
            match self.play_typed(&as_move) {
                Err(error) if error.kind() == ErrorKind::NotAMove => {}
                outcome => return outcome.map_err(|error| with_way_to_add(error, &words, self.sheet())),
            }
        }
        let as_pieces = match self.draft().with_pieces(line, self.settings) {
            Ok((draft, added)) => {
                let fits = || self.meant_move(&as_move).err().is_none_or(|it| it.kind() == ErrorKind::AmbiguousMove);
                let is_legal = may_be_move && self.draft().is_in_play() && fits();
                self.events.extend(added.into_iter().map(|(square, piece)| SessionEvent::Added(square, piece)));
                self.tell(is_legal.then(|| Notice::MayMeanMove(printable(line).into_owned())));
                self.edit(draft);
                return Ok(());
            }
            Err(error) => error,
        };
        let as_game = if self.is_script() { None } else { self.take_game(line) };
        if let Some(Ok(())) = as_game {
            return Ok(());
        }
        if self.draft().is_in_play() && matches!(as_pieces.kind(), ErrorKind::NotInPairs | ErrorKind::UnknownPiece) {
            let is_strictly_a_piece = !may_be_move && words.iter().any(|word| PieceKind::named(word).is_some());
            match self.play_typed(&as_move) {
                Err(error) if error.kind() == ErrorKind::NotAMove || is_strictly_a_piece => {}
                outcome => return outcome.or_else(|error| as_game.unwrap_or(Err(error))),
            }
        }
        let error = match as_pieces.kind() {
            ErrorKind::NotInPairs | ErrorKind::UnknownPiece if self.sheet().contest().is_some() => {
                Error::new(ErrorKind::NotAMove, format!("{} is neither a move nor a command.", quoted(line)))
            }
            _ => as_pieces,
        };
        as_game.unwrap_or_else(|| Err(help::with_hint(error, line, self.draft())))
    }

    /// Plays a move, or for a person one that is meant in the last move's place.
    pub fn play_typed(&mut self, text: &str) -> Result<()> {
        if self.sheet().contest().is_some() {
            return self.play_in_contest(text);
        }
        let as_next = self.meant_move(text);
        match self.replacement(text, as_next.as_ref().ok().copied()) {
            Some(play) => self.play_instead(play),
            None => self.play(Some(as_next?)),
        }
        Ok(())
    }

    /// The legal move that a text names.
    pub(super) fn meant_move(&self, text: &str) -> Result<Move> {
        if self.reads_strictly() { self.draft().typed_move(text) } else { self.draft().loose_move(text) }
    }

    /// The text as a move of the side that has just moved. In an imported game any of its moves will do, if the mover
    /// has no such move. Else it must be the better move that the verdict has named.
    pub fn replacement(&self, text: &str, as_next: Option<Move>) -> Option<Move> {
        let before = Draft::whole(self.position().before().filter(|_| !self.is_script())?);
        let play = before.loose_move(text).ok().filter(|&play| Some(play) != self.position().last_move())?;
        let is_better = || {
            let mistake = self.search.mistake(self.position()).ok().flatten();
            mistake.and_then(|mistake| mistake.better).is_some_and(|better| better.as_move() == play)
        };
        let is_meant = match (self.sheet().provenance(), as_next) {
            (Provenance::Imported, None) => true,
            (Provenance::Imported, next) => self.sheet().next_move().is_some_and(|own| own != next) && is_better(),
            (Provenance::Played, next) => next.is_none() && is_better(),
        };
        is_meant.then_some(play)
    }

    /// Takes several moves that go on from the board, or a game. `None` if the text is not meant as either.
    pub fn take_game(&mut self, text: &str) -> Option<Result<()>> {
        let text = text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let (has_tags, starts_at_one) = (text.starts_with('['), text.starts_with("1."));
        if let Some(outcome) = (!starts_at_one).then(|| self.play_several(text)).flatten() {
            return Some(outcome);
        }
        let is_pgn = has_tags || starts_at_one || text.starts_with('{');
        let (game, has_more) = match self.read_game(text)? {
            Ok(first) => first,
            Err(error) => return is_pgn.then_some(Err(error)),
        };
        let has_fen = game.tag("FEN").is_some();
        if game.moves().is_empty() && game.tags().next().is_some() && !has_fen {
            return Some(Err(Error::new(ErrorKind::NoPosition, "That game has tags, but no moves.")));
        }
        // Fewer are a FEN tag alone, a numbered move, or the two squares of a move.
        let fewest_moves = match (self.position().move_number(), self.position().turn()) {
            _ if has_tags => usize::from(game.tags().count() < 2),
            (1, Color::White) if is_pgn => 2,
            _ if is_pgn => 1,
            _ => 3,
        };
        (game.moves().len() >= fewest_moves).then(|| self.import(game, has_more)).map(Ok)
    }

    /// Plays a list of moves, or none of them. `None` unless the text is such a list, and its first move is legal.
    fn play_several(&mut self, text: &str) -> Option<Result<()>> {
        let mut sequel = Some(Game::new(self.position().clone()))
            .filter(|_| self.draft().is_in_play() && self.sheet().contest().is_none())?;
        match (sequel.push_list(text), sequel.moves().len()) {
            (Ok(()), 2..) => sequel.plays().for_each(|play| self.play(play)),
            (Err(error), 1..) if error.kind() != ErrorKind::NotAMove => return Some(Err(error.without_span())),
            _ => return None,
        }
        // Only the last move gets its verdict.
        self.events.retain(|event| !matches!(event, SessionEvent::Moved));
        self.events.insert(0, SessionEvent::Moved);
        Some(Ok(()))
    }

    /// The first game of a text, and whether there are more. A FEN that is not square may have the open board's size.
    pub fn read_game(&self, text: &str) -> Option<Result<(Game, bool)>> {
        self.with_open_size(|given| Game::first_of(text, given).transpose()).transpose()
    }
}

/// `knight f3`, `knight g1 to f3` or `pawn e8 queen`, but not `white knight f3` or `rook e4 king e8`.
fn names_one_move(words: &[&str]) -> bool {
    let is_piece = |word: &&str| PieceKind::named(word).is_some();
    match words {
        [first, between @ .., _] => {
            is_piece(first) && !between.iter().any(|it| is_piece(it) || Color::named(it).is_some())
        }
        _ => false,
    }
}

fn with_way_to_add(error: Error, words: &[&str], sheet: &Scoresheet) -> Error {
    let ([piece, square], None, mover) = (words, sheet.contest(), sheet.position().turn()) else { return error };
    let way = format!("To add a piece, name its colour: '{mover} {} {}'.", printable(piece), printable(square));
    error.with_further_hint(way)
}
