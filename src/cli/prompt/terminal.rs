//! `enprise` at a terminal.

use std::io;

use super::completion::{Assistant, Vocabulary};
use super::line_source::{Keyboard, Read};
use super::presenter::{Presenter, change_line};
use super::stage::Stage;
use super::{board_file, history};
use crate::analysis::Study;
use crate::board::Square;
use crate::cli::Exit;
use crate::cli::args::ReportArgs;
use crate::cli::console::Console;
use crate::render::plain;
use crate::session::{Editor, Event, Mode};
use crate::setup::{Draft, Settings};
use crate::text::printable;
use crate::{explain, words};

struct Prompt<'a> {
    settings: Settings,
    editor: Editor,
    keyboard: Keyboard,
    presenter: Presenter<'a>,
    introduced: Option<Stage>,
    line: usize,
}

pub(crate) fn run(args: &ReportArgs, console: &mut Console) -> io::Result<Exit> {
    let settings = args.setup.settings();
    let mut prompt = Prompt {
        settings,
        editor: Editor::new(Draft::blank(settings.given), settings, Mode::Terminal),
        keyboard: Keyboard::open("history")?,
        presenter: Presenter::new(args, console, Some(Mode::Terminal)),
        introduced: None,
        line: 0,
    };
    loop {
        let (events, is_end) = match prompt.read()? {
            Read::Line(text) => (prompt.editor.feed(&text, prompt.line), false),
            Read::Unreadable(error) => (prompt.editor.feed_unreadable(error, prompt.line), false),
            Read::Interrupted => {
                prompt.editor.drop_grid();
                continue;
            }
            Read::End if prompt.keyboard.has_failed => return Ok(Exit::Rejected),
            Read::End => (prompt.editor.end(), true),
        };
        prompt.answer(&events)?;
        match events.last() {
            Some(Event::Quit) => break,
            None | Some(Event::Finished { .. }) if is_end => break,
            // A paste with several boards goes on to its end.
            Some(Event::Finished { wants_another: false, .. }) if !prompt.keyboard.is_in_paste() => {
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
        let has_limits = !self.settings.no_limits;
        let stage = Stage::of(&self.editor, has_limits);
        if !self.keyboard.is_in_paste() {
            if stage != Stage::GridRow && self.introduced.replace(stage) != Some(stage) {
                self.say(&stage.introduction(has_limits))?;
            }
            self.presenter.note_prompt();
        }
        self.line += 1;
        let draft = self.editor.draft();
        self.ask(stage.prompt(draft.position.turn()), Vocabulary::Chess(Box::new(draft.clone())))
    }

    fn ask(&mut self, question: &str, vocabulary: Vocabulary) -> io::Result<Read> {
        let assistant = Assistant { vocabulary, has_color: self.presenter.style.color };
        self.keyboard.next(question, assistant, self.presenter.console)
    }

    fn say(&mut self, lines: &str) -> io::Result<()> {
        let style = self.presenter.style;
        lines.lines().try_for_each(|line| self.presenter.console.guide(plain::wrapped(line, style) + "\n"))
    }

    fn answer(&mut self, events: &[Event]) -> io::Result<()> {
        let is_finished = events.iter().any(|event| matches!(event, Event::Finished { .. }));
        let mut added: Vec<Square> = Vec::new();
        for event in events {
            if matches!(event, Event::Moved) && !self.keyboard.is_in_paste() {
                self.draw()?;
            }
            self.presenter.present(event, self.editor.board(), self.line)?;
            if !is_finished {
                added.extend(if let Event::Added(square, _) = event { Some(square) } else { None });
                self.confirm(event)?;
            }
        }
        if is_finished {
            self.introduced = None;
        }
        let checks = explain::new_checks(self.editor.draft().board(), &added);
        self.say(&crate::text::joined(checks.iter().map(words::new_check), "\n"))
    }

    /// Does for a person what a pipe has no need of.
    fn confirm(&mut self, event: &Event) -> io::Result<()> {
        match event {
            Event::Added(square, piece) if !self.presenter.is_chatty() => {
                self.say(&change_line(*piece, "added at", *square))
            }
            Event::Removed(square, piece) => self.say(&change_line(*piece, "removed from", *square)),
            Event::Refused { .. } => self.say("  'help' lists the commands, and 'quit' leaves."),
            Event::Changed | Event::Flip if !self.keyboard.is_in_paste() => self.draw(),
            Event::Save(file) => self.save(file),
            Event::Load(file) => match board_file::load(file, self.settings, &self.editor.draft().position) {
                Ok(draft) => {
                    self.editor.load(draft);
                    self.draw()
                }
                Err(error) => self.presenter.reject(self.line, &error),
            },
            _ => Ok(()),
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let draft = self.editor.draft();
        if !draft.is_open() {
            return self.say("The board is empty.");
        }
        self.presenter.console.guide(plain::board(draft.board(), self.presenter.style))?;
        self.say(&words::headline(&explain::headline(&Study::new(&draft.position))))
    }

    fn save(&mut self, file: &str) -> io::Result<()> {
        let (name, is_there) = (printable(file), board_file::exists(file));
        if is_there && !self.agrees(&format!("{name} exists. Replace it? (y/n): "))? {
            return self.say(&format!("{name} is left as it was."));
        }
        match board_file::save(&self.editor.draft().position, file, is_there) {
            Ok(()) => self.say(&format!("Saved to {name}.")),
            Err(error) => self.presenter.reject(self.line, &error),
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
