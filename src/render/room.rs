//! Makes a report fit a small screen, by leaving out what matters least.

use super::Style;
use super::plain::wrapped;
use crate::text::counted;
use crate::words::sentences::{Section, Topic};

/// Of 24 rows, an 8×8 board takes nine and the next prompt one.
const ROWS: usize = 14;
const COLUMNS: usize = 80;

/// Whether no blank line comes before it.
pub(super) fn follows_closely(topic: Topic) -> bool {
    matches!(topic, Topic::Best | Topic::Danger)
}

/// Takes lines out until the rest fits, and returns the note that says so.
pub(super) fn make_fit(sections: &mut Vec<Section>, style: Style, advice: &str) -> Option<String> {
    let style = Style { width: style.width.or(Some(COLUMNS)), ..style };
    let rows = |line: &String| wrapped(line, style).lines().count();
    let mut text_rows: usize = sections.iter().flat_map(|section| &section.lines).map(rows).sum();
    let (mut left_out, mut note) = (0, None);
    loop {
        let gaps = sections.iter().filter(|section| !follows_closely(section.topic)).count();
        let is_too_long = text_rows + gaps + note.as_ref().map_or(0, rows) > ROWS;
        let least = (0..sections.len()).filter_map(|at| Some((expendable(&sections[at])?, at))).max();
        let Some(((_, line), at)) = least.filter(|_| is_too_long) else { return note };
        let lines = &mut sections[at].lines;
        text_rows -= rows(&lines.remove(line));
        if matches!(&lines[..], [heading] if heading == "Exchanges") || lines.is_empty() {
            text_rows -= sections.remove(at).lines.len();
        }
        left_out += 1;
        note = Some(format!("({} left out: {advice})", counted(left_out, "line")));
    }
}

/// How readily a section gives up a line, and which. The check, the tactic, the `can capture` block and a dropped
/// move always stay.
fn expendable(section: &Section) -> Option<(u8, usize)> {
    let (lines, last) = (&section.lines, section.lines.len() - 1);
    let starting = |start: &str| lines.iter().rposition(|line| line.starts_with(start));
    Some(match section.topic {
        Topic::Checks => (10, last),
        Topic::Exchanges if lines[last].starts_with("Bad captures") => (9, last),
        Topic::Forbidden => (8, last),
        Topic::Motifs => (7, last),
        Topic::Exchanges => (6, last),
        Topic::Danger if last > 0 => (5, last),
        Topic::Status if starting("  The ").is_some() => (4, starting("  The ")?),
        Topic::Urgent => (3, lines.iter().rposition(|line| !line.starts_with("Dropped"))?),
        Topic::Status | Topic::Best | Topic::Danger | Topic::Problems | Topic::CanCapture => return None,
    })
}
