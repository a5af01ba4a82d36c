//! `--format text`: lays out the board and the sentences.

use super::sentences::{self, Topic};
use super::{Report, Source, Style, diagram, why_text};
use crate::analysis::{Analysis, Study, Why};
use crate::board::Square;
use crate::notation::words::printable;

pub(super) fn report(report: &Report, style: Style) -> String {
    let analysis = report.analysis();
    let bold = if style.color { anstyle::Style::new().bold() } else { anstyle::Style::new() };
    let mut text = String::new();
    if let Source::File { .. } = report.source {
        let heading = format!("{}  {}", report.source_name(), report.id.unwrap_or_default());
        text += &format!("{bold}{}{bold:#}\n", printable(&heading).trim_end());
    }
    text += &diagram::draw(report.study.position().board(), style);
    for section in sentences::sections(report.study, &analysis) {
        text.push('\n');
        for (index, line) in section.lines.iter().enumerate() {
            let stands_out = section.topic == Topic::Urgent || (section.topic, index) == (Topic::Status, 0);
            let paint = if stands_out { bold } else { anstyle::Style::new() };
            text += &format!("{paint}{}{paint:#}\n", wrapped(line, style));
        }
    }
    if let Some(square) = report.why {
        text += &format!("\n{}", why(report.study, &analysis, square, style));
    }
    text
}

pub(crate) fn why(study: &Study, analysis: &Analysis, square: Square, style: Style) -> String {
    let board = study.position().board();
    why_text::lines(&Why::of(square, board, analysis), board).iter().map(|line| wrapped(line, style) + "\n").collect()
}

/// Breaks a line between words, to the terminal's width.
pub(crate) fn wrapped(line: &str, style: Style) -> String {
    let Some(width) = style.width else { return line.to_owned() };
    let indent = if line.starts_with(' ') { "    " } else { "  " };
    let options = textwrap::Options::new(width).subsequent_indent(indent).break_words(false);
    textwrap::fill(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// Two columns: what to type, and what it does. A narrow terminal gets them as sentences.
pub(crate) fn table(rows: &[(&str, &str)], style: Style) -> String {
    let width = rows.iter().map(|(typed, _)| typed.len()).max().unwrap_or(0);
    let aligned: String = rows.iter().map(|(typed, effect)| format!("  {typed:width$}  {effect}\n")).collect();
    if style.width.is_none_or(|room| aligned.lines().all(|line| line.len() <= room)) {
        return aligned;
    }
    rows.iter().map(|(typed, effect)| wrapped(&format!("{typed}: {effect}"), style) + "\n").collect()
}
