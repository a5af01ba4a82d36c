//! A reviewed game and the summary as text.

use super::Style;
use super::plain::wrapped;
use crate::coach::{GameReview, Summary};
use crate::notation::Letters;
use crate::words::review::{self as words, SummaryTable};

impl GameReview {
    /// The title and the mistakes, as `enprise review` prints them. The wording may change with a release.
    pub fn text(&self) -> String {
        game(self, Style::default())
    }
}

impl Summary {
    /// The counts and the advice, as `enprise review` prints them. The wording may change with a release.
    pub fn text(&self) -> String {
        summary(self, Style::default())
    }
}

pub(crate) fn game(review: &GameReview, style: Style) -> String {
    // A name may look like a move.
    let as_written = Style { letters: Letters::English, ..style };
    let title = Some(review.title()).filter(|title| !title.is_empty()).map(|title| bold(&title, as_written));
    title.into_iter().chain(words::lines(review).iter().map(|line| wrapped(line, style) + "\n")).collect()
}

pub(crate) fn summary(summary: &Summary, style: Style) -> String {
    let tables =
        words::tables(summary).into_iter().map(|rows| format!("\n{}", style.letters.applied_to(&table(&rows))));
    let note = words::note_on_kinds(summary).map(|note| format!("\n{}\n", wrapped(note, style)));
    let advice = words::advice(summary).map(|advice| format!("\n{}", bold(&advice, style)));
    [bold(&words::headline(summary), style)].into_iter().chain(tables).chain(note).chain(advice).collect()
}

fn bold(line: &str, style: Style) -> String {
    let paint = style.bold();
    format!("{paint}{}{paint:#}\n", wrapped(line, style))
}

pub(crate) fn table(rows: &SummaryTable) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cell = |(column, cell): (usize, &String)| match column {
            0 => format!("  {cell:0$}", width(0)),
            _ if column + 1 == row.len() => format!("  {cell}\n"),
            _ => format!("  {cell:>0$}", width(column)),
        };
        row.iter().enumerate().map(cell).collect::<String>()
    };
    rows.iter().map(line).collect()
}
