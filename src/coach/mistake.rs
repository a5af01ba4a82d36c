//! A move that a coach would point at.

use std::fmt;

use serde::{Serialize, Serializer};

use super::evaluation::Advantage;
use crate::analysis::NamedMove;
use crate::board::Color;
use crate::endings::idea::Point;
use crate::endings::{Value, Wdl};
use crate::rules::Position;
use crate::tactics::spoils::Spoils;
use crate::tactics::{DrawBy, Tactic, Theme};

/// What kind of mistake a move is. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MistakeKind {
    /// It gave the opponent a tactic, and another move came out about two pawns better or avoided the mate. Or it
    /// threw away a win or a draw.
    Blunder,
    /// It passed over a tactic of the mover's own, and came out about two pawns worse or let the mate go.
    Missed,
    /// Only evaluations show it: the search's own, or an engine's.
    Deep,
}

/// A move that a coach would point at. It serialises as the JSON key `mistake`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mistake {
    /// What kind it is.
    pub kind: MistakeKind,
    /// Who made it.
    pub side: Color,
    /// How many pawns worse it came out than the better move, unless either leads to mate.
    /// For a deep one, how far the evaluations fell.
    pub loss: Option<i32>,
    /// The move to play instead. Every mistake has one.
    pub better: Option<NamedMove>,
    /// The tactic that it gave the opponent.
    pub reply: Option<Tactic>,
    /// The tactic that the mover had, which starts with `better` unless an engine chose that.
    pub missed: Option<Tactic>,
    /// The play that punishes it, from the position after it, or that it missed, from `better` on.
    pub line: Vec<NamedMove>,
    pub(crate) cause: Cause,
    /// The better move loses material too, only less.
    pub(crate) better_loses_too: bool,
    pub(super) themes: Vec<Theme>,
    /// The position after it.
    pub(crate) position: Position,
    pub(super) ply: u32,
}

/// Why a move is a mistake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cause {
    /// The opponent's `reply`.
    Allows,
    /// The mover's `missed`.
    Misses,
    /// A won game is drawn. The line shows the draw or, if the move itself draws, the win that was missed.
    ThrowsWin(DrawBy),
    /// The better move drew, as the line shows, and now the game is lost.
    ThrowsDraw(DrawBy),
    /// In an ending that is solved, the better move has a better result. `point` is that of the best reply.
    SpoilsEnding { had: Wdl, got: Value, point: Option<Point> },
    Deep {
        /// Its side's, before and after it.
        evaluations: [Advantage; 2],
        sequel: Sequel,
        /// An engine's line from `better` on, if there is one.
        better_line: Vec<NamedMove>,
    },
}

/// What the line of a deep mistake ends in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sequel {
    /// It is not proved.
    Mate,
    /// It stays won.
    Material,
    /// Nothing definite, but its first move takes or threatens something.
    Pressure,
    Unclear,
}

impl Mistake {
    /// Of the move that led to the position, as yet without its tactics and its line.
    pub(super) fn new(kind: MistakeKind, position: Position, better: NamedMove, cause: Cause) -> Mistake {
        Mistake {
            kind,
            side: !position.turn(),
            loss: None,
            better: Some(better),
            reply: None,
            missed: None,
            line: Vec::new(),
            cause,
            better_loses_too: false,
            themes: Vec::new(),
            ply: position.ply(),
            position,
        }
    }

    pub(super) fn with_themes(mut self) -> Mistake {
        self.themes = self.tactic().map(|tactic| tactic.themes.clone()).unwrap_or_default();
        self.themes.extend(match self.cause {
            Cause::ThrowsWin(draw) | Cause::ThrowsDraw(draw) => Some(draw.theme()),
            Cause::SpoilsEnding { .. } => Some(Theme::Ending),
            _ => None,
        });
        self
    }

    /// What changes hands with the move and the line that punishes it, seen from the side that made the mistake.
    pub(crate) fn spoils(&self) -> Spoils {
        let punishment = match &self.reply {
            Some(reply) => &reply.line,
            None if self.kind == MistakeKind::Deep => &self.line,
            None => &[][..],
        };
        Spoils::after(self.position.last_move(), punishment)
    }

    /// The position after it.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Which half-move it is, from 1: of the game under review, or else since the position was set up.
    pub fn ply(&self) -> u32 {
        self.ply
    }

    /// The tactic that was allowed or missed.
    pub(crate) fn tactic(&self) -> Option<&Tactic> {
        if self.kind == MistakeKind::Missed { self.missed.as_ref() } else { self.reply.as_ref() }
    }

    /// Whether the chance that was overlooked was the mover's own, and not the opponent's.
    pub(crate) fn is_missed(&self) -> bool {
        matches!(self.cause, Cause::Misses | Cause::ThrowsDraw(_))
    }

    /// Whether more can be said of it than that it lowers the evaluation.
    pub(crate) fn has_reason(&self) -> bool {
        !matches!(self.cause, Cause::Deep { sequel: Sequel::Pressure | Sequel::Unclear, .. })
    }

    pub(super) fn misses_short_mate(&self) -> bool {
        self.missed.as_ref().and_then(|tactic| tactic.mate).is_some_and(|moves| moves <= 2)
    }

    /// The themes of the tactic that was allowed or missed, and that of a win or a draw that was thrown away.
    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }
}

impl MistakeKind {
    pub(crate) fn name(self) -> &'static str {
        ["blunder", "missed", "deep"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<MistakeKind> {
        [MistakeKind::Blunder, MistakeKind::Missed, MistakeKind::Deep].into_iter().find(|kind| kind.name() == name)
    }
}

impl fmt::Display for MistakeKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for MistakeKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
