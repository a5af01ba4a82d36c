//! Tells commands, FENs, grids and piece lines apart, as their lines come one at a time.

use crate::board::Size;
use crate::notation::fen;
use crate::notation::grid::rows::{self, Extent, Fit};
use crate::text::lines;

pub(crate) enum Statement<'a> {
    Command(&'a str),
    /// With its comment, since in EPD a `#` may stand inside a string.
    Fen(&'a str),
    Grid(Grid),
    Pieces(&'a str),
}

pub(crate) struct Grid {
    pub text: String,
    pub first_line: usize,
}

pub(crate) struct Statements {
    size: Option<Size>,
    /// Whether a grid ends once it has all its rows. If not, an extra row is an error, and starts no second grid.
    full_grid_ends: bool,
    open_grid: Option<(Extent, Grid)>,
    /// Where the last grid ended, if it was full. File labels may follow it.
    full_grid_line: Option<usize>,
}

impl Statements {
    /// For lines that may hold many boards.
    pub fn of_script(size: Option<Size>) -> Statements {
        Statements { size, full_grid_ends: true, open_grid: None, full_grid_line: None }
    }

    pub(crate) fn of_one_board(size: Option<Size>) -> Statements {
        Statements { full_grid_ends: false, ..Statements::of_script(size) }
    }

    /// What the line with this number completes: the grid above it, itself, both or nothing.
    pub fn feed<'a>(&mut self, line: &'a str, number: usize, is_command: impl Fn(&str) -> bool) -> Vec<Statement<'a>> {
        let whole_line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{1a}' | '\u{feff}'));
        let line = without_comment(whole_line);
        let mut statements = Vec::new();
        if self.offer_to_grid(line, number, &mut statements) {
            return statements;
        }
        let are_spare_labels =
            self.full_grid_line.is_some_and(|last| last + 1 == number) && rows::is_spare_labels(line);
        if line.is_empty() || are_spare_labels {
        } else if is_command(line) {
            statements.push(Statement::Command(line));
        } else if fen::looks_like(line, self.size) {
            statements.push(Statement::Fen(whole_line));
        } else if rows::looks_like_row(line, self.size) {
            self.open_grid = Some((Extent::new(self.size), Grid { text: String::new(), first_line: number }));
            self.offer_to_grid(line, number, &mut statements);
        } else {
            statements.push(Statement::Pieces(line));
        }
        statements
    }

    /// Ends the grid that is being read, if there is one.
    pub fn close_grid(&mut self) -> Option<Statement<'static>> {
        self.open_grid.take().map(|(_, grid)| Statement::Grid(grid))
    }

    #[cfg(feature = "cli")]
    pub fn is_reading_grid(&self) -> bool {
        self.open_grid.is_some()
    }

    /// Whether an open grid took the line.
    fn offer_to_grid(&mut self, line: &str, number: usize, statements: &mut Vec<Statement>) -> bool {
        let Some((extent, grid)) = &mut self.open_grid else { return false };
        let fit = extent.fit(line);
        if fit != Fit::Outside && grid.text.len() <= lines::LONGEST {
            grid.text.extend([line, "\n"]);
        }
        if fit == Fit::Outside || (fit == Fit::Last && self.full_grid_ends) {
            self.full_grid_line = (fit == Fit::Last).then_some(number);
            statements.extend(self.close_grid());
        }
        fit != Fit::Outside
    }
}

/// A comment starts with a `#` that begins a word, so that `Qh5#` has none.
fn without_comment(line: &str) -> &str {
    let begins_word = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    line.match_indices('#').map(|(at, _)| at).find(begins_word).map_or(line, |at| line[..at].trim_end())
}
