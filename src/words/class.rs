//! A class in words: the table of its players, and the page that a coach opens.

use super::review::{self, SummaryTable};
use crate::coach::Weakness;
use crate::coach::class::{ENOUGH_GAMES, Progress};

pub(crate) const CLASS: &str = "The class";
pub(crate) const WHO_NEEDS_WHAT: &str = "Who needs what";
pub(crate) const PLAYERS: &str = "The players";
pub(crate) const SHEETS: &str = "Sheets";
pub(crate) const REVIEW: &str = "Review";
pub(crate) const WORKSHEET: &str = "Worksheet";

pub(crate) fn table(rows: &[Progress]) -> SummaryTable {
    let rate = |rate: Option<f64>| rate.map_or("-".to_owned(), |rate| format!("{rate:.1}"));
    let row = |row: &Progress| {
        let doubt = if is_doubtful(row) { "*" } else { "" };
        let counts = [row.player.to_owned(), row.games.to_string(), row.moves.to_string()];
        let rates = [rate(row.per_100), rate(row.earlier) + doubt, rate(row.later) + doubt];
        [&counts[..], &rates, &[row.practise.map_or("-".to_owned(), |it| it.to_string())]].concat()
    };
    let heading = ["Player", "Games", "Moves", "Per 100", "Earlier", "Later", "Practise"].map(str::to_owned).to_vec();
    [heading].into_iter().chain(rows.iter().map(row)).collect()
}

/// What stands under the table.
pub(crate) fn legend(rows: &[Progress]) -> Vec<String> {
    let rates = "Mistakes per 100 moves: in all, and in the earlier and the later half of each player's games.";
    let doubt = format!("* From only a handful of games, fewer than {ENOUGH_GAMES}, so a change may well be chance.");
    [rates.to_owned()].into_iter().chain(rows.iter().any(is_doubtful).then_some(doubt)).collect()
}

pub(crate) fn subject(weakness: Weakness) -> String {
    crate::text::capitalised(review::practice(weakness).0)
}

fn is_doubtful(row: &Progress) -> bool {
    row.few_games && row.later.is_some()
}
