//! A game: tags, a start, and the moves from it.

use std::str::FromStr;

use super::moves::{move_syntax, move_text};
use super::pgn::notes::{self, Notes};
use super::{GameResult, Given, Letters, fen, pgn};
use crate::rules::{Draw, Move, Position};
use crate::text::{Error, ErrorKind, Result};

/// The main line of a game, with its tags. The default has the starting position and no moves.
///
/// ```
/// use enprise::{Game, Status};
///
/// let game: Game = "[White \"Ada\"]\n\n1. f3 { [%clk 0:02:58] } e5 2. g4 Qh4# 0-1".parse()?;
/// assert_eq!(game.tag("White"), Some("Ada"));
/// assert_eq!(game.moves()[0].command("clk"), Some("0:02:58"));
/// assert_eq!(game.position().status(), Status::Checkmate);
/// # Ok::<(), enprise::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    tags: Vec<(String, String)>,
    start: Position,
    moves: Vec<GameMove>,
    end: Position,
    /// By ply, as far as there are any. They are read only for a game that is to be written again.
    notes: Vec<Notes>,
}

/// One half-move of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameMove {
    play: Option<Move>,
    commands: Vec<(String, String)>,
}

impl GameMove {
    /// The move, or `None` for a null move.
    pub fn play(&self) -> Option<Move> {
        self.play
    }

    /// The name and the value of each `[%name value]` in the comments after it.
    pub fn commands(&self) -> impl Iterator<Item = (&str, &str)> {
        pairs(&self.commands)
    }

    /// The value of one of them, such as `clk` or `eval`.
    pub fn command(&self, name: &str) -> Option<&str> {
        value_in(self.commands.iter(), name)
    }

    pub(crate) fn add_command(&mut self, name: &str, value: &str) {
        self.commands.push((name.to_owned(), value.to_owned()));
    }
}

fn pairs(owned: &[(String, String)]) -> impl Iterator<Item = (&str, &str)> {
    owned.iter().map(|(name, value)| (name.as_str(), value.as_str()))
}

fn value_in<'a>(mut pairs: impl Iterator<Item = &'a (String, String)>, name: &str) -> Option<&'a str> {
    pairs.find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}

impl Game {
    /// A game without tags that starts from a position.
    pub fn new(start: Position) -> Game {
        Game { tags: Vec::new(), end: start.clone(), start, moves: Vec::new(), notes: Vec::new() }
    }

    /// The name and the value of each tag, in their order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        pairs(&self.tags)
    }

    /// The value of a tag, whose name may be in any case. Of two with one name, the last counts.
    pub fn tag(&self, name: &str) -> Option<&str> {
        value_in(self.tags.iter().rev(), name)
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The half-moves.
    pub fn moves(&self) -> &[GameMove] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.end
    }

    /// The start, and then the position after each half-move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |position| {
            let mut next = position.clone();
            next.advance(moves.next()?.play);
            Some(next)
        })
    }

    /// Adds a move.
    ///
    /// # Errors
    ///
    /// If the move is not legal after the last one. The game is then unchanged.
    pub fn play(&mut self, play: Move) -> Result<()> {
        self.end.check_legal(play)?;
        self.push(Some(play));
        Ok(())
    }

    /// Why the game is drawn after its last move, or may be claimed so.
    pub fn draw(&self) -> Option<Draw> {
        self.end.draw().or_else(|| (self.occurrences(&self.end) >= 3).then_some(Draw::Repetition))
    }
}

impl Game {
    /// How often a position has stood up to its own ply, this time included. It is one of the game's, or follows one.
    pub(crate) fn occurrences(&self, position: &Position) -> usize {
        let plies = position.ply().saturating_sub(self.start.ply()) as usize;
        1 + self.positions().take(plies).filter(|earlier| earlier.identity() == position.identity()).count()
    }

    /// The keys of the positions before the one after so many half-moves, oldest first.
    pub(crate) fn keys_before(&self, plies: usize) -> Vec<u64> {
        self.positions().take(plies).map(|position| position.key()).collect()
    }

    /// Each move, or `None` for a null move.
    pub(crate) fn plays(&self) -> impl Iterator<Item = Option<Move>> {
        self.moves.iter().map(GameMove::play)
    }

    /// How many half-moves two games have in common from their start.
    pub(crate) fn shared_plies(&self, other: &Game) -> usize {
        let shared = self.plays().zip(other.plays()).take_while(|(one, other)| one == other).count();
        if self.start == other.start { shared } else { 0 }
    }

    /// The start of a variation after so many half-moves. It has the game's tags and notes, but not its result.
    pub(crate) fn branch(&self, plies: usize) -> Game {
        let mut branch = self.clone();
        branch.truncate(plies);
        branch.set_tag("Result", GameResult::Open.marker());
        branch
    }

    /// What its `Result` tag says.
    pub(crate) fn result(&self) -> GameResult {
        self.tag("Result").map(GameResult::read).unwrap_or_default()
    }

    pub(crate) fn set_tag(&mut self, name: &str, value: &str) {
        match self.tags.iter_mut().rfind(|(other, _)| other.eq_ignore_ascii_case(name)) {
            Some((_, old)) => value.clone_into(old),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
    }

    /// Adds a move that is legal, or a null move.
    pub(crate) fn push(&mut self, play: Option<Move>) {
        self.end.advance(play);
        self.moves.push(GameMove { play, commands: Vec::new() });
    }

    /// Keeps that many half-moves, with their notes.
    pub(crate) fn truncate(&mut self, plies: usize) {
        if plies < self.moves.len() {
            self.moves.truncate(plies);
            self.notes.truncate(plies + 1);
            self.end = self.positions().last().unwrap_or_default();
        }
    }

    pub(crate) fn moves_mut(&mut self) -> &mut [GameMove] {
        &mut self.moves
    }

    pub(crate) fn notes(&self, ply: usize) -> Option<&Notes> {
        self.notes.get(ply)
    }

    pub(crate) fn notes_mut(&mut self, ply: usize) -> &mut Notes {
        self.notes.resize_with(self.notes.len().max(ply + 1), Notes::default);
        &mut self.notes[ply]
    }

    pub(crate) fn set_notes(&mut self, notes: Vec<Notes>) {
        self.notes = notes;
    }

    /// Adds a plain list of moves, which a result or a comment may end. At one that is not legal it stops.
    pub(crate) fn push_list(&mut self, list: &str) -> Result<()> {
        for word in move_syntax::moves_in(list.as_bytes()) {
            self.push(move_text::read(&self.end, word)?);
        }
        Ok(())
    }

    /// The game of a FEN that is followed by the word `moves`.
    pub(crate) fn of_fen_line(line: &str, given: Given) -> Option<Game> {
        let line = fen::pasted::unwrap(line).ok()?.fen;
        let at = line.to_ascii_lowercase().find("moves")?;
        let mut game = Game::new(fen::read(line[..at].trim_end().as_bytes(), given).ok()?.position);
        game.push_list(&line[at + "moves".len()..]).ok().map(|()| game)
    }

    /// The first game of a text with its notes and its result, and whether another follows. `None` if there is none.
    pub(crate) fn first_of(pgn: &str, given: Given) -> Option<Result<(Game, bool)>> {
        let mut reader = pgn::Reader::new(pgn.as_bytes());
        let tags = reader.next_game()?;
        let (game, fault) = Game::read(&mut reader, tags, given);
        if let Some(fault) = fault {
            return Some(Err(fault));
        }
        let game = game.with_notes_of(pgn.get(reader.game_start()..reader.finish_game())?, given, reader.letters());
        Some(Ok((game, reader.next_game().is_some())))
    }

    /// With the notes and the result in the text that it was read from.
    pub(crate) fn with_notes_of(mut self, pgn: &str, given: Given, letters: Letters) -> Game {
        let (notes, result) = notes::of_game(pgn, given, letters);
        self.set_notes(notes);
        if let Some(result) = result.filter(|&marker| GameResult::is_decided(marker)) {
            self.set_tag("Result", result);
        }
        self
    }

    /// The game whose tags the reader has just read, as far as it goes, and the fault that stopped it.
    pub(crate) fn read(reader: &mut pgn::Reader, tags: pgn::Tags, given: Given) -> (Game, Option<Error>) {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut game = match reader.start(given) {
            Ok(start) => Game::new(start),
            Err(error) => return (Game::default(), Some(error)),
        };
        game.tags = tags.iter().map(|(name, value)| (text(name), text(&value))).collect();
        loop {
            match reader.play_next(&mut game.end) {
                Ok(true) => {
                    let commands =
                        reader.remarks().commands().into_iter().map(|(name, value)| (text(name), text(value)));
                    game.moves.push(GameMove { play: game.end.last_move(), commands: commands.collect() });
                }
                outcome => return (game, outcome.err()),
            }
        }
    }
}

/// The games of a PGN text, each read when it is asked for. A bad game is an error, and costs no other.
///
/// ```
/// let games: Vec<_> = enprise::read_games("1. e4 e5 1-0\n\n1. e5 *\n\n1. d4 *").collect();
/// assert_eq!(games[0].as_ref().unwrap().moves().len(), 2);
/// assert_eq!(games[1].as_ref().unwrap_err().kind(), enprise::ErrorKind::IllegalMove);
/// assert!(games[2].is_ok());
/// ```
pub fn read_games(pgn: &str) -> impl Iterator<Item = Result<Game>> {
    let mut reader = pgn::Reader::new(pgn.as_bytes());
    std::iter::from_fn(move || {
        let tags = reader.next_game()?;
        let (game, fault) = Game::read(&mut reader, tags, Given::default());
        Some(fault.map_or(Ok(game), Err))
    })
}

impl FromStr for Game {
    type Err = Error;

    /// Reads a PGN text that holds one game.
    fn from_str(pgn: &str) -> Result<Game> {
        let mut games = read_games(pgn);
        let game = games.next().ok_or_else(|| Error::new(ErrorKind::NoPosition, "There is no game."))??;
        match games.next() {
            Some(_) => Err(Error::new(ErrorKind::SeveralPositions, "There is more than one game.")),
            None => Ok(game),
        }
    }
}
