//! `enprise` at a terminal.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::json;

use super::completion::{Assistant, Vocabulary};
use super::line_source::{Keyboard, Lines, Read};
use super::pasted_game::{Gathered, PastedGame};
use super::presenter::{self, Presenter, change_line};
use super::stage::Stage;
use super::{board_file, history, long_work, practising};
use crate::analysis::Study;
use crate::board::Square;
use crate::cli::Exit;
use crate::cli::args::ReportArgs;
use crate::cli::console::Console;
use crate::render::plain;
use crate::session::{FrontEnd, Scoresheet, Session, SessionEvent, Terms, is_pgn_file};
use crate::text::{Error, joined, printable};
use crate::words::notice::{Controls, notice};
use crate::{explain, words};

struct Prompt<'a> {
    has_limits: bool,
    session: Session,
    pasted_game: PastedGame,
    keyboard: Keyboard,
    presenter: Presenter<'a>,
    introduced: Option<Stage>,
    line: usize,
}

/// It begins with the game, if there is one.
pub(crate) fn run(args: &ReportArgs, game: Option<(Scoresheet, Terms)>, console: &mut Console) -> io::Result<Exit> {
    let mut prompt = Prompt {
        has_limits: !args.setup.settings().no_limits,
        session: presenter::new_session(args, FrontEnd::Terminal, console.style.letters),
        pasted_game: PastedGame::default(),
        keyboard: Keyboard::open("history")?,
        presenter: Presenter::new(args, console, Some(FrontEnd::Terminal)),
        introduced: None,
        line: 0,
    };
    let is_stopped = Arc::clone(&prompt.presenter.is_stopped);
    long_work::catch_ctrl_c(&is_stopped)?;
    prompt.session.search = prompt.session.search.clone().with_interrupt(move || is_stopped.load(Relaxed));
    if !prompt.presenter.open(game, &mut prompt.session)? {
        return Ok(Exit::Rejected);
    }
    loop {
        let read = prompt.read()?;
        prompt.presenter.is_stopped.store(false, Relaxed);
        let (events, is_end) = match read {
            Read::Line(text) => (prompt.feed(text), false),
            Read::Unreadable(error) => (prompt.session.feed_unreadable(error, prompt.line), false),
            Read::Interrupted => {
                prompt.session.drop_grid();
                prompt.pasted_game.close();
                if prompt.session.sheet().contest().is_some() {
                    prompt.say("'save game.pgn' keeps the game. 'quit' leaves, and prints its PGN.")?;
                }
                continue;
            }
            Read::End if prompt.keyboard.has_failed => {
                return prompt.presenter.part_with(prompt.session.sheet()).map(|()| Exit::Rejected);
            }
            Read::End => match prompt.pasted_game.close() {
                Some(text) => (prompt.session.feed_text(&text, prompt.line), false),
                None => (prompt.session.end(), true),
            },
        };
        prompt.answer(&events)?;
        if prompt.presenter.is_stopped.swap(false, Relaxed) {
            events.iter().for_each(|event| prompt.session.abandon(event));
            prompt.say("Stopped.")?;
            continue;
        }
        match events.last() {
            Some(SessionEvent::Quit) => break,
            None | Some(SessionEvent::Finished { .. }) if is_end => break,
            // A paste with several boards goes on to its end.
            Some(SessionEvent::Finished { wants_another: false, .. }) if !prompt.keyboard.is_in_paste() => {
                if history::is_first_time("told-next") {
                    prompt.say("\nTip: 'next' in place of 'done' keeps the prompt open for another board.")?;
                }
                break;
            }
            _ => {}
        }
    }
    prompt.presenter.has_rejected = false;
    Ok(prompt.presenter.exit())
}

impl Prompt<'_> {
    fn read(&mut self) -> io::Result<Read> {
        let stage =
            if self.pasted_game.is_open() { Stage::RestOfGame } else { Stage::of(&self.session, self.has_limits) };
        if !self.keyboard.is_in_paste() {
            if let Some(introduction) = stage.introduction(self.has_limits)
                && self.introduced.replace(stage) != Some(stage)
            {
                self.say(&introduction)?;
            }
            self.presenter.note_prompt();
        }
        self.line += 1;
        let draft = self.session.draft();
        self.ask(stage.prompt(draft.position.turn()), Vocabulary::Chess(Box::new(draft.clone()), self.session.letters))
    }

    fn feed(&mut self, line: String) -> Vec<SessionEvent> {
        match self.pasted_game.offer(&line, self.keyboard.is_in_paste()) {
            Gathered::Nothing => self.session.feed(&line, self.line),
            Gathered::Part => Vec::new(),
            Gathered::Whole(text) => self.session.feed_text(&text, self.line),
            Gathered::WholeBefore(text) => {
                self.keyboard.put_back(line);
                self.session.feed_text(&text, self.line)
            }
        }
    }

    fn ask(&mut self, question: &str, vocabulary: Vocabulary) -> io::Result<Read> {
        let assistant = Assistant { vocabulary, has_color: self.presenter.style.color };
        self.keyboard.next(question, assistant, self.presenter.console)
    }

    fn say(&mut self, lines: &str) -> io::Result<()> {
        lines.lines().try_for_each(|line| self.presenter.console.say(line))
    }

    fn answer(&mut self, events: &[SessionEvent]) -> io::Result<()> {
        let is_finished = events.iter().any(|event| matches!(event, SessionEvent::Finished { .. }));
        let mut added: Vec<Square> = Vec::new();
        for event in events {
            if matches!(event, SessionEvent::Moved) && !self.keyboard.is_in_paste() {
                self.draw(!self.presenter.gives_verdicts())?;
            }
            self.presenter.present(event, &self.session, self.line)?;
            if !is_finished || matches!(event, SessionEvent::Told(_)) {
                added.extend(if let SessionEvent::Added(square, _) = event { Some(square) } else { None });
                self.confirm(event)?;
            }
        }
        if is_finished {
            self.introduced = None;
        }
        explain::new_checks(self.session.position().board(), &added)
            .iter()
            .try_for_each(|it| self.say(&words::new_check(it)))
    }

    /// Does for a person what a pipe has no need of.
    fn confirm(&mut self, event: &SessionEvent) -> io::Result<()> {
        let is_chatty = self.presenter.is_chatty();
        match event {
            SessionEvent::Added(square, piece) if !is_chatty => self.say(&change_line(*piece, "added at", *square)),
            SessionEvent::Told(told) if !is_chatty => self.say(&notice(told, Controls::Typed)),
            SessionEvent::Removed(square, piece) => self.say(&change_line(*piece, "removed from", *square)),
            SessionEvent::Refused { error, .. }
                if error.hint().is_none() && self.session.sheet().contest().is_none() =>
            {
                self.say("  'help' lists the commands, and 'quit' leaves.")
            }
            SessionEvent::Changed | SessionEvent::Navigated | SessionEvent::Flip if !self.keyboard.is_in_paste() => {
                self.draw(true)
            }
            SessionEvent::Practise(asked) => {
                self.introduced = None;
                practising::run(*asked, &self.session, Lines::Typed(&mut self.keyboard), &mut self.presenter)
            }
            SessionEvent::Save(file) => self.save(file),
            SessionEvent::Load(file) => match board_file::read(file).and_then(|text| self.session.load(&text)) {
                Ok(events) => self.answer(&events),
                Err(error) => self.fail(file, &error.within(format_args!("Cannot load {}", printable(file)))),
            },
            _ => Ok(()),
        }
    }

    /// Unless a verdict follows, it also tells the last move and the outcome.
    fn draw(&mut self, stands_alone: bool) -> io::Result<()> {
        let sheet = self.session.sheet();
        if !sheet.draft().is_open() {
            return self.say("The board is empty.");
        }
        let last_move = sheet.position().last_numbered().map(|name| words::notice::after(&name));
        let lines = [last_move, sheet.outcome().map(words::outcome)].into_iter().flatten().filter(|_| stands_alone);
        let headline = words::headline(&explain::headline(&Study::new(sheet.position())));
        self.presenter.console.guide(plain::board(sheet.position().board(), self.presenter.style))?;
        self.say(&joined(lines.chain([headline]), " "))
    }

    fn save(&mut self, file: &str) -> io::Result<()> {
        let (name, is_there) = (printable(file), board_file::exists(file));
        let first_game = || self.session.read_game(&board_file::read(file).ok()?)?.ok();
        let question = match is_there && first_game().is_some_and(|(_, has_more)| has_more) {
            true => format!("{name} holds several games, which would all be lost. Replace it? (y/n): "),
            false => format!("{name} exists. Replace it? (y/n): "),
        };
        if is_there && !self.agrees(&question)? {
            self.confirm_in_json(file, false)?;
            return self.say(&format!("{name} is left as it was."));
        }
        let sheet = self.session.sheet();
        let (text, told) = match is_pgn_file(file) {
            true => (sheet.pgn(), format!("Saved the game to {name}.")),
            false if sheet.has_moves() => (
                format!("{}\n", sheet.position()),
                format!("Saved to {name}. A name that ends in .pgn saves the moves too."),
            ),
            false => (format!("{}\n", sheet.position()), format!("Saved to {name}.")),
        };
        match board_file::write(file, &text, is_there) {
            Ok(()) => {
                self.presenter.kept_games.push(text);
                self.confirm_in_json(file, true).and_then(|()| self.say(&told))
            }
            Err(error) => self.fail(file, &error.within(format_args!("Cannot save {name}"))),
        }
    }

    /// Of the lines about files, those about a game get an object.
    fn confirm_in_json(&mut self, file: &str, is_saved: bool) -> io::Result<()> {
        if is_pgn_file(file) {
            self.presenter.print_object(&json!({ "file": file, "saved": is_saved }))
        } else {
            Ok(())
        }
    }

    fn fail(&mut self, file: &str, error: &Error) -> io::Result<()> {
        if is_pgn_file(file) {
            self.presenter.refuse(self.line, error)
        } else {
            self.presenter.reject(self.line, error)
        }
    }

    /// A line that is no answer was typed ahead, and is kept for the prompt.
    fn agrees(&mut self, question: &str) -> io::Result<bool> {
        let Read::Line(line) = self.ask(question, Vocabulary::Lines(Vec::new()))? else { return Ok(false) };
        let answer = line.trim().to_ascii_lowercase();
        if !matches!(answer.as_str(), "y" | "yes" | "n" | "no" | "") {
            self.keyboard.put_back(line);
        }
        Ok(matches!(answer.as_str(), "y" | "yes"))
    }
}
