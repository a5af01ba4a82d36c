//! Stdout and stderr, and what the terminal behind them can show.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use clap::ColorChoice;

use crate::notation::Error;
use crate::report::Style;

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
        let wants_color = match color {
            ColorChoice::Auto => is_terminal && !is_dumb() && variable("NO_COLOR").is_none(),
            choice => choice == ColorChoice::Always,
        };
        let style = Style {
            // A Windows console shows colour only once it is asked to.
            color: wants_color && (!is_terminal || anstyle_query::windows::enable_ansi_colors() != Some(false)),
            glyphs: is_terminal && !ascii && !is_dumb() && has_utf8_locale(),
            width: terminal_size::terminal_size_of(&out).map(|(width, _)| width.0.into()).filter(|&width| width >= 20),
            ..Style::default()
        };
        Console { out: BufWriter::with_capacity(64 * 1024, out), style, is_terminal }
    }

    /// Writes to stderr, after what has been written to stdout so far.
    pub fn complain(&mut self, message: impl Display) -> io::Result<()> {
        self.flush()?;
        complain(message);
        Ok(())
    }

    /// Tells why some input was rejected, with its line if it has one, and the hint below.
    pub fn reject(&mut self, line: Option<usize>, error: &Error) -> io::Result<()> {
        let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
        let hint = error.hint().map(|hint| format!("\n  {hint}")).unwrap_or_default();
        self.complain(format_args!("{place}{error}{hint}"))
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

/// If stderr cannot be written to, there is nowhere left to say so.
pub(super) fn complain(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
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
