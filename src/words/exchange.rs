//! Captures: what each comes to, and why one is not allowed.

use super::phrases::{Names, line, loses, manner, wins};
use crate::analysis::Forbidden;
use crate::board::PieceKind;
use crate::explain::exchange::{Trade, Upshot};

/// `wins a knight for a pawn`, `is an even trade`, `loses to Qxd8`.
pub(crate) fn upshot(upshot: &Upshot) -> String {
    let hedge = |is_exact: &bool| if *is_exact { "" } else { "probably " };
    match upshot {
        Upshot::Checkmates => "checkmates".to_owned(),
        Upshot::ForcesMate => "forces mate".to_owned(),
        Upshot::MatesIfTakenBack => "mates if it is taken back".to_owned(),
        Upshot::Wins { haul, is_exact } => format!("{}{}", hedge(is_exact), wins(haul, false)),
        Upshot::EvenTrade { is_exact } => format!("is {}an even trade", hedge(is_exact)),
        Upshot::Loses { haul, is_exact } => format!("{}{}", hedge(is_exact), loses(haul)),
        Upshot::WinsNothing(Some(reply)) => format!("wins nothing after {reply}"),
        Upshot::WinsNothing(None) => "wins nothing in the end".to_owned(),
        Upshot::LosesTo(reply) => format!("loses to {reply}"),
        Upshot::Stalemates => "is stalemate".to_owned(),
        Upshot::MatedBy(reply) => format!("is mated by {reply}"),
        Upshot::MatedAfter(reply) => format!("is mated after {reply}"),
    }
}

/// `Rxd5 loses a rook for a pawn`.
pub(super) fn clause(trade: &Trade) -> String {
    format!("{} {}", trade.play.san(), upshot(&trade.upshot))
}

/// The widths that line up the rows of a table of trades.
pub(super) struct Columns {
    play: usize,
    upshot: usize,
}

impl Columns {
    pub fn of<'a>(trades: impl Iterator<Item = &'a Trade>) -> Columns {
        trades.fold(Columns { play: 0, upshot: 0 }, |widest, trade| Columns {
            play: widest.play.max(trade.play.san().len()),
            upshot: widest.upshot.max(upshot(&trade.upshot).len()),
        })
    }

    /// Side, move, upshot and line.
    pub fn row(&self, trade: &Trade) -> String {
        let (side, san, upshot) = (trade.side.player(), trade.play.san(), upshot(&trade.upshot));
        let line = line(&trade.line) + manner(&trade.play);
        let row = format!("  {side}  {san:0$}  {upshot:1$}   {2}", self.play, self.upshot, line.trim_start());
        row.trim_end().to_owned()
    }
}

pub(super) fn forbidden(capture: &Forbidden, names: Names) -> String {
    let (piece, victim, by) =
        (names.with_color(capture.from), names.one(capture.victim_square), names.all(&capture.by));
    let reason = match capture.piece {
        PieceKind::King => format!("it is defended by {by}"),
        _ => format!("its king would be in check from {by}"),
    };
    let manner = if capture.victim_square == capture.to { "" } else { " en passant" };
    format!("Not allowed: {piece} cannot take {victim}{manner}, as {reason}.")
}
