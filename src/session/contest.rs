//! A game against the program: how it begins, and whose turn it is.

use serde::Serialize;

use super::terms::{Contest, Terms, opponent_named};
use super::{Provenance, Scoresheet};
use crate::board::Size;
use crate::explain::notice::Players;
use crate::notation::{Game, Given, START};
use crate::opponent::{Level, Opponent};
use crate::rules::{Outcome, Position};
use crate::setup::Draft;
use crate::text::{Error, ErrorKind, Result};
use crate::words;

/// What a front end knows, and the core cannot find out.
#[derive(Clone, Default)]
pub(crate) struct Occasion {
    /// The seed of the next game that is given none.
    pub luck: u64,
    /// As PGN writes it.
    pub date: Option<String>,
}

/// Of the board that is shown.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Phase {
    Player,
    /// The program is to move, unless the player takes the last move back.
    Program,
    /// The program has answered this position already.
    Answered,
    Over,
}

impl Scoresheet {
    /// `None` unless the game is against the program.
    pub fn phase(&self) -> Option<Phase> {
        let side = self.contest()?.side;
        Some(match self.next_move() {
            _ if self.outcome().is_some_and(Outcome::is_final) => Phase::Over,
            _ if self.position().turn() == side => Phase::Player,
            None => Phase::Program,
            Some(_) => Phase::Answered,
        })
    }

    /// A game against the program from the board that is shown. At the end of one, that is a new game from its start.
    pub(super) fn challenged(&self, terms: Terms, occasion: &Occasion) -> Result<Scoresheet> {
        let saved = opponent_named(self.game());
        let is_own = saved.is_some() || Players::of(self.game()).is_none();
        let mut game = Game::new(match self.phase() {
            _ if self.draft().board().pieces().next().is_none() => usual_start(self.position().size())?,
            Some(Phase::Over) => self.game().start().clone(),
            _ if is_own => self.game().start().standalone(),
            _ => self.position().standalone(),
        });
        if is_own && self.phase() != Some(Phase::Over) {
            self.line().plays().take(self.ply()).for_each(|play| game.push(play));
        }
        check_playable(&game)?;

        let level = terms.level.or(saved.map(|(level, _)| level)).unwrap_or(Level::USUAL);
        let side = terms.side.or(saved.map(|(_, side)| side)).unwrap_or(game.position().turn());
        let has_coach = terms.has_coach.or(self.contest().map(|last| last.has_coach)).unwrap_or(true);
        occasion.date.iter().for_each(|date| game.set_tag("Date", date));
        let opponent = Opponent { level, seed: terms.seed.unwrap_or(occasion.luck) };
        Ok(Scoresheet::of_game(game, Provenance::Played).against(Contest { opponent, side, has_coach }))
    }

    /// The game up to the player's last turn before the board that is shown, if there is one.
    pub fn taken_back(&self) -> Option<Scoresheet> {
        let plies = if self.position().turn() == self.contest()?.side { 2 } else { 1 };
        let mut sheet = self.clone();
        sheet.go_to(self.ply().checked_sub(plies)?);
        sheet.cut();
        Some(sheet)
    }
}

/// On 5×5 that of Gardner's chess, and on 6×6 that of Los Alamos chess.
fn usual_start(size: Size) -> Result<Position> {
    let fen = match (size.width(), size.height()) {
        (8, 8) => START,
        (6, 6) => "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w",
        (5, 5) => "rnbqk/ppppp/5/PPPPP/RNBQK w",
        _ => {
            let error = Error::new(ErrorKind::Usage, format!("A board of {size} has no usual start."));
            return Err(error.with_hint("Set up a position with both kings, and play from that.".to_owned()));
        }
    };
    Ok(Draft::from_fen(fen, Given::default())?.position)
}

/// Whether a game against the program can go on from this one's last position.
pub(crate) fn check_playable(game: &Game) -> Result<()> {
    let position = game.position();
    let cause = if let Some(side) = position.board().side_without_king() {
        format!("A game needs both kings, and {} has none.", side.player())
    } else if position.is_illegal() {
        format!("The position is illegal: {} is in check, and is not to move.", (!position.turn()).player())
    } else if let Some(end) = position.outcome(game.occurrences(position)) {
        format!("There is nothing to play for. {}", words::outcome(end.claimed()))
    } else {
        return Ok(());
    };
    Err(Error::new(ErrorKind::Usage, cause))
}
