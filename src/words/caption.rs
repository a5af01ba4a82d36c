//! The captions under a line that is stepped through.

use super::exchange::{forbidden, upshot};
use super::phrases::{Names, either, loses, spelt_out, wins};
use crate::board::Board;
use crate::explain::caption::{Balance, Caption};
use crate::text::joined;

pub(crate) fn captions(captions: &[Caption], board: &Board) -> Vec<String> {
    captions.iter().map(|it| caption(it, Names(board))).collect()
}

fn caption(caption: &Caption, names: Names) -> String {
    match caption {
        Caption::Before(first) => format!("Before {}.", spelt_out(&[*first])),
        Caption::After { played, tally: None, .. } => format!("After {}.", spelt_out(played)),
        Caption::After { played, tally: Some(it), is_end } => {
            format!("After {}. {}, {}.", spelt_out(played), if *is_end { "In all" } else { "So far" }, tally(it))
        }
        Caption::CannotTake(side, square) => format!("{} has nothing that can take on {square}.", side.player()),
        Caption::GainsNothing(side, square, upshots) => {
            let clauses = upshots.iter().map(|(captures, it)| format!("{} {}", either(captures), upshot(it)));
            format!("{} gains nothing by taking on {square}: {}.", side.player(), joined(clauses, "; "))
        }
        Caption::WouldBeTaken { taker, by } => {
            format!("If {} takes, {} takes it in turn.", names.with_color(*taker), names.with_color(*by))
        }
        Caption::Forbidden(capture) => forbidden(capture, names),
    }
}

fn tally(tally: &Balance) -> String {
    match tally {
        Balance::Ahead(haul) => format!("{} {}", haul.side.player(), wins(haul, false)),
        Balance::Even => "it is an even trade".to_owned(),
        Balance::Behind(haul) => format!("{} {}", haul.side.player(), loses(haul)),
    }
}
