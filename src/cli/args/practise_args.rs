//! The arguments of `practise`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::common::{BoardArgs, BudgetArgs, THEMES};
use super::parsers::{self, AnyOf, one_of};
use super::report_args::Format;
use crate::coach::Weakness;
use crate::notation::{Given, Letters};
use crate::practice::Lesson;
use crate::practice::plan::USUAL_LIMIT;
use crate::scan::{Review, Scan};

const EXAMPLES: &str = "\
Examples:
  enprise practise                           What is due today, then the next lesson
  enprise practise games.pgn --player me     Your own mistakes
  enprise practise puzzles.csv.zst --rating 600-1200 --theme fork
  enprise practise --lesson list
  enprise practise --deck pupil.jsonl --summary";

#[derive(Clone, Copy)]
pub(crate) enum LessonChoice {
    List,
    One(Lesson),
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct PractiseArgs {
    /// Games, whose mistakes are set, or puzzles and positions [default: the deck and the course]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Set only this player's mistakes
    #[arg(long, value_name = "NAME", value_parser = parsers::player, requires = "files")]
    player: Vec<String>,
    /// Set only puzzles whose Rating is in this range, such as 600-1200
    #[arg(long, value_name = "LOW-HIGH", value_parser = parsers::rating, requires = "files")]
    rating: Option<RangeInclusive<u32>>,
    /// Pass over the files' exercises that have been answered before
    #[arg(long, requires = "files")]
    pub new: bool,
    /// A lesson of the course, or 'list' for their names
    #[arg(long, value_name = "NAME", value_parser = lesson, conflicts_with = "files")]
    pub lesson: Option<LessonChoice>,
    /// Set only exercises with one of these themes
    #[arg(long, value_name = "WORD,WORD", value_parser = THEMES, ignore_case = true)]
    theme: Vec<AnyOf<Weakness>>,
    /// Stop after N exercises
    #[arg(long, value_name = "N", default_value_t = USUAL_LIMIT)]
    pub limit: usize,
    /// The file of exercises and answers [default: enprise/deck.jsonl in your data folder]
    #[arg(long, value_name = "FILE")]
    pub deck: Option<PathBuf>,
    /// Set nothing, and tell how it goes, by theme and by week
    #[arg(long, conflicts_with_all = ["files", "lesson", "theme"])]
    pub summary: bool,
    /// How to write the exercises or the summary
    #[arg(long, default_value = "text", ignore_case = true)]
    #[arg(value_parser = one_of(&[(Format::Text, "text"), (Format::Json, "json")]))]
    format: Format,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

impl PractiseArgs {
    pub fn review(&self, letters: Letters) -> Review {
        let Given { size, turn } = self.board.given();
        let scan = Scan {
            size,
            turn,
            players: self.player.clone(),
            letters,
            rating: self.rating.clone(),
            weaknesses: AnyOf::all(&self.theme),
            search: self.budget.search(),
            ..Scan::default()
        };
        Review { scan, ..Review::default() }
    }

    pub fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    pub(super) fn conflict(&self) -> Option<&'static str> {
        let reads_stdin = self.files.iter().any(|file| file.as_os_str() == "-");
        reads_stdin.then_some("stdin has the answers, so the games or puzzles must be in a file")
    }
}

fn lesson(name: &str) -> Result<LessonChoice, String> {
    if name == "list" { Ok(LessonChoice::List) } else { parsers::with_hint(name).map(LessonChoice::One) }
}
