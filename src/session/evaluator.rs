//! Obeys one line at a time.

use super::command::{Command, Place, Practice};
use super::{FrontEnd, Phase, Question, Scoresheet, Session, SessionEvent, accepts_offer, help};
use crate::board::Color;
use crate::endings::Reach;
use crate::explain::hint::HintStep;
use crate::explain::notice::Notice;
use crate::notation::moves::san;
use crate::rules::Position;
use crate::setup::edit::Edit;
use crate::setup::statements::Statement;
use crate::setup::{Draft, vocabulary};
use crate::text::{Error, ErrorKind, Result, lines};

impl Session {
    /// Takes the line with this number.
    pub fn feed(&mut self, line: &str, number: usize) -> Vec<SessionEvent> {
        if line.len() > lines::LONGEST {
            return self.feed_unreadable(lines::too_long("line"), number);
        }
        self.line = number;
        let names_file = self.letters.is_foreign()
            && matches!(Command::read(line.trim()), Some(Ok(Command::Save(_) | Command::Load(_))));
        let line = &*if names_file { line.into() } else { self.letters.line_to_english(line) };
        if let Some(takes_back) = accepts_offer(line).filter(|_| self.sheet().phase() == Some(Phase::Program)) {
            self.decide(takes_back).unwrap_or_else(|error| self.refuse(error));
            return self.take_events();
        }
        for statement in self.statements.feed(line, number, |line| Command::read(line).is_some()) {
            self.take(statement);
        }
        self.take_events()
    }

    pub fn feed_unreadable(&mut self, error: Error, number: usize) -> Vec<SessionEvent> {
        self.reject(error, number);
        self.take_events()
    }

    fn is_strict(&self) -> bool {
        self.front_end == FrontEnd::Script { is_strict: true }
    }

    fn reject(&mut self, error: Error, line: usize) {
        self.fault = self.fault.or(self.is_strict().then_some(line));
        self.events.push(SessionEvent::Rejected { line, error });
    }

    fn refuse(&mut self, error: Error) {
        self.fault = self.fault.or(self.is_strict().then_some(self.line));
        self.events.push(SessionEvent::Refused { line: self.line, error });
    }

    fn take(&mut self, statement: Statement) {
        let Err(error) = self.evaluate(&statement) else { return };
        // A bad FEN or grid was meant as a board of its own, so it is no fault of the one before.
        if self.is_strict() && matches!(statement, Statement::Fen(_) | Statement::Grid(_)) {
            self.finish_if_open();
        }
        match statement {
            Statement::Grid(grid) => {
                let line = grid.first_line + error.lines_down(&grid.text);
                self.reject(error, line);
            }
            Statement::Command(line) if Command::always_answers(line) => self.refuse(error),
            _ if self.sheet().contest().is_some() && self.events.is_empty() => self.refuse(error),
            _ => self.reject(error, self.line),
        }
    }

    fn evaluate(&mut self, statement: &Statement) -> Result<()> {
        let given = self.settings.given;
        match statement {
            Statement::Command(line) => Command::read(line).map_or(Ok(()), |command| self.obey(command?))?,
            Statement::Fen(line) => self.set_whole(Scoresheet::of_text(line, Draft::from_fen(line, given)?), self.line),
            Statement::Grid(grid) => {
                self.set_whole(Scoresheet::new(Draft::from_grid(&grid.text, given)?), grid.first_line)
            }
            Statement::Pieces(line) => self.take_pieces_or_moves(line)?,
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        if let Some(error) = self.spoilt().filter(|_| command.asks_about_board()) {
            self.events.push(SessionEvent::Refused { line: self.line, error });
            return Ok(());
        }
        let event = match command {
            Command::Edit(edit) => return self.obey_edit(&edit),
            Command::Keep => return self.promote(),
            Command::Undo => return self.undo(),
            Command::Redo => return self.board.redo().map(|()| self.show_change()),
            Command::Play(terms) => return self.challenge(terms),
            Command::Resign => return self.resign(),
            Command::Hint if self.sheet().phase() == Some(Phase::Program) => {
                return Err(Error::new(ErrorKind::Usage, "It is the program's move. Take yours back for a hint."));
            }
            Command::Done | Command::Next => {
                self.finish(matches!(command, Command::Next));
                return Ok(());
            }
            Command::GoTo(place) => self.go_to(place).map(|()| SessionEvent::Navigated)?,
            Command::Show { is_whole } => SessionEvent::Show { is_whole },
            Command::Best => SessionEvent::Asked(Question::Best),
            Command::Hint => self.next_hint(),
            Command::Solve => {
                check_solvable(self.position())?;
                self.solved_board = self.board().first_line;
                SessionEvent::Asked(Question::Solve)
            }
            Command::Why(name) => SessionEvent::Asked(Question::Why(vocabulary::square(name, self.position().size())?)),
            Command::Moves(name) => {
                SessionEvent::Asked(Question::Moves(name.map(|name| self.draft().occupied_square(name)).transpose()?))
            }
            Command::Try(text) => SessionEvent::Asked(Question::Try(self.meant_move(&text)?)),
            Command::Fen => SessionEvent::Asked(Question::Fen),
            Command::Pgn => SessionEvent::Asked(Question::Pgn),
            Command::Review if !self.sheet().has_moves() => return Err(no_game()),
            Command::Review => SessionEvent::Asked(Question::Review),
            Command::Help(None) => SessionEvent::Asked(Question::Commands),
            Command::Help(Some(topic)) => SessionEvent::Asked(Question::Help(Box::new(help::on(&topic)?))),
            Command::Board => SessionEvent::Board,
            Command::Flip => SessionEvent::Flip,
            Command::Save(_) | Command::Load(_) if self.front_end != FrontEnd::Terminal => {
                return Err(Error::new(ErrorKind::Usage, "'save' and 'load' work only at a terminal."));
            }
            Command::Save(file) => SessionEvent::Save(file.to_owned()),
            Command::Load(file) => SessionEvent::Load(file.to_owned()),
            Command::Practise(Practice::Board) if !self.draft().is_open() => {
                SessionEvent::Practise(Practice::Deck(None))
            }
            Command::Practise(practice) => SessionEvent::Practise(practice),
            Command::Quit => SessionEvent::Quit,
        };
        self.events.push(event);
        Ok(())
    }

    fn next_hint(&self) -> SessionEvent {
        // A grid ends at the line after it, which may be this one.
        let given = self.events.iter().fold(self.hints, |hints, event| event.hints_after(hints));
        SessionEvent::Asked(Question::Hint(HintStep::after(given)))
    }

    fn obey_edit(&mut self, edit: &Edit) -> Result<()> {
        if let Edit::Move(text) = edit {
            return self.play_typed(text);
        }
        let edited = self.draft().edited(edit, self.settings.given)?;
        let gone = self.draft().board().pieces().find(|&(square, _)| edited.board().piece_at(square).is_none());
        self.events.push(match (edit, gone) {
            (Edit::Remove(_), Some((square, piece))) => SessionEvent::Removed(square, piece),
            _ => SessionEvent::Changed,
        });
        if matches!(edit, Edit::Start | Edit::Clear) {
            self.fault = None;
            self.start_afresh(Scoresheet::new(edited), self.line);
        } else {
            self.edit(edited);
        }
        Ok(())
    }

    fn go_to(&mut self, place: Place) -> Result<()> {
        let mut sheet = self.sheet().clone();
        let game = Some(sheet.game()).filter(|_| sheet.has_moves()).ok_or_else(no_game)?;
        let ply = match place {
            Place::Start => 0,
            Place::End => game.moves().len(),
            Place::Before(number, mover) => {
                let ply = game.positions().position(|it| (it.move_number(), it.turn()) == (number, mover));
                let message = || format!("The game does not reach move {}", san::move_number(number, mover));
                ply.ok_or_else(|| Error::new(ErrorKind::Usage, message()))?
            }
        };
        sheet.go_to_in_game(ply);
        self.replace(sheet);
        Ok(())
    }

    fn set_whole(&mut self, sheet: Scoresheet, first_line: usize) {
        if self.is_script() {
            self.finish_if_open();
        }
        self.events.push(SessionEvent::Changed);
        self.start_afresh(sheet, first_line);
    }

    fn spoilt(&self) -> Option<Error> {
        let message = |line| format!("The board gets no report, since line {line} was rejected.");
        self.fault.map(|line| Error::new(ErrorKind::Usage, message(line)))
    }

    fn finish_if_open(&mut self) {
        if self.draft().is_open() || self.fault.is_some() {
            self.finish(true);
        }
    }

    /// A board that is refused stays open for more lines, except in a strict script, where those are the next board's.
    fn finish(&mut self, wants_another: bool) {
        let blank = Scoresheet::new(Draft::blank(self.settings.given));
        if let Some(error) = self.spoilt().or_else(|| self.draft().refusal()) {
            if self.is_strict() {
                self.board.restart(blank);
                self.fault = None;
            }
            return self.events.push(SessionEvent::Refused { line: self.line, error });
        }
        // A person may want the game back. A script's boards are each on their own.
        if self.is_script() || !self.sheet().has_moves() {
            return self
                .events
                .push(SessionEvent::Finished { board: Box::new(self.board.restart(blank)), wants_another });
        }
        self.events.push(SessionEvent::Finished { board: Box::new(self.board().clone()), wants_another });
        let loss = self.board.replace(blank, None);
        self.tell(loss.filter(|_| wants_another).map(Notice::Lost));
    }
}

/// The error names the limit that the position is past.
pub(crate) fn check_solvable(position: &Position) -> Result<()> {
    let message = match Color::BOTH.map(|side| position.board().king(side)) {
        _ if Reach::OnRequest.covers(position) => return Ok(()),
        [None, _] | [_, None] => "'solve' needs both kings.".to_owned(),
        _ if position.is_illegal() => {
            "'solve' needs a legal position: the side that is not to move is in check.".into()
        }
        _ => format!(
            "'solve' takes up to four pieces, kings included, on boards up to 8x8, and three up to 16x16. \
             This board is {} and has {}.",
            position.size(),
            position.board().pieces().count()
        ),
    };
    Err(Error::new(ErrorKind::Usage, message))
}

fn no_game() -> Error {
    Error::new(ErrorKind::Usage, "No move has been played on this board.")
}

/// For a terminal and a pipe.
#[cfg(feature = "cli")]
impl Session {
    /// Begins with a game against the program, before which there is nothing to undo.
    pub fn open_with(&mut self, board: Scoresheet, terms: super::Terms) -> Result<Vec<SessionEvent>> {
        self.board.restart(board);
        self.challenge(terms)?;
        self.board.forget_changes();
        self.events.retain(|event| matches!(event, SessionEvent::Round(_)));
        Ok(self.take_events())
    }

    /// The input has ended, which finishes an open board. A game against the program gets no report unasked.
    pub fn end(&mut self) -> Vec<SessionEvent> {
        if let Some(grid) = self.statements.close_grid() {
            self.take(grid);
        }
        if self.sheet().contest().is_some() {
            self.events.push(SessionEvent::Quit);
        } else if self.draft().is_open() || self.fault.is_some() {
            self.finish(false);
        }
        self.take_events()
    }

    /// Takes lines that seem to be a game. If they are none, they are taken one by one.
    pub fn feed_text(&mut self, text: &str, number: usize) -> Vec<SessionEvent> {
        self.line = number;
        match self.take_game(text) {
            Some(Ok(())) => self.take_events(),
            Some(Err(error)) => self.feed_unreadable(error, number),
            None => lines::of(text).flat_map(|line| self.feed(line, number)).collect(),
        }
    }

    /// Takes the text that the front end has read for [`SessionEvent::Load`]: a position in any form, or a game.
    pub fn load(&mut self, text: &str) -> Result<Vec<SessionEvent>> {
        use crate::setup::{self, Settings};

        match self.with_open_size(|given| setup::read(text, Settings { given, ..self.settings })) {
            Ok(draft) => self.set_whole(Scoresheet::of_text(text, draft), self.line),
            Err(as_position) => match self.read_game(text) {
                Some(Ok((game, has_more))) => self.import(game, has_more),
                Some(Err(error)) if text.contains("1.") => {
                    let line = error.lines_down(text) + 1;
                    return Err(error.within(format_args!("line {line}")));
                }
                _ => return Err(as_position),
            },
        }
        Ok(self.take_events())
    }

    /// After an event's answer was interrupted, leaves the board as it was before the event.
    pub fn abandon(&mut self, event: &SessionEvent) {
        match event {
            SessionEvent::Asked(Question::Solve) => self.solved_board = None,
            SessionEvent::Finished { board, .. } => drop(self.board.replace(board.sheet.clone(), board.first_line)),
            _ => {}
        }
    }

    pub fn is_reading_grid(&self) -> bool {
        self.statements.is_reading_grid()
    }

    /// Forgets the rows of an unfinished grid.
    pub fn drop_grid(&mut self) {
        self.statements.close_grid();
    }
}
