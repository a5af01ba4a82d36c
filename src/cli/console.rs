//! Stdout and stderr, and what the terminal behind them can show.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use clap::ColorChoice;
use terminal_size::{Height, Width};

use super::Exit;
use super::advice::advised;
use crate::render::Style;
use crate::render::plain::{paragraph, wrapped};
use crate::text::{Error, decoded, printable};

/// Buffered stdout. Whoever is about to wait for input flushes it.
pub(super) struct Console {
    out: BufWriter<Stdout>,
    pub style: Style,
    pub is_terminal: bool,
}

impl Console {
    pub fn new(color: ColorChoice, ascii: bool) -> Console {
        let out = io::stdout();
        let is_terminal = out.is_terminal();
        let style = Style {
            color: has_color(color),
            glyphs: is_terminal && !ascii && !is_dumb() && has_utf8_locale(),
            width: columns(terminal_size::terminal_size_of(&out)),
            ..Style::default()
        };
        Console { out: BufWriter::with_capacity(64 * 1024, out), style, is_terminal }
    }

    /// Writes to stderr, after what has been written to stdout so far. If its reader has gone, the run fails.
    pub fn complain(&mut self, message: impl Display) -> io::Result<()> {
        self.flush()?;
        let closed = complain(message).err().filter(|error| error.kind() == io::ErrorKind::BrokenPipe);
        closed.map_or(Ok(()), |_| Err(io::Error::other("Nobody reads the messages.")))
    }

    /// Writes text from the input byte for byte, but not to a terminal, which would obey what is in it.
    pub fn pass_on(&mut self, text: &[u8]) -> io::Result<()> {
        if !self.is_terminal {
            return self.write_all(text);
        }
        self.write_all(self.harmless(&decoded(text)).as_bytes())
    }

    /// Lines from the input, as they may be written to stdout.
    pub fn harmless(&self, text: &str) -> String {
        if !self.is_terminal {
            return text.to_owned();
        }
        let text = text.replace("\r\n", "\n").replace('\0', "");
        text.split_terminator(['\n', '\r']).map(|line| format!("{}\n", printable(line))).collect()
    }

    /// Breaks a line for the person at the keyboard between words.
    pub fn fitted(&self, line: &str) -> String {
        wrapped(
            line,
            if self.is_terminal { self.style } else { Style { letters: self.style.letters, ..style_of_stderr() } },
        )
    }

    /// Tells that person a line.
    pub fn say(&mut self, line: &str) -> io::Result<()> {
        self.guide(self.fitted(line) + "\n")
    }

    /// Tells why some input was rejected, with its line if it has one, and the hint below.
    pub fn reject(&mut self, line: Option<usize>, error: &Error) -> io::Result<()> {
        let error = advised(error.clone());
        let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
        let hint = error.hint().map(|hint| format!("\n  {hint}")).unwrap_or_default();
        self.complain(self.style.letters.applied_to(&format!("{place}{error}{hint}")))
    }

    /// The same for what ends a command before it has begun.
    pub fn fail(&mut self, error: &Error) -> io::Result<Exit> {
        self.reject(None, error).map(|()| Exit::Rejected)
    }

    /// Speaks to the person at the keyboard. That is no result, so it stays out of a redirected stdout.
    pub fn guide(&mut self, text: impl Display) -> io::Result<()> {
        if self.is_terminal {
            return write!(self, "{text}");
        }
        self.flush()?;
        let _ = write!(io::stderr(), "{text}");
        Ok(())
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// `auto` follows the terminal, `NO_COLOR`, `CLICOLOR` and `CLICOLOR_FORCE`.
fn has_color(choice: ColorChoice) -> bool {
    let wanted = match choice {
        ColorChoice::Auto => anstream::AutoStream::choice(&io::stdout()),
        ColorChoice::Always => anstream::ColorChoice::Always,
        ColorChoice::Never => anstream::ColorChoice::Never,
    };
    // Making the stream also asks a Windows console to show colour.
    anstream::AutoStream::new(io::stdout(), wanted).current_choice() == anstream::ColorChoice::AlwaysAnsi
}

/// On a terminal, its lines break between words.
pub(super) fn complain(message: impl Display) -> io::Result<()> {
    let lines: Vec<String> = message.to_string().split('\n').map(str::to_owned).collect();
    io::stderr().write_all(paragraph(&lines, style_of_stderr()).as_bytes())
}

fn style_of_stderr() -> Style {
    Style { width: columns(terminal_size::terminal_size_of(io::stderr())), ..Style::default() }
}

/// A terminal that claims to be very narrow does not know its width.
fn columns(size: Option<(Width, Height)>) -> Option<usize> {
    size.map(|(width, _)| width.0.into()).filter(|&width| width >= 20)
}

/// Whether the terminal cannot move its cursor. These are the three that rustyline knows.
pub(super) fn is_dumb() -> bool {
    variable("TERM").is_some_and(|name| ["dumb", "cons25", "emacs"].contains(&name.as_str()))
}

/// An unset locale counts as UTF-8, since the terminal behind it nearly always is.
fn has_utf8_locale() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    locale.is_none_or(|locale| locale.to_ascii_lowercase().contains("utf"))
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Two columns: what to type, and what it does. A narrow terminal gets them as sentences.
pub(super) fn table(rows: &[(&str, &str)], style: Style) -> String {
    let width = rows.iter().map(|(typed, _)| typed.len()).max().unwrap_or(0);
    let aligned: String = rows.iter().map(|(typed, effect)| format!("  {typed:width$}  {effect}\n")).collect();
    if style.width.is_none_or(|room| aligned.lines().all(|line| line.len() <= room)) {
        return aligned;
    }
    rows.iter().map(|(typed, effect)| wrapped(&format!("{typed}: {effect}"), style) + "\n").collect()
}
