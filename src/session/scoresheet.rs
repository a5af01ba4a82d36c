//! The game on the board: its moves, at most one variation, and the place in them that is shown.

use std::rc::Rc;

use super::terms::Contest;
use crate::coach::Outlook;
use crate::explain::notice::Loss;
use crate::notation::{Game, GameResult};
use crate::rules::{Move, Outcome, Position};
use crate::setup::Draft;
use crate::tactics::Search;

/// Where a game's moves come from, which decides what becomes of one that is replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Provenance {
    /// Played on this board. A move that is replaced is gone.
    Played,
    /// Pasted or loaded. Another move starts a variation.
    Imported,
}

/// Copies share their moves until one of them changes.
#[derive(Clone)]
pub(crate) struct Scoresheet {
    provenance: Provenance,
    contest: Option<Contest>,
    game: Rc<Game>,
    /// From the game's start. It has at least one move that the game lacks.
    variation: Option<Rc<Game>>,
    /// The board is on one of the variation's own moves.
    is_in_variation: bool,
    ply: usize,
    /// The board before the first move, and the board that is shown.
    first: Draft,
    shown: Draft,
}

impl Scoresheet {
    /// A board with no moves, or with the one move that its position remembers.
    pub fn new(draft: Draft) -> Scoresheet {
        let mut game = Game::new(draft.position.before().unwrap_or_else(|| draft.position.clone()));
        if draft.position.arrival().is_some() {
            game.push(draft.position.last_move());
        }
        Scoresheet::ending_in(game, draft)
    }

    /// The board that a text gave. If that was a FEN and `moves`, the game has them all.
    pub fn of_text(text: &str, draft: Draft) -> Scoresheet {
        match draft.game_in(text) {
            Some(game) => Scoresheet::ending_in(game, draft),
            None => Scoresheet::new(draft),
        }
    }

    /// Shown at its last move.
    pub fn of_game(game: Game, provenance: Provenance) -> Scoresheet {
        let end = Draft::whole(game.position().clone());
        Scoresheet { provenance, ..Scoresheet::ending_in(game, end) }
    }

    fn ending_in(game: Game, mut shown: Draft) -> Scoresheet {
        let (ply, mut first) = (game.moves().len(), shown.clone());
        first.position = game.start().clone();
        shown.has_moved |= ply > 0;
        let provenance = if ply == 0 { Provenance::Played } else { Provenance::Imported };
        let (game, contest) = (Rc::new(game), None);
        Scoresheet { provenance, contest, game, variation: None, is_in_variation: false, ply, first, shown }
    }

    /// With a variation that is not shown. One that has no move of its own is none.
    pub fn with_variation(mut self, variation: Game) -> Scoresheet {
        self.variation = (variation.shared_plies(&self.game) < variation.moves().len()).then(|| Rc::new(variation));
        self
    }

    /// As a game against the program, whose tags name the two.
    pub fn against(mut self, contest: Contest) -> Scoresheet {
        self.is_in_variation = false;
        self.go_to(self.ply);
        contest.sign(Rc::make_mut(&mut self.game));
        (self.first.has_moved, self.shown.has_moved) = (true, true);
        Scoresheet { provenance: Provenance::Played, contest: Some(contest), variation: None, ..self }
    }

    pub fn contest(&self) -> Option<Contest> {
        self.contest
    }

    pub fn draft(&self) -> &Draft {
        &self.shown
    }

    pub fn position(&self) -> &Position {
        &self.shown.position
    }

    pub fn provenance(&self) -> Provenance {
        self.provenance
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn variation(&self) -> Option<&Game> {
        self.variation.as_deref()
    }

    pub fn is_in_variation(&self) -> bool {
        self.is_in_variation
    }

    /// The game or the variation, whichever the board is in.
    pub fn line(&self) -> &Game {
        self.variation().filter(|_| self.is_in_variation).unwrap_or(&self.game)
    }

    pub fn has_moves(&self) -> bool {
        !self.game.moves().is_empty() || self.variation.is_some()
    }

    /// How many half-moves the variation shares with the game.
    pub fn fork(&self) -> Option<usize> {
        self.variation().map(|variation| variation.shared_plies(&self.game))
    }

    /// How the game stands on the board that is shown.
    pub fn outcome(&self) -> Option<Outcome> {
        let by_the_rules = self.outcome_after(self.position());
        let is_at_end = !self.is_in_variation && self.ply == self.game.moves().len();
        let winner = match self.game.result() {
            _ if !is_at_end || by_the_rules.is_some_and(Outcome::is_final) => return by_the_rules,
            GameResult::Open => return by_the_rules,
            GameResult::Won(winner) if self.contest.is_some() => return Some(Outcome::Resignation { winner }),
            GameResult::Won(winner) => Some(winner),
            GameResult::Drawn => None,
        };
        Some(Outcome::Recorded { winner })
    }

    /// The outcome by the rules in the position shown, or in one that is a move on from it.
    pub fn outcome_after(&self, position: &Position) -> Option<Outcome> {
        self.by_the_rules(self.line(), position)
    }

    /// Against the program, a draw that can be claimed ends the game.
    pub(super) fn by_the_rules(&self, line: &Game, position: &Position) -> Option<Outcome> {
        let outcome = position.outcome(line.occurrences(position));
        if self.contest.is_some() { outcome.map(Outcome::claimed) } else { outcome }
    }

    /// The keys of the positions before the one that is shown, oldest first.
    pub fn earlier_keys(&self) -> Vec<u64> {
        self.line().keys_before(self.ply)
    }

    /// What a search says of the board that is shown, and of the move that led to it.
    pub fn outlook<'a>(&'a self, search: Option<&'a Search>) -> Outlook<'a> {
        Outlook::new(self.position(), search).in_game(self.earlier_keys())
    }

    /// The move that comes next in the line. The inner `None` is a null move.
    pub fn next_move(&self) -> Option<Option<Move>> {
        self.line().moves().get(self.ply).map(|next| next.play())
    }

    /// Whether a move played now would only lengthen the line, so that [`Scoresheet::take_back`] reverses it.
    pub fn is_open_ended(&self) -> bool {
        let is_forking =
            !self.is_in_variation && (self.game.result() != GameResult::Open || self.fork() == Some(self.ply));
        self.next_move().is_none() && !is_forking
    }

    /// Plays a legal move, or passes.
    pub fn play(&mut self, play: Option<Move>) {
        let next_of_variation = || self.variation()?.moves().get(self.ply).map(|next| next.play());
        if self.next_move() == Some(play) {
        } else if !self.is_in_variation && self.fork() == Some(self.ply) && next_of_variation() == Some(play) {
            self.is_in_variation = true;
        } else {
            if self.provenance == Provenance::Imported && !self.is_in_variation && !self.is_open_ended() {
                (self.variation, self.is_in_variation) = (Some(Rc::new(self.game.branch(self.ply))), true);
            }
            self.cut();
            self.line_mut().push(play);
        }
        self.ply += 1;
        self.shown.advance(play);
    }

    /// Ends the line at the board that is shown. A resignation is gone with the moves.
    pub fn cut(&mut self) {
        let (ply, is_contest, line) = (self.ply, self.contest.is_some(), self.line_mut());
        line.truncate(ply);
        if is_contest {
            line.set_tag("Result", GameResult::Open.marker());
        }
    }

    /// Records the game's result, and shows its end.
    pub fn conclude(&mut self, result: GameResult) {
        Rc::make_mut(&mut self.game).set_tag("Result", result.marker());
        self.go_to_in_game(self.game.moves().len());
    }

    /// Takes the move that is shown off the end of its line.
    pub fn take_back(&mut self) -> Option<Move> {
        let (play, ply) = (self.position().last_move(), self.ply.saturating_sub(1));
        self.line_mut().truncate(ply);
        self.go_to(ply);
        play
    }

    /// Along the line that is shown. Stepping back out of the variation leads into the game.
    pub fn go_to(&mut self, ply: usize) {
        self.is_in_variation &= self.fork().is_some_and(|fork| ply > fork);
        let mut shown = self.first.clone();
        self.line().plays().take(ply).for_each(|play| shown.advance(play));
        shown.has_moved |= self.has_moves();
        (self.ply, self.shown) = (ply.min(self.line().moves().len()), shown);
    }

    pub fn go_to_in_game(&mut self, ply: usize) {
        self.is_in_variation = false;
        self.go_to(ply);
    }

    pub fn go_to_in_variation(&mut self, ply: usize) {
        self.is_in_variation = true;
        self.go_to(ply);
    }

    /// The variation and the game change places. The board stays as it is.
    pub fn promoted(&self) -> Option<Scoresheet> {
        let (game, is_past_fork) = (Rc::clone(self.variation.as_ref()?), self.ply > self.fork()?);
        let mut promoted = Scoresheet { game, ..self.clone() }.with_variation(Game::clone(&self.game));
        promoted.is_in_variation = is_past_fork && !self.is_in_variation;
        Some(promoted)
    }

    /// Whether the two differ in no more than the place that is shown.
    pub fn has_lines_of(&self, other: &Scoresheet) -> bool {
        let is_stated_alike = self.game.start().turn_is_guessed() == other.game.start().turn_is_guessed();
        let is_alike = |one: &Game, other: &Game| one.start() == other.start() && one.plays().eq(other.plays());
        is_stated_alike
            && (self.contest, self.game.result()) == (other.contest, other.game.result())
            && self.lines().count() == other.lines().count()
            && self.lines().zip(other.lines()).all(|(one, other)| is_alike(one, other))
    }

    /// The moves that this has and a later state lacks.
    pub fn loss_in(&self, later: &Scoresheet) -> Option<Loss> {
        let kept = |line: &Game| later.lines().map(|other| line.shared_plies(other)).max().unwrap_or(0);
        match kept(&self.game) {
            all if all == self.game.moves().len() => {
                let variation = self.variation().filter(|it| kept(it) < it.moves().len()).map(|_| Loss::Variation);
                variation.or((self.contest.is_some() && later.contest.is_none()).then_some(Loss::Opponent))
            }
            0 => Some(Loss::Game),
            // Another game may open with the same moves.
            _ if self.contest.is_none_or(|it| Some(it) != later.contest) && self.game.tags().ne(later.game.tags()) => {
                Some(Loss::Game)
            }
            some => Some(Loss::MovesFrom(self.game.positions().nth(some + 1)?.last_numbered()?)),
        }
    }

    fn lines(&self) -> impl Iterator<Item = &Game> {
        [self.game()].into_iter().chain(self.variation())
    }

    fn line_mut(&mut self) -> &mut Game {
        Rc::make_mut(self.variation.as_mut().filter(|_| self.is_in_variation).unwrap_or(&mut self.game))
    }
}
