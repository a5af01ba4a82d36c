//! The text format: lays out the board and the sentences.

use super::{Report, Style, diagram, marks, room};
use crate::text::printable;
use crate::words::sentences::{self, Topic};
use crate::words::why_text;

pub(super) fn report(report: &Report) -> String {
    let (style, board) = (report.style, report.position().board());
    let bold = if style.color { anstyle::Style::new().bold() } else { anstyle::Style::new() };
    let mut text = String::new();
    if report.source.is_some_and(|source| source.is_record) {
        let heading = format!("{}  {}", report.source_name(), report.id.unwrap_or_default());
        text += &format!("{bold}{}{bold:#}\n", printable(&heading).trim_end());
    }
    let marks = if style.color { marks::of(report) } else { Vec::new() };
    // The legend takes the blank line below the board.
    text += &(diagram::draw(board, &marks, style) + &diagram::legend(board, &marks, style));
    let mut sections = sentences::sections(report);
    let note = report.way_to_the_rest.and_then(|advice| room::make_fit(&mut sections, style, advice));
    for section in sections {
        text += if room::follows_closely(section.topic) { "" } else { "\n" };
        for (index, line) in section.lines.iter().enumerate() {
            let leads = index == 0 && matches!(section.topic, Topic::Status | Topic::Best);
            let paint = if leads || section.topic == Topic::Urgent { bold } else { anstyle::Style::new() };
            text += &format!("{paint}{}{paint:#}\n", wrapped(line, style));
        }
    }
    text.extend(note.map(|note| wrapped(&note, style) + "\n"));
    if let Some(why) = why(report) {
        text += &format!("\n{why}");
    }
    text
}

/// The board alone, with no mark but check.
#[cfg(feature = "cli")]
pub(crate) fn board(board: &crate::board::Board, style: Style) -> String {
    diagram::draw(board, &marks::of_checks(board), style)
}

pub(crate) fn why(report: &Report) -> Option<String> {
    let lines = why_text::lines(&report.explained_square()?, &report.outlook);
    Some(paragraph(&lines, report.style))
}

pub(crate) fn paragraph(lines: &[String], style: Style) -> String {
    lines.iter().map(|line| wrapped(line, style) + "\n").collect()
}

/// Breaks a line between words, to the terminal's width.
pub(crate) fn wrapped(line: &str, style: Style) -> String {
    let Some(width) = style.width else { return line.to_owned() };
    let indent = if line.starts_with(' ') { "    " } else { "  " };
    let options = textwrap::Options::new(width).subsequent_indent(indent).break_words(false);
    textwrap::fill(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}
