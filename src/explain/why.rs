//! The answer to `why SQUARE`.

use super::exchange::{self, Trade};
use crate::analysis::Why;
use crate::board::{Color, Square};
use crate::coach::Outlook;

pub(crate) struct SquareAccount {
    pub why: Why,
    /// The attackers come before the defenders, and on an empty square White before Black.
    pub roles: [(Color, Role); 2],
    pub trades: Vec<Trade>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Attacker,
    /// No piece of its bears on the square, but a pawn can take the one there in passing.
    EnPassantOnly,
    Defender,
}

/// `None` if the board has no such square.
pub(crate) fn why(outlook: &Outlook, square: Square) -> Option<SquareAccount> {
    let why = Why::of(&outlook.study, square)?;
    let owner = why.occupant.as_ref().map(|occupant| occupant.side);
    let takes_in_passing = |side| why.captures.iter().any(|it| it.side == side && it.play.to() != square);
    let role = |side| match why.bearers(side) {
        [] if takes_in_passing(side) => Role::EnPassantOnly,
        _ if Some(side) == owner => Role::Defender,
        _ => Role::Attacker,
    };
    let first = owner.map_or(Color::White, |owner| !owner);
    let roles = [first, !first].map(|side| (side, role(side)));
    let trades = why.captures.iter().map(|capture| exchange::trade(capture, outlook)).collect();
    Some(SquareAccount { why, roles, trades })
}
