//! Lines from a keyboard or from a pipe, for the chess prompt and the checkers board alike.

use std::collections::VecDeque;
use std::io::{self, Write};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, ColorMode, CompletionType, Config};

use super::completion::Assistant;
use super::history::History;
use crate::cli::console::{self, Console};
use crate::scan::ScriptLines;
use crate::text::{Error, Result};

pub(crate) enum Read {
    Line(String),
    /// One line is lost, or all that are left. In that case `End` comes next.
    Unreadable(Error),
    /// Ctrl-C.
    Interrupted,
    End,
}

/// Either of the two.
pub(crate) enum Lines<'a> {
    Typed(&'a mut Keyboard),
    Piped(&'a mut Piped),
}

impl Lines<'_> {
    /// Only a keyboard gets the prompt and the assistant.
    pub fn next(&mut self, prompt: &str, assistant: impl FnOnce() -> Assistant, out: &mut Console) -> io::Result<Read> {
        match self {
            Lines::Typed(keyboard) => keyboard.next(prompt, assistant(), out),
            Lines::Piped(input) => input.next(out),
        }
    }

    /// That of the last line of a pipe.
    pub fn number(&self) -> Option<usize> {
        if let Lines::Piped(input) = self { Some(input.line()) } else { None }
    }
}

fn cannot_read(cause: io::Error) -> Read {
    Read::Unreadable(Error::from(cause).within("Cannot read the input"))
}

/// Stdin when it is no terminal. Rustyline would print prompts there, and put no bound on a line.
#[derive(Default)]
pub(crate) struct Piped {
    lines: Option<ScriptLines>,
    at_hand: VecDeque<(usize, Result<String>)>,
    line: usize,
    has_failed: bool,
}

impl Piped {
    /// The number of the last line.
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn next(&mut self, console: &mut Console) -> io::Result<Read> {
        if self.at_hand.is_empty() && !self.has_failed {
            // The other end may be waiting for the answers so far.
            console.flush()?;
            if let Err(error) = self.refill() {
                (self.line, self.has_failed) = (self.line + 1, true);
                return Ok(cannot_read(error));
            }
        }
        let Some((number, line)) = self.at_hand.pop_front() else { return Ok(Read::End) };
        self.line = number;
        Ok(line.map_or_else(Read::Unreadable, Read::Line))
    }

    fn refill(&mut self) -> io::Result<()> {
        let lines = match &mut self.lines {
            Some(lines) => lines,
            unopened => unopened.insert(ScriptLines::open(Box::new(crate::cli::commands::inputs::stdin()?))?),
        };
        self.at_hand = lines.at_hand()?.into();
        Ok(())
    }
}

/// A terminal, with editing, history and completion.
pub(crate) struct Keyboard {
    editor: rustyline::Editor<Assistant, FileHistory>,
    history: History,
    /// A bracketed paste arrives as one string, and is handed out line by line.
    pasted: VecDeque<String>,
    pub has_failed: bool,
}

impl Keyboard {
    pub fn open(history_name: &str) -> io::Result<Keyboard> {
        let config = Config::builder().behavior(Behavior::PreferTerm).completion_type(CompletionType::List);
        // Only with colour does rustyline let the assistant choose what is echoed.
        let config = config.color_mode(ColorMode::Forced).max_history_size(1000).map_err(io::Error::other)?.build();
        let mut editor = rustyline::Editor::with_config(config).map_err(io::Error::other)?;
        let history = History::load(history_name, editor.history_mut());
        Ok(Keyboard { editor, history, pasted: VecDeque::new(), has_failed: false })
    }

    /// Whether more lines of a paste are waiting.
    pub fn is_in_paste(&self) -> bool {
        !self.pasted.is_empty()
    }

    pub fn put_back(&mut self, line: String) {
        self.pasted.push_front(line);
    }

    pub fn next(&mut self, prompt: &str, assistant: Assistant, console: &mut Console) -> io::Result<Read> {
        if let Some(line) = self.pasted.pop_front() {
            return Ok(Read::Line(line));
        }
        if self.has_failed {
            return Ok(Read::End);
        }
        // Rustyline would break a long prompt inside a word, so it gets only the last line.
        let fitted = console.fitted(prompt.trim_end()) + " ";
        let (first_lines, prompt) = fitted.split_at(fitted.rfind('\n').map_or(0, |at| at + 1));
        console.guide(first_lines)?;
        // On a dumb terminal rustyline would write the prompt to stdout, even a redirected one.
        let (own_prompt, prompt) = if console::is_dumb() { (prompt, "") } else { ("", prompt) };
        console.guide(own_prompt)?;
        console.flush()?;
        self.editor.set_helper(Some(assistant));
        Ok(match self.editor.readline(prompt) {
            Ok(text) => {
                self.pasted = text.replace("\r\n", "\n").trim_end().split(['\n', '\r']).map(str::to_owned).collect();
                self.history.add(&self.pasted, self.editor.history_mut());
                Read::Line(self.pasted.pop_front().unwrap_or_default())
            }
            Err(ReadlineError::Interrupted) => Read::Interrupted,
            Err(ReadlineError::Eof) => Read::End,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                cannot_read(io::Error::other("it is not UTF-8"))
            }
            // Any other error would come again at once.
            Err(error) => {
                self.has_failed = true;
                cannot_read(io::Error::other(error))
            }
        })
    }
}
