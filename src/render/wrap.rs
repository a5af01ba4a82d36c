//! Fits sentences to their reader: the moves in the reader's letters, and long lines broken to the terminal's width.

use textwrap::core::display_width;

use super::style::Style;

/// Each line of the text is broken by itself. A word that is wider than the terminal, such as a FEN, stays whole.
pub(crate) fn wrapped(text: &str, style: Style) -> String {
    let text = style.letters.applied_to(text);
    let Some(width) = style.width else { return text.into_owned() };
    text.split('\n').map(|line| wrapped_line(line, width)).collect::<Vec<_>>().join("\n")
}

/// The lines wrapped, each with a line break after it.
pub(crate) fn paragraph(lines: &[String], style: Style) -> String {
    lines.iter().map(|line| wrapped(line, style) + "\n").collect()
}

/// Spaces at the end stay, since a prompt has one there.
fn wrapped_line(line: &str, width: usize) -> String {
    if display_width(line) <= width {
        return line.to_owned();
    }
    let words = line.trim_start_matches(' ');
    let (indent, trailing) = (&line[..line.len() - words.len()], &words[words.trim_end_matches(' ').len()..]);
    let hang = " ".repeat(continuation(indent.len(), words, width));
    let options = textwrap::Options::new(width).initial_indent(indent).subsequent_indent(&hang).break_words(false);
    textwrap::fill(words, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + trailing
}

/// The column at which a line continues. Prose does so flush left, and an indented or bulleted line two columns
/// deeper than it began. A table's row continues under its last cell that starts in the left half.
fn continuation(indent: usize, words: &str, width: usize) -> usize {
    if indent == 0 {
        return if words.starts_with("- ") { 2 } else { 0 };
    }
    let is_cell = |&at: &usize| words[..at].ends_with("  ") && !words[at..].starts_with(' ');
    let cells = words.char_indices().map(|(at, _)| at).filter(is_cell).map(|at| indent + display_width(&words[..at]));
    cells.take_while(|&column| column <= width / 2).last().unwrap_or(indent + 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_line_continues_in_its_own_way() {
        for (line, expected) in [
            ("Prose is broken between its back-rank words.", "Prose is broken between its\nback-rank words."),
            ("  An indented line goes on two deeper.", "  An indented line goes on two\n    deeper."),
            ("- A bullet goes on under its own text.", "- A bullet goes on under its\n  own text."),
            ("  why e4  says what bears on a square", "  why e4  says what bears on a\n          square"),
            ("Short.\n  A second line is broken by itself.", "Short.\n  A second line is broken by\n    itself."),
            ("Enter black piece and position: ", "Enter black piece and\nposition: "),
            ("  rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP w", "  rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP\n    w"),
        ] {
            assert_eq!(wrapped(line, Style { width: Some(30), ..Style::default() }), expected);
        }
    }
}
