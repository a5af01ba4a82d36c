//! A position, with all that a format needs to know about it. Each format adds its method in its own file.

use std::borrow::Cow;

use super::field::Field;
use super::kept::Kept;
use super::style::Style;
use crate::analysis::{Study, Target};
use crate::board::Square;
use crate::coach::{Mistake, Outlook, Word};
use crate::explain::fact::Section;
use crate::rules::{Outcome, Position};
use crate::setup::{Draft, Entered};
use crate::tactics::Search;
use crate::{explain, words};

/// The line of the input that a position came from.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub file: &'a str,
    pub line: usize,
    /// It is a record of a scanned file, and not a board of a script.
    pub is_record: bool,
    /// Moves are played from its first position, which is then ply 0.
    pub is_game: bool,
}

/// What enprise says about a position, in each of its formats. Each part is worked out once, when first needed.
///
/// ```
/// use enprise::{Position, Report};
///
/// let position: Position = "rook e4 king e8".parse()?;
/// let report = Report::new(&position);
/// assert!(report.sentences()[0].contains("rook on e4"));
/// assert!(report.json().contains(r#""status":"check""#));
/// assert!(report.flipped().svg().starts_with("<svg "));
/// # Ok::<(), enprise::Error>(())
/// ```
pub struct Report<'a> {
    pub(crate) outlook: Outlook<'a>,
    /// `None` is an argument.
    pub(crate) source: Option<Source<'a>>,
    pub(crate) id: Option<&'a str>,
    /// The order in which the `can capture` block lists these squares.
    entry_order: &'a [Square],
    pub(crate) why: Option<Square>,
    pub(crate) style: Style,
    /// A review's own judgement of the last move.
    pub(crate) mistake: Option<&'a Mistake>,
    /// The keys of the JSON, if not the usual ones.
    pub(crate) fields: &'a [Field],
    /// The names of the input's own values that are passed on, and those values.
    pub(crate) kept: (&'a [String], &'a [Option<Kept>]),
    /// In JSON those values stand beside the fields, and not under `kept`.
    pub(crate) is_row: bool,
    /// Where the text must fit a screen, how to ask for what is left out.
    pub(super) way_to_the_rest: Option<&'a str>,
    /// What the position's game says of its end, if it has a game.
    outcome: Option<Option<Outcome>>,
}

impl<'a> Report<'a> {
    /// The plain report, seen from White's side.
    pub fn new(position: &'a Position) -> Report<'a> {
        Report::of_outlook(Outlook::new(position, None))
    }

    /// The same with the position's `id` and the moves that led to it, and with the `can capture` block in the order entered.
    pub fn of_entered(entered: &'a Entered) -> Report<'a> {
        Report::of_draft(&entered.draft).in_game(entered.earlier.clone())
    }

    pub(crate) fn of_outlook(outlook: Outlook<'a>) -> Report<'a> {
        Report {
            outlook,
            source: None,
            id: None,
            entry_order: &[],
            why: None,
            style: Style::default(),
            mistake: None,
            fields: &[],
            kept: (&[], &[]),
            is_row: false,
            way_to_the_rest: None,
            outcome: None,
        }
    }

    pub(crate) fn of_draft(draft: &'a Draft) -> Report<'a> {
        Report { id: draft.id.as_deref(), entry_order: &draft.entry_order, ..Report::new(&draft.position) }
    }

    /// Adds the tactic, the danger and the advice, and lets the search overrule the exchanges in the words and the diagram.
    /// A search that is interrupted finds nothing.
    pub fn with_search(self, search: &'a Search) -> Report<'a> {
        Report { outlook: Outlook::new(self.position(), Some(search)).in_game(self.outlook.earlier), ..self }
    }

    /// With the keys of the game's positions before this one, so that the search knows what would repeat.
    pub(crate) fn in_game(self, earlier: Vec<u64>) -> Report<'a> {
        Report { outlook: self.outlook.in_game(earlier), ..self }
    }

    /// The text leads with this outcome, in place of the one that the position shows by itself.
    pub(crate) fn with_outcome(self, outcome: Option<Outcome>) -> Report<'a> {
        Report { outcome: Some(outcome), ..self }
    }

    /// Makes the text fit 80×24 with an 8×8 board. It then names what it left out, and ends with this advice.
    pub fn brief(self, way_to_the_rest: &'a str) -> Report<'a> {
        Report { way_to_the_rest: Some(way_to_the_rest), ..self }
    }

    /// Whether the position matches a word. One that needs a search matches only after [`Report::with_search`].
    pub fn matches(&self, word: Word) -> bool {
        self.outlook.has(word)
    }

    /// Also explains what bears on a square, in the text and the JSON. One that the board lacks adds nothing.
    pub fn with_why(self, square: Square) -> Report<'a> {
        Report { why: Some(square), ..self }
    }

    /// Gives the JSON these keys in place of the usual ones. Only they are worked out.
    pub fn with_fields(self, fields: &'a [Field]) -> Report<'a> {
        Report { fields, ..self }
    }

    /// Shows the board from Black's side.
    pub fn flipped(self) -> Report<'a> {
        Report { style: Style { flip: true, ..self.style }, ..self }
    }

    /// Leaves the answers off the diagram, for a worksheet.
    pub fn without_marks(self) -> Report<'a> {
        Report { style: Style { no_marks: true, ..self.style }, ..self }
    }

    /// The lines of the report without the board, the most urgent first. Their wording may change with a release.
    pub fn sentences(&self) -> Vec<String> {
        self.sections().iter().flat_map(|section| words::facts(&section.facts, self.position().board())).collect()
    }

    pub(super) fn sections(&self) -> Vec<Section> {
        explain::sections(&self.outlook, self.outcome(), self.can_capture())
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.outcome.unwrap_or_else(|| self.position().outcome(1))
    }

    pub(crate) fn position(&self) -> &'a Position {
        self.outlook.study.position()
    }

    pub(crate) fn study(&self) -> &Study<'a> {
        &self.outlook.study
    }

    pub(crate) fn can_capture(&self) -> Option<Vec<Target>> {
        let mut targets = self.study().can_capture()?;
        targets.sort_by_key(|target| self.entry_order.iter().position(|&square| square == target.square));
        Some(targets)
    }

    /// `arg`, `-:3`, `games.pgn:40` or `games.pgn:40:12...Nf6`.
    pub(crate) fn source_name(&self) -> String {
        written(|out| self.write_source(|file| file.into(), out))
    }

    /// The same, with the file's name as `shown` gives it.
    pub(super) fn write_source(&self, shown: impl Fn(&str) -> Cow<'_, str>, out: &mut Vec<u8>) {
        let Some(source) = self.source else { return out.extend(b"arg") };
        out.extend(shown(source.file).as_bytes());
        out.push(b':');
        out.extend(itoa::Buffer::new().format(source.line).as_bytes());
        if let Some(last_move) = source.is_record.then(|| self.position().last_numbered()).flatten() {
            out.push(b':');
            out.extend(last_move.as_bytes());
        }
    }
}

pub(super) fn written(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut bytes = Vec::with_capacity(64);
    write(&mut bytes);
    String::from_utf8(bytes).expect("a report is put together from text")
}
