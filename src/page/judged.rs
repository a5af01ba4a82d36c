//! One move of a game, judged as a review judges it.

use serde::Serialize;

use super::address::Address;
use super::solving;
use crate::board::Square;
use crate::coach::Mistake;
use crate::coach::replay::{self, MoveUnderReview, Replay};
use crate::explain::marks;
use crate::explain::verdict::Verdict;
use crate::session::Scoresheet;
use crate::tactics::Search;
use crate::text::Result;
use crate::words;

#[derive(Serialize)]
pub(super) struct Judged {
    mistake: Option<Banner>,
    /// White's winning chances after the move, from -100 to 100.
    chances: i32,
}

#[derive(Serialize)]
pub(super) struct Banner {
    text: String,
    /// `?` or `??` for a mistake.
    sign: Option<&'static str>,
    better: Option<Better>,
}

/// The move to play in a mistake's place.
#[derive(Serialize)]
struct Better {
    san: String,
    uci: String,
    /// Where its piece stands now.
    lift: Square,
    to: Square,
}

/// For the list of moves and the graph, which ask about each move.
pub(super) fn build(query: &str) -> Result<Option<Judged>> {
    let (address, search) = (Address::read(query)?, solving::search(query)?);
    Ok(last_move(&address.sheet).map(|play| Judged::of(&play, play.mistake(&search).as_ref(), &search)))
}

/// The move that led to the board that is shown.
pub(super) fn last_move(sheet: &Scoresheet) -> Option<MoveUnderReview> {
    Replay::new(sheet.line().clone(), replay::sides(None), true).nth(sheet.ply().checked_sub(1)?)
}

impl Judged {
    pub fn of(play: &MoveUnderReview, mistake: Option<&Mistake>, search: &Search) -> Judged {
        Judged {
            mistake: mistake.map(|mistake| Banner::of(&mistake.verdict(), Some(mistake))),
            chances: play.chances(search, mistake.is_some()) / 10_000,
        }
    }
}

impl Banner {
    pub fn of(verdict: &Verdict, mistake: Option<&Mistake>) -> Banner {
        let better = mistake.and_then(marks::better_move);
        let better =
            better.map(|(lift, play)| Better { san: play.san().to_owned(), uci: play.uci(), lift, to: play.to() });
        Banner { text: words::verdict(verdict), sign: verdict.sign(), better }
    }
}
