//! The groups of flags that several commands share.

use clap::value_parser;

use super::parsers::{SomeOf, one_of};
use crate::board::{Color, Size};
use crate::coach::{Weakness, Word};
use crate::notation::Given;
use crate::render::Style;
use crate::setup::Settings;
use crate::tactics::Search;

pub(super) const SIDES: [(Color, &str); 2] = [(Color::White, "white"), (Color::Black, "black")];
pub(super) const THEMES: SomeOf<Weakness> = SomeOf(&Weakness::NAMED);
pub(super) const WORDS: SomeOf<Word> = SomeOf(&Word::NAMED);

#[derive(clap::Args)]
pub(crate) struct SearchArgs {
    /// Search for what wins and what to play. This is the default in the text report of the prompt, a pipe or an argument
    #[arg(long, overrides_with = "no_tactics")]
    tactics: bool,
    /// Do not search
    #[arg(long, conflicts_with = "solve")]
    pub no_tactics: bool,
    #[command(flatten)]
    pub budget: BudgetArgs,
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct BudgetArgs {
    /// The budget of each search, from 1000 to 1000000000
    #[arg(long, value_name = "N", default_value_t = Search::DEFAULT_NODES)]
    #[arg(value_parser = value_parser!(u64).range(Search::NODES))]
    nodes: u64,
    /// Also solve endings of four pieces, and of three on boards up to 16x16. The first of a kind takes seconds
    #[arg(long)]
    solve: bool,
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct BoardArgs {
    /// The board's width and height, up to 26x26. A square FEN or grid tells its own
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Who moves [default: as the input says, else the side in check, else White]
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    #[arg(value_parser = one_of(&SIDES))]
    turn: Option<Color>,
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct SetupArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// Let piece lines add any number of each piece but the king
    #[arg(long)]
    no_limits: bool,
}

#[derive(Default, clap::Args)]
pub(crate) struct ViewArgs {
    /// Show the board from Black's side
    #[arg(long)]
    flip: bool,
    /// Leave the answers off an SVG diagram, for a worksheet
    #[arg(long)]
    no_marks: bool,
    /// Leave nothing out of a text report to make it fit the screen
    #[arg(long)]
    pub full: bool,
}

impl SearchArgs {
    pub(super) fn with(budget: BudgetArgs) -> SearchArgs {
        SearchArgs { tactics: false, no_tactics: false, budget }
    }

    pub fn is_asked_for(&self) -> bool {
        self.tactics || self.budget.solve
    }
}

impl BudgetArgs {
    pub fn search(&self) -> Search {
        let search = Search::default().with_nodes(self.nodes);
        if self.solve { search.with_solve() } else { search }
    }
}

impl BoardArgs {
    pub fn given(&self) -> Given {
        Given { size: self.size, turn: self.turn }
    }
}

impl SetupArgs {
    pub fn settings(&self) -> Settings {
        Settings { given: self.board.given(), no_limits: self.no_limits }
    }
}

impl ViewArgs {
    pub fn applied_to(&self, style: Style) -> Style {
        Style { flip: self.flip, no_marks: self.no_marks, ..style }
    }
}
