//! A reviewed game and the summary as text, and a mistake as an annotation of PGN.

use super::Style;
use super::plain::wrapped;
use crate::coach::summary::{Summary, Table};
use crate::coach::{Mistake, MistakeKind};
use crate::notation::pgn::annotate::Annotation;
use crate::words::phrases::numbered_line;

impl Mistake {
    /// The line of the tactic that was allowed or missed, if there is more to it than its first move.
    pub(super) fn tactic_line(&self) -> Option<String> {
        self.tactic().filter(|tactic| tactic.line.len() > 1).map(|tactic| numbered_line(&tactic.start, &tactic.line))
    }

    pub(crate) fn annotation(&self) -> Annotation {
        let better = match (self.kind, &self.missed, &self.evaluated) {
            (MistakeKind::Missed, Some(tactic), _) => &tactic.line,
            (_, _, Some((_, line))) => line,
            _ => self.better.as_slice(),
        };
        let variation = self.position.before().map(|before| numbered_line(&before, better)).unwrap_or_default();
        Annotation { ply: self.position.ply(), sign: self.sign(), comment: self.text(), variation }
    }
}

fn bold(line: &str, style: Style) -> String {
    let paint = if style.color { anstyle::Style::new().bold() } else { anstyle::Style::new() };
    format!("{paint}{}{paint:#}\n", wrapped(line, style))
}

pub(crate) fn game(title: &str, mistakes: &[Mistake], style: Style) -> String {
    let mut text = bold(title, style);
    for mistake in mistakes {
        text += &(wrapped(&format!("  {}", mistake.text()), style) + "\n");
        text.extend(mistake.tactic_line().map(|line| wrapped(&format!("    {line}"), style) + "\n"));
    }
    text + if mistakes.is_empty() { "  No mistakes found.\n\n" } else { "\n" }
}

pub(crate) fn summary(summary: &Summary, style: Style) -> String {
    let tables = summary.tables().into_iter().map(|rows| format!("\n{}", table(&rows)));
    let advice = summary.advice().map(|advice| format!("\n{}", bold(&advice, style)));
    [bold(&summary.headline(), style)].into_iter().chain(tables).chain(advice).collect()
}

fn table(rows: &Table) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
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
