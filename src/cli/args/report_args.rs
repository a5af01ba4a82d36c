//! The arguments of the prompt, the pipe and the one-shot report.

use std::ffi::OsString;

use super::common::{SearchArgs, SetupArgs, ViewArgs, WORDS};
use super::parsers::{AnyOf, one_of};
use crate::board::Square;
use crate::coach::Word;

const FORMATS: [(Format, &str); 4] =
    [(Format::Text, "text"), (Format::Line, "line"), (Format::Json, "json"), (Format::Svg, "svg")];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Line,
    Json,
    Svg,
}

#[derive(clap::Args)]
pub(crate) struct ReportArgs {
    /// Piece lines, a FEN or a grid. Without one, lines are read from the prompt or a pipe
    #[arg(allow_negative_numbers = true)]
    pub position: Vec<OsString>,
    /// How to write the report
    #[arg(long, default_value = "text", value_parser = one_of(&FORMATS), ignore_case = true)]
    pub format: Format,
    /// Also explain what bears on this square
    #[arg(long, value_name = "SQUARE")]
    pub why: Option<Square>,
    /// Print nothing, and exit 0 if the position matches any of these words, else 3. Given twice, both must match
    #[arg(long, value_name = "WORD,WORD", value_parser = WORDS, ignore_case = true)]
    pub is: Vec<AnyOf<Word>>,
    /// In a pipe, give no report for a board that had a rejected line
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub setup: SetupArgs,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub view: ViewArgs,
}

fn needs_search(groups: &[AnyOf<Word>]) -> bool {
    groups.iter().flat_map(|group| &group.0).any(|word| word.needs_search())
}

impl ReportArgs {
    pub(super) fn conflict(&self) -> Option<&'static str> {
        if self.why.is_some() && matches!(self.format, Format::Line | Format::Svg) {
            return Some("--why needs --format text or --format json");
        }
        (self.search.no_tactics && needs_search(&self.is))
            .then_some("that word of --is needs the search, which --no-tactics turns off")
    }

    /// Whether a report has the search in it.
    pub fn searches(&self) -> bool {
        let by_default = self.format == Format::Text && self.is.is_empty();
        !self.search.no_tactics && (self.search.is_asked_for() || by_default || needs_search(&self.is))
    }
}
