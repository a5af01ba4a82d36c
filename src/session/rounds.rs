//! The course of a game against the program: the player's move, the coach's word, and the reply.
//!
//! The page must show each of these before it asks for the next, so there a line does only the first.

use serde_json::{Value, json};

use super::contest::Phase;
use super::terms::Terms;
use super::{FrontEnd, Session, SessionEvent};
use crate::explain::remark::{self, Remark};
use crate::notation::GameResult;
use crate::rules::Move;
use crate::setup::Draft;
use crate::text::{Error, ErrorKind, Result, joined};
use crate::words;

/// Whether a line accepts the coach's offer to take a move back, if it is an answer to that.
pub(crate) fn accepts_offer(line: &str) -> Option<bool> {
    match line.trim().to_ascii_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" | "go" | "go on" | "play on" | "continue" => Some(false),
        _ => None,
    }
}

impl Session {
    /// What the coach has to say about the last move.
    pub fn coaching(&self) -> Option<Remark> {
        let (sheet, search) = (self.sheet(), self.search_for(self.board()));
        let phase = sheet.phase().filter(|_| sheet.contest().is_some_and(|contest| contest.has_coach))?;
        let mistake = || search.unless_interrupted(|search| sheet.outlook(Some(search)).mistake().cloned()).ok()?;
        match phase {
            Phase::Program => remark::on_players(&mistake()?),
            Phase::Player => remark::on_programs(&mistake()?),
            Phase::Answered | Phase::Over => None,
        }
    }

    /// The move that the program would play. `None` if it is not its turn, or if the search was interrupted.
    pub fn reply(&self) -> Option<Move> {
        let sheet = Some(self.sheet()).filter(|sheet| sheet.phase() == Some(Phase::Program))?;
        sheet.contest()?.opponent.reply(sheet.position(), &sheet.earlier_keys(), &self.search_for(self.board())).ok()?
    }

    pub(super) fn challenge(&mut self, terms: Terms) -> Result<()> {
        let sheet = self.sheet().challenged(terms, &self.occasion)?;
        self.occasion.luck = fastrand::Rng::with_seed(self.occasion.luck).u64(..);
        let opening = sheet.contest().map(|it| Remark::Begun {
            side: it.side,
            level: it.opponent.level,
            has_coach: it.has_coach,
        });
        self.replace(sheet);
        self.remark(opening);
        self.play_on();
        Ok(())
    }

    pub(super) fn resign(&mut self) -> Result<()> {
        let contest = self.sheet().contest().filter(|_| self.sheet().result() == GameResult::Open);
        let error = || Error::new(ErrorKind::Usage, "There is no game to resign.").with_hint(NEW_GAME.to_owned());
        let mut sheet = self.sheet().clone();
        sheet.conclude(GameResult::Won(!contest.ok_or_else(error)?.side));
        self.replace(sheet);
        self.resume();
        Ok(())
    }

    /// Takes a text as the player's move.
    pub fn play_in_contest(&mut self, text: &str) -> Result<()> {
        let refusal = |message: &str, hint: &str| Error::new(ErrorKind::Usage, message).with_hint(hint.to_owned());
        let is_a_move = self.meant_move(text).err().is_none_or(|error| error.kind() != ErrorKind::NotAMove);
        match self.sheet().phase().filter(|_| is_a_move) {
            // A script cannot wait to see whether the coach will speak.
            Some(Phase::Program) if self.is_script() => self.play_on(),
            Some(Phase::Program) if self.front_end == FrontEnd::Terminal => return self.change_mind(text),
            Some(Phase::Answered) if let Some(play) = self.replacement(text, None) => {
                self.play_instead(play);
                self.events.retain(|event| !matches!(event, SessionEvent::Moved));
                self.resume();
                return Ok(());
            }
            _ => {}
        }
        match self.sheet().phase().filter(|_| is_a_move) {
            Some(Phase::Over) => Err(refusal("The game is over.", NEW_GAME)),
            Some(Phase::Program) => Err(refusal("It is the program's move.", "Take yours back, or let it answer.")),
            Some(Phase::Answered) => Err(refusal("It is the program's move here.", "Go to a turn of your own first.")),
            Some(Phase::Player) | None => self.meant_move(text).map(|play| self.make_players_move(play)),
        }
    }

    /// Takes the answer to the coach's offer.
    pub(super) fn decide(&mut self, takes_back: bool) -> Result<()> {
        if takes_back {
            return self.undo();
        }
        self.play_on();
        Ok(())
    }

    /// A move and its reply are one change.
    pub(super) fn undo(&mut self) -> Result<()> {
        let (plies, was_in_contest) = (self.sheet().game().moves().len(), self.sheet().contest().is_some());
        self.board.undo()?;
        if was_in_contest && self.sheet().contest().is_some() && self.sheet().game().moves().len() < plies {
            self.remark(Some(Remark::TakenBack));
        }
        self.show_change();
        Ok(())
    }

    pub(super) fn show_change(&mut self) {
        if self.sheet().contest().is_some() { self.resume() } else { self.events.push(SessionEvent::Changed) }
    }

    /// The one object that answers a line of the game.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the page shows words"))]
    pub fn round_in_json(&self, remarks: &[Remark]) -> Value {
        let (sheet, phase) = (self.sheet(), self.sheet().phase());
        let reply =
            remarks.iter().rev().find_map(|it| if let Remark::Reply { play, .. } = it { Some(play) } else { None });
        let coaching: Vec<_> = remarks.iter().filter(|remark| remark.is_coachs()).map(words::remark).collect();
        let is_over = phase == Some(Phase::Over);
        json!({
            "fen": sheet.position().to_string(),
            "reply": reply,
            "coach": (!coaching.is_empty()).then(|| joined(coaching, " ")),
            "offer": phase == Some(Phase::Program),
            "result": sheet.result().marker(),
            "outcome": sheet.outcome().map(words::outcome),
            "mistakes": is_over.then(|| self.mistakes_in_json()).flatten(),
        })
    }

    fn make_players_move(&mut self, play: Move) {
        let mut sheet = self.sheet().clone();
        sheet.play(Some(play));
        // The same move as before has the same reply.
        sheet.next_move().into_iter().for_each(|reply| sheet.play(reply));
        self.replace(sheet);
        self.resume();
    }

    /// Whoever types a move before the reply has come means it in the last one's place, or insists on that.
    fn change_mind(&mut self, text: &str) -> Result<()> {
        let before = self.position().before().map(Draft::whole);
        let play = before.map(|before| before.loose_move(text)).transpose()?;
        if play == self.position().last_move() {
            self.play_on();
            return Ok(());
        }
        self.undo()?;
        self.play_in_contest(text)
    }

    /// Lets the coach speak, and unless it stops the game, the program move.
    fn resume(&mut self) {
        let is_due = self.sheet().phase() == Some(Phase::Program) && self.front_end != FrontEnd::Page;
        match is_due.then(|| self.coaching()).flatten() {
            Some(warning) => self.remark(Some(warning)),
            None => self.play_on(),
        }
    }

    fn play_on(&mut self) {
        if let Some(play) = (self.front_end != FrontEnd::Page).then(|| self.reply()).flatten() {
            self.board.amend(play);
            self.remark(Remark::reply(self.position()));
            self.remark(self.coaching());
        }
        let end = self.sheet().outcome().zip(self.sheet().contest());
        self.remark(end.map(|(outcome, it)| Remark::End { outcome, side: it.side, level: it.opponent.level }));
    }

    /// A line has one round, even if nothing is said in it.
    fn remark(&mut self, remark: Option<Remark>) {
        let earlier = self.events.iter().position(|event| matches!(event, SessionEvent::Round(_)));
        let mut remarks = match earlier.map(|at| self.events.remove(at)) {
            Some(SessionEvent::Round(remarks)) => remarks,
            _ => Vec::new(),
        };
        remarks.extend(remark);
        self.events.push(SessionEvent::Round(remarks));
    }
}

const NEW_GAME: &str = "'play' begins a new one.";
