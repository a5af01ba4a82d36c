//! The game on the page: a start, the moves from it, and the place in them that is shown.

use crate::notation::fen::pasted;
use crate::notation::moves::{move_syntax, move_text};
use crate::notation::{Game, Given};
use crate::rules::{Draw, Move, Position};
use crate::setup::{self, Draft, Settings};
use crate::text::{Error, ErrorKind, Result};

/// In half-moves. It keeps the address within what web servers accept.
const LONGEST_GAME: usize = 1000;

/// A move, or a pass.
pub(super) type Step = Option<Move>;

#[derive(Clone)]
pub(super) struct Score {
    start: Position,
    /// From the start, through the position that is shown, to the end.
    line: Vec<Step>,
    /// The game itself, while `line` is a variation of it. A variation lasts for as long as the board is in it.
    main: Option<Vec<Step>>,
    ply: usize,
    position: Position,
}

impl Score {
    /// A position, with the move that led to it if it knows one.
    pub fn of(position: Position) -> Score {
        let (start, line) = match position.before() {
            Some(before) => (before, vec![position.last_move()]),
            None => (position.clone(), Vec::new()),
        };
        Score { start, ply: line.len(), line, main: None, position }
    }

    pub fn of_game(game: &Game) -> Result<Score> {
        let mut score = Score::of(game.start().clone());
        game.moves().iter().try_for_each(|step| score.play(step.play()))?;
        Ok(score)
    }

    /// The position that a text gave. If that was a FEN and `moves`, the score has them all.
    pub fn told_in(text: &str, position: Position) -> Score {
        let settings = Settings { given: Given { size: Some(position.size()), turn: None }, no_limits: true };
        let whole = pasted::unwrap(text).ok().and_then(|unwrapped| {
            let (start, moves) = unwrapped.fen.split_once(" moves ")?;
            Score::of(setup::read(start, settings).ok()?.position).with_moves(moves).ok()
        });
        whole.filter(|whole| whole.position == position).unwrap_or_else(|| Score::of(position))
    }

    /// After a list of moves, with spaces or underscores between them.
    pub fn with_moves(mut self, list: &str) -> Result<Score> {
        for word in move_syntax::split(list.replace('_', " ").as_bytes()) {
            self.play(move_text::read(&self.position, word)?)?;
        }
        Ok(self)
    }

    /// As a variation of another score from the same start.
    pub fn varying(mut self, main: Score) -> Score {
        self.main = (!self.line.starts_with(&main.line)).then_some(main.line);
        self.go_to(self.ply);
        self
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn line(&self) -> &[Step] {
        &self.line
    }

    pub fn main(&self) -> Option<&[Step]> {
        self.main.as_deref()
    }

    /// How many half-moves the variation shares with the game.
    pub fn fork(&self) -> Option<usize> {
        Some(self.main()?.iter().zip(&self.line).take_while(|(one, other)| one == other).count())
    }

    /// Whether the two differ in no more than the place that is shown.
    pub fn has_moves_of(&self, other: &Score) -> bool {
        let is_stated_alike = self.start.turn_is_guessed() == other.start.turn_is_guessed();
        is_stated_alike && (&self.start, &self.line, &self.main) == (&other.start, &other.line, &other.main)
    }

    /// Takes a step that is legal in the position shown. One that leaves the game starts a variation.
    pub fn play(&mut self, step: Step) -> Result<()> {
        if self.ply == LONGEST_GAME {
            let message = format!("A game on the page has up to {LONGEST_GAME} half-moves.");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        if self.line.get(self.ply) != Some(&step) {
            if self.ply < self.line.len() {
                self.main.get_or_insert_with(|| self.line.clone());
            }
            self.line.truncate(self.ply);
            self.line.push(step);
        }
        self.ply += 1;
        self.position.advance(step);
        Ok(())
    }

    pub fn go_to(&mut self, ply: usize) {
        if self.fork().is_some_and(|fork| ply <= fork) {
            self.leave_variation();
        }
        self.ply = ply.min(self.line.len());
        self.position = self.start.clone();
        self.line[..self.ply].iter().for_each(|&step| self.position.advance(step));
    }

    pub fn go_to_main(&mut self, ply: usize) {
        self.leave_variation();
        self.go_to(ply);
    }

    fn leave_variation(&mut self) {
        if let Some(main) = self.main.take() {
            self.line = main;
        }
    }

    /// The position after each of some steps from the start.
    pub fn positions(&self, steps: &[Step]) -> impl Iterator<Item = Position> {
        steps.iter().scan(self.start.clone(), |position, &step| {
            position.advance(step);
            Some(position.clone())
        })
    }

    pub fn draw(&self) -> Option<Draw> {
        let mut game = Game::new(self.start.clone());
        for after in self.positions(&self.line[..self.ply]) {
            match after.last_move() {
                Some(play) => game.play(play).ok()?,
                None => game = Game::new(after),
            }
        }
        game.draw()
    }

    /// The position that is shown, as the prompt would hold it.
    pub fn draft(&self) -> Draft {
        let position = &self.position;
        match position.before().zip(position.last_move()) {
            Some((before, play)) => Draft::whole(before).after(play),
            None if position.turn_is_guessed() && position.board().pieces().next().is_none() => {
                Draft::blank(Given { size: Some(position.size()), turn: None })
            }
            None => Draft::whole(position.clone()),
        }
    }
}
