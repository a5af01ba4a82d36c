//! Why some text was rejected.

use std::fmt;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why some text was rejected. It displays as one line that names the cause and its place.
///
/// ```
/// let error = "knigt e4".parse::<enprise::Position>().unwrap_err();
/// assert!(error.to_string().starts_with("Invalid piece."));
/// assert_eq!(error.hint(), Some("Did you mean 'knight e4'?"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` on the path of every record stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    hint: Option<String>,
    lines_down: usize,
}

impl Error {
    #[cold]
    pub(crate) fn new(message: impl Into<String>) -> Error {
        Error(Box::new(Details { message: message.into(), hint: None, lines_down: 0 }))
    }

    /// A sentence that suggests what to write instead.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<Option<String>>) -> Error {
        self.0.hint = hint.into().or(self.0.hint);
        self
    }

    /// The message and its hint on one line.
    pub(crate) fn in_full(&self) -> String {
        self.hint().map_or_else(|| self.to_string(), |hint| format!("{self} {hint}"))
    }

    /// Puts the place in front of the cause.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Error {
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }

    /// Names the faulty text more fully than the reader of that text could.
    pub(crate) fn requoted(mut self, short: &str, full: &str) -> Error {
        self.0.message = self.0.message.replacen(short, full, 1);
        self
    }

    /// How far below the first line of the text the fault lies.
    pub(crate) fn lines_down(&self) -> usize {
        self.0.lines_down
    }

    pub(crate) fn with_lines_down(mut self, lines: usize) -> Error {
        self.0.lines_down = lines;
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}
