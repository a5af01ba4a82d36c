//! The arguments of `play`.

use std::ffi::OsString;

use super::common::{BudgetArgs, SIDES, SearchArgs, SetupArgs, ViewArgs};
use super::parsers::one_of;
use super::report_args::{Format, ReportArgs};
use crate::board::Color;
use crate::opponent::Level;
use crate::session::Terms;

const EXAMPLES: &str = "\
Examples:
  enprise play --level 1                     For a child who has just learnt the moves
  enprise play --level 4 --as black --no-coach
  enprise play '8/8/8/4k3/8/8/8/R3K3 w'      From a position
  enprise play --size 5x5                    On a small board";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct PlayArgs {
    /// The position to play from: piece lines, a FEN or a grid [default: the start]
    #[arg(allow_negative_numbers = true)]
    pub position: Vec<OsString>,
    /// How strong the program is, from 1 to 8 [default: 2]
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Your side [default: the one to move]
    #[arg(long = "as", value_name = "SIDE", value_parser = one_of(&SIDES), ignore_case = true)]
    side: Option<Color>,
    /// With the same seed, the same moves get the same replies
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Say nothing about the moves until the game is over
    #[arg(long)]
    no_coach: bool,
    /// How to write the game
    #[arg(long, default_value = "text", ignore_case = true)]
    #[arg(value_parser = one_of(&[(Format::Text, "text"), (Format::Json, "json")]))]
    format: Format,
    #[command(flatten)]
    pub setup: SetupArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

impl PlayArgs {
    pub fn terms(&self) -> Terms {
        Terms { level: self.level, side: self.side, seed: self.seed, has_coach: Some(!self.no_coach) }
    }

    /// The settings of the prompt at which it is played.
    pub fn report(&self) -> ReportArgs {
        ReportArgs {
            position: Vec::new(),
            format: self.format,
            why: None,
            is: Vec::new(),
            strict: false,
            setup: self.setup,
            search: SearchArgs::with(self.budget),
            view: ViewArgs::default(),
        }
    }
}
