//! Why some text was rejected.

use std::fmt;
use std::ops::Range;

use crate::board::{Color, Piece, Size, Square};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why some text was rejected. It displays as one line that names the cause and its place.
///
/// ```
/// use enprise::{ErrorKind, Position};
///
/// let text = "rook a1 knigt e4";
/// let error = text.parse::<Position>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::UnknownPiece);
/// assert_eq!(&text[error.span().unwrap()], "knigt");
/// assert!(error.to_string().starts_with("Invalid piece."));
/// assert!(error.hint().unwrap().contains("rook a1 knight e4"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` on the path of every record stays small.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Details {
    kind: ErrorKind,
    span: Option<Range<usize>>,
    message: String,
    hint: Option<String>,
    misplaced: Option<Misplaced>,
}

/// What kind of fault an [`Error`] is, for a program that words its own advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The words of a piece line are not pairs of a piece and a square.
    NotInPairs,
    /// A word names no piece.
    UnknownPiece,
    /// A word names no square of the board.
    UnknownSquare,
    /// A piece already stands there.
    Occupied(Square),
    /// No piece stands there.
    Unoccupied(Square),
    /// Its side cannot have another of this piece.
    TooMany(Piece),
    /// Piece lines gave this side no piece.
    MissingSide(Color),
    /// A FEN is malformed.
    Fen,
    /// A grid is malformed.
    Grid,
    /// A size is malformed, out of range, or not the board's.
    Size,
    /// A FEN or a grid has this shape, which is read only if that size is given.
    SizeNeeded(Size),
    /// The text holds no position or game.
    NoPosition,
    /// The text holds more than one position or game.
    SeveralPositions,
    /// A word has not the shape of a move.
    NotAMove,
    /// The position has no such legal move.
    IllegalMove,
    /// More than one legal move fits.
    AmbiguousMove,
    /// A game is malformed: something is not closed, or a move number does not fit.
    Pgn,
    /// A game is of a variant with other rules.
    Variant,
    /// A file or one of its rows is malformed, or of a kind that is not read.
    Format,
    /// A file is no text.
    Binary,
    /// A chess engine is missing, or does not answer as one.
    Engine,
    /// A command or an option cannot be obeyed.
    Usage,
    /// The input is past a limit.
    Limit,
    /// Reading or writing failed.
    Io(std::io::ErrorKind),
}

/// What a rejected line seems to be, if that is something which a front end may take in another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Misplaced {
    FileName,
    Game,
    GridOfOneSquare,
    Setting,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Error {
        Error(Box::new(Details { kind, span: None, message: message.into(), hint: None, misplaced: None }))
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The bytes of the text that are at fault, where some are.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// A sentence that suggests what to write instead.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The message and the hint, on one line.
    pub(crate) fn in_full(&self) -> String {
        self.hint().map_or_else(|| self.to_string(), |hint| format!("{self} {hint}"))
    }

    pub(crate) fn misplaced(&self) -> Option<Misplaced> {
        self.0.misplaced
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<Option<String>>) -> Error {
        self.0.hint = hint.into().or(self.0.hint);
        self
    }

    /// Adds a sentence after the hint that it has.
    pub(crate) fn with_further_hint(self, sentence: String) -> Error {
        let hint = self.hint().map(|hint| format!("{hint} ")).unwrap_or_default() + &sentence;
        self.with_hint(hint)
    }

    /// Ends the hint with a front end's own way of following it.
    pub(crate) fn advising(self, how: &str) -> Error {
        let hint = format!("{} {how}.", self.hint().unwrap_or_default().trim_end_matches('.'));
        self.with_hint(hint)
    }

    pub(crate) fn with_misplaced(mut self, misplaced: Option<Misplaced>) -> Error {
        self.0.misplaced = misplaced;
        self
    }

    /// Says that the fault arose in `part`, a slice of `whole`. The span then counts from the start of `whole`.
    #[cold]
    pub(crate) fn inside(mut self, part: impl AsRef<[u8]>, whole: impl AsRef<[u8]>) -> Error {
        let start = part.as_ref().as_ptr().addr().wrapping_sub(whole.as_ref().as_ptr().addr());
        let span = self.span().unwrap_or(0..part.as_ref().len());
        self.0.span = (start <= whole.as_ref().len()).then(|| start + span.start..start + span.end);
        self
    }

    /// For a fault in a copy of the text, in which places are not those of the original.
    pub(crate) fn without_span(mut self) -> Error {
        self.0.span = None;
        self
    }

    /// Puts the place in front of the cause.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Error {
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }
}

impl From<std::io::Error> for Error {
    /// What the system says went wrong, without its number.
    fn from(error: std::io::Error) -> Error {
        error.downcast().unwrap_or_else(|error| {
            let text = error.to_string();
            Error::new(ErrorKind::Io(error.kind()), text.split_once(" (os error").map_or(&*text, |(cause, _)| cause))
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}
