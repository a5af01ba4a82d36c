//! A term's example: a small board, and the fact of its own report that shows the term.

use super::exchange::Upshot;
use super::fact::{Fact, WayOut};
use super::report::sections;
use crate::analysis::Motif;
use crate::coach::Outlook;
use crate::endings::idea::Point;
use crate::rules::Position;
use crate::tactics::{Search, Theme};

/// Which fact shows a term. It is the first of its kind in the report.
#[derive(Clone, Copy)]
pub(crate) enum Cue {
    Outcome,
    Headline,
    WaysOut(WayOut),
    Best,
    Advice,
    /// The advice in a solved ending, whose move must have this point.
    Point(Point),
    /// The tactic, which must have this theme.
    Theme(Theme),
    Danger,
    Problem,
    Dropped,
    Trap,
    Hanging,
    Trade,
    EvenTrade,
    BadCaptures,
    Forbidden,
    Fork,
    Pin,
    Discovery,
    Checks,
}

pub(crate) struct Example {
    pub position: Position,
    pub fact: Fact,
}

/// `None` if the board's report has no such fact.
pub(crate) fn example((board, cue): (&str, Cue)) -> Option<Example> {
    let (position, search): (Position, _) = (board.parse().ok()?, Search::default());
    let search = if matches!(cue, Cue::Point(_)) { search.with_solve() } else { search };
    let outlook = Outlook::new(&position, Some(&search));
    let sections = sections(&outlook, position.outcome(1), outlook.study.can_capture());
    let fact = sections.into_iter().flat_map(|section| section.facts).find(|it| cue.picks(it, &outlook))?;
    Some(Example { position, fact })
}

impl Cue {
    fn picks(self, fact: &Fact, outlook: &Outlook) -> bool {
        match (self, fact) {
            (Cue::WaysOut(wanted), Fact::WaysOut(way, _)) => wanted == *way,
            (Cue::Theme(theme), Fact::Best(_)) => outlook.tactic().is_some_and(|it| it.themes.contains(&theme)),
            (Cue::Point(point), Fact::Advice(_) | Fact::Ending(_)) => {
                outlook.ending().and_then(|ending| ending.ranked.first()?.point) == Some(point)
            }
            (Cue::EvenTrade, Fact::Trade(trade)) => matches!(trade.upshot, Upshot::EvenTrade { .. }),
            (Cue::Outcome, Fact::Outcome(_))
            | (Cue::Headline, Fact::Headline(_))
            | (Cue::Best, Fact::Best(_))
            | (Cue::Advice, Fact::Advice(_))
            | (Cue::Danger, Fact::Danger(..) | Fact::MateDanger(..))
            | (Cue::Problem, Fact::Problem(_))
            | (Cue::Dropped, Fact::Dropped { .. })
            | (Cue::Trap, Fact::Traps(_))
            | (Cue::Hanging, Fact::Hanging(_))
            | (Cue::Trade, Fact::Trade(_))
            | (Cue::BadCaptures, Fact::BadCaptures(_))
            | (Cue::Forbidden, Fact::Forbidden(_))
            | (Cue::Fork, Fact::Motif { motif: Motif::Fork { .. }, .. })
            | (Cue::Pin, Fact::Motif { motif: Motif::Pin { .. }, .. })
            | (Cue::Discovery, Fact::Motif { motif: Motif::Discovery { .. }, .. })
            | (Cue::Checks, Fact::Checks { .. }) => true,
            _ => false,
        }
    }
}
