//! Makes a report fit a small screen, by leaving out what matters least.

use super::style::Style;
use super::wrap::wrapped;
use crate::explain::fact::{Fact, Topic};
use crate::words::legend;

/// Of 24 rows, an 8×8 board takes nine and the next prompt one.
const ROWS: usize = 14;
const COLUMNS: usize = 80;

/// A section of a report, with the words of each fact.
pub(super) struct Passage {
    pub topic: Topic,
    pub lines: Vec<(Fact, String)>,
}

impl Passage {
    /// Whether a blank line comes before it.
    pub fn is_set_apart(&self) -> bool {
        !matches!(self.topic, Topic::Best | Topic::Danger)
    }
}

/// Takes lines out until the rest fits, and returns the note that says so.
pub(super) fn make_fit(passages: &mut Vec<Passage>, style: Style, advice: &str) -> Option<String> {
    let style = Style { width: style.width.or(Some(COLUMNS)), ..style };
    let rows = |line: &String| wrapped(line, style).lines().count();
    let mut text_rows: usize = passages.iter().flat_map(|passage| &passage.lines).map(|(_, line)| rows(line)).sum();
    let (mut left_out, mut note) = (0, None);
    loop {
        let gaps = passages.iter().filter(|passage| passage.is_set_apart()).count();
        let is_too_long = text_rows + gaps + note.as_ref().map_or(0, rows) > ROWS;
        let Some((at, line)) = most_expendable(passages).filter(|_| is_too_long) else { return note };
        let lines = &mut passages[at].lines;
        text_rows -= rows(&lines.remove(line).1);
        if matches!(lines[..], [] | [(Fact::Exchanges, _)]) {
            text_rows -= passages.remove(at).lines.len();
        }
        left_out += 1;
        note = Some(legend::left_out(left_out, advice));
    }
}

/// The passage and the line to go next. Of equals, it is the last.
fn most_expendable(passages: &[Passage]) -> Option<(usize, usize)> {
    let mut most = None;
    for (at, Passage { topic, lines }) in passages.iter().enumerate() {
        for (line, (fact, _)) in lines.iter().enumerate() {
            most = most.max(fact.expendability(*topic).map(|rank| (rank, at, line)));
        }
    }
    most.map(|(_, at, line)| (at, line))
}
