//! A scan together with the format of its results.

use super::Scan;
use super::output::table;
use crate::render::Style;
use crate::render::key::Key;

/// What is made of each matching position.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the library gives JSON only"))]
pub(crate) enum ScanFormat {
    Line,
    Text,
    Json,
    Csv,
    Svg,
    Worksheet,
    Link,
    /// Its record, as the input has it.
    Original,
    Count,
    /// Nothing, but each game is passed on whole.
    Games,
    /// The same, and each position that is set up is passed on too.
    Practice,
    /// Each game is passed on, even one that cannot be read, and so is the text between them.
    Everything,
}

impl ScanFormat {
    pub fn sets_exercises(self) -> bool {
        matches!(self, ScanFormat::Worksheet | ScanFormat::Link)
    }

    pub fn passes_games_on(self) -> bool {
        matches!(self, ScanFormat::Games | ScanFormat::Practice | ScanFormat::Everything)
    }
}

/// A scan, with how its results are written.
pub(crate) struct Job {
    pub scan: Scan,
    pub output: ScanFormat,
    pub style: Style,
    /// Where a text must fit a screen, how to ask for the rest.
    pub way_to_the_rest: Option<&'static str>,
    /// The keys of the kept values, if JSON has them beside the fields.
    pub kept_columns: Option<Vec<String>>,
}

impl Job {
    pub fn new(scan: Scan, output: ScanFormat) -> Job {
        let mut job = Job { scan, output, style: Style::default(), way_to_the_rest: None, kept_columns: None };
        if output == ScanFormat::Csv && job.scan.fields.is_empty() {
            job.scan.fields = table::usual_fields(job.searches());
        }
        keep_first_of_each(&mut job.scan.fields);
        keep_first_of_each(&mut job.scan.keep);
        job
    }

    pub(super) fn searches(&self) -> bool {
        self.scan.tactics || self.scan.needs_search() || self.output.sets_exercises()
    }

    pub(super) fn shows_id(&self) -> bool {
        match self.output {
            ScanFormat::Json | ScanFormat::Csv => {
                self.scan.fields.is_empty() || self.scan.fields.iter().any(|it| it.key == Key::Id)
            }
            output => matches!(output, ScanFormat::Text | ScanFormat::Worksheet),
        }
    }
}

fn keep_first_of_each<T: Clone + Eq + std::hash::Hash>(items: &mut Vec<T>) {
    let mut seen = std::collections::HashSet::new();
    items.retain(|item| seen.insert(item.clone()));
}
