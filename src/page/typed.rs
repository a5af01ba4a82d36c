//! The text field, which takes the prompt's lines, a game, or one of the page's own addresses.

use super::address::{self, Address, Mode};
use super::effect::{Effect, Wish};
use super::practice;
use crate::board::{Color, Size};
use crate::explain::notice::Notice;
use crate::explain::remark::Remark;
use crate::notation::Given;
use crate::session::{Command, FrontEnd, Occasion, Phase, Question, Scoresheet, Session, SessionEvent, accepts_offer};
use crate::setup::edit::Edit;
use crate::setup::{self, Settings};
use crate::text::{Error, ErrorKind, Result, lines};

/// Text that is rejected changes nothing.
pub(super) fn obey(
    text: &str,
    agreed_size: Option<Size>,
    occasion: &Occasion,
    address: &mut Address,
) -> Result<Effect> {
    match Command::read(text.trim()) {
        _ if let Some(takes_back) = accepts_offer(text).filter(|_| address.sheet.phase() == Some(Phase::Program)) => {
            return Ok(Effect { wish: Some(if takes_back { Wish::Undo } else { Wish::PlayOn }), ..Effect::default() });
        }
        Some(Ok(Command::Undo)) => return Ok(Effect { wish: Some(Wish::Undo), ..Effect::default() }),
        Some(Ok(Command::Redo)) => return Ok(Effect { wish: Some(Wish::Redo), ..Effect::default() }),
        _ => {}
    }
    if let Some(pasted) = own_address(text) {
        *address = pasted;
        return Ok(Effect { is_new_board: true, ..Effect::default() });
    }
    // A square FEN or grid brings its own size. Any other must have the board's size, or the one that was agreed.
    let size = agreed_size.unwrap_or(address.sheet.position().size());
    let is_clear = |line| matches!(Command::read(line), Some(Ok(Command::Edit(Edit::Clear) | Command::Next)));
    let keeps_size = match setup::read(text, Settings { given: Given::default(), no_limits: true }) {
        Err(error) if error.kind() == ErrorKind::SizeNeeded(size) => true,
        Err(error) if matches!(error.kind(), ErrorKind::SizeNeeded(_)) => return Err(error),
        _ => lines::of(text).any(is_clear),
    };
    let run = |size| Typing::run(text, size, occasion, address.clone());
    let typing = run(keeps_size.then_some(size)).or_else(|error| run(Some(size)).map_err(|_| error))?;
    *address = typing.address;
    Ok(typing.effect)
}

fn own_address(text: &str) -> Option<Address> {
    let (_, query) = text.trim().split_once('?').filter(|_| !text.trim().contains(char::is_whitespace))?;
    let query = query.split('#').next().filter(|query| query.starts_with("position="))?;
    Address::read(query).ok()
}

/// What a session's events have come to so far.
struct Typing {
    address: Address,
    effect: Effect,
    has_changed: bool,
}

impl Typing {
    fn run(text: &str, size: Option<Size>, occasion: &Occasion, address: Address) -> Result<Typing> {
        let settings = Settings { given: Given { size, turn: None }, no_limits: true };
        let mut session = Session::new(address.sheet.clone(), settings, FrontEnd::Page);
        session.occasion.clone_from(occasion);
        let mut typing = Typing { address, effect: Effect::default(), has_changed: false };
        // A game may span many lines, none of which could be read by itself.
        let as_game = if lines::of(text.trim()).count() > 1 { session.take_game(text) } else { None };
        let outcome = match as_game {
            Some(Ok(())) => typing.follow(session.take_events(), text, &session),
            // The blank line ends a grid.
            _ => (lines::of(text).chain([""]).zip(1..))
                .try_for_each(|(line, number)| typing.follow(session.feed(line, number), line, &session)),
        };
        outcome.map(|()| typing).map_err(|error| as_game.and_then(Result::err).unwrap_or(error))
    }

    fn follow(&mut self, events: Vec<SessionEvent>, line: &str, session: &Session) -> Result<()> {
        let sheet = session.sheet();
        for event in events {
            match event {
                SessionEvent::Rejected { error, .. } | SessionEvent::Refused { error, .. } => return Err(error),
                SessionEvent::Quit => return Err(Error::new(ErrorKind::Usage, "To leave, close the page.")),
                SessionEvent::Moved | SessionEvent::Navigated => self.show(sheet, Mode::Play),
                SessionEvent::Round(remarks) => {
                    if let Some(Remark::Begun { side, .. }) = remarks.first() {
                        (self.address.flip, self.effect.is_new_board) = (*side == Color::Black, true);
                    }
                    self.show(sheet, Mode::Play);
                }
                SessionEvent::Added(..) | SessionEvent::Removed(..) => self.show(sheet, Mode::Setup),
                SessionEvent::Changed => self.show_whole(sheet),
                // After lines that set a board up, `next` leaves it there, as its report has yet to be seen.
                SessionEvent::Finished { wants_another: true, .. } if !self.has_changed => self.show_whole(sheet),
                // The view tells these of all the lines together.
                SessionEvent::Told(Notice::Lost(_) | Notice::InVariation) => {}
                SessionEvent::Told(notice) => {
                    self.effect.is_new_board |= matches!(notice, Notice::Imported { .. });
                    self.effect.notices.push(notice);
                }
                SessionEvent::Practise(practice) => {
                    self.effect.practice = Some(practice::query(practice, sheet, self.address.player))
                }
                SessionEvent::Flip => self.address.flip ^= true,
                SessionEvent::Asked(Question::Solve) => self.effect.wish = Some(Wish::Solve),
                SessionEvent::Asked(question) => {
                    self.effect.question = Some(line.to_owned());
                    self.effect.is_hint = matches!(question, Question::Hint(_));
                }
                SessionEvent::Show { is_whole: true } => self.effect.wish = Some(Wish::ShowAll),
                _ => self.effect.wish = Some(Wish::Show),
            }
        }
        Ok(())
    }

    /// A game is for playing, and an empty board for setting up. Any other leaves the mode as it is.
    fn show_whole(&mut self, sheet: &Scoresheet) {
        let board = sheet.position().board();
        self.effect.is_new_board |= board != self.address.sheet.position().board();
        let mode = match address::usual_mode(sheet) {
            Mode::Setup if board.pieces().next().is_some() => self.address.mode,
            usual => usual,
        };
        self.show(sheet, mode);
    }

    fn show(&mut self, sheet: &Scoresheet, mode: Mode) {
        (self.address.sheet, self.address.mode) = (sheet.clone(), mode);
        // A question that came earlier was about another board.
        (self.effect.question, self.effect.is_hint, self.has_changed) = (None, false, true);
    }
}
