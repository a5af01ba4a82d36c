//! The answer to `why SQUARE`.

use super::exchange::{self, Columns};
use super::phrases::Names;
use crate::analysis::{Bearer, Standing};
use crate::board::Board;
use crate::explain::why::{Role, SquareAccount};
use crate::text::joined;

pub(crate) fn why(SquareAccount { why, roles, trades }: &SquareAccount, board: &Board) -> Vec<String> {
    let (square, names) = (why.square, Names(board));
    let mut lines = vec![match &why.occupant {
        Some(it) => format!("On {square} stands {}.", with_pins(format!("a {} {}", it.side, it.piece), it, names)),
        None => format!("The square {square} is empty."),
    }];
    for &(side, role) in roles {
        let verb = if role == Role::Defender { "defend" } else { "attack" };
        lines.push(match (role, why.bearers(side)) {
            (Role::EnPassantOnly, _) => format!("{} attacks it en passant only.", side.player()),
            (_, []) => format!("{} does not {verb} it.", side.player()),
            _ => format!("{} {verb}s it with:", side.player()),
        });
        lines.extend(why.bearers(side).iter().map(|it| format!("  {}", bearer(it, names))));
    }
    let columns = Columns::of(trades.iter());
    lines.extend((!trades.is_empty()).then(|| format!("Exchanges on {square}")));
    lines.extend(trades.iter().map(|trade| columns.row(trade)));
    lines.extend(why.forbidden.iter().map(|capture| exchange::forbidden(capture, names)));
    lines
}

fn bearer(Bearer { standing, behind }: &Bearer, names: Names) -> String {
    let front = with_pins(names.one(standing.square), standing, names);
    let queued = |it: &Standing| {
        let name = if it.side == standing.side { names.one(it.square) } else { names.with_color(it.square) };
        if it.pins.is_empty() { name } else { format!("{name} ({})", pins(it, names)) }
    };
    match behind[..] {
        [] => front,
        _ => format!("{front}, with {} behind it", joined(behind.iter().map(queued), " and then ")),
    }
}

fn with_pins(name: String, piece: &Standing, names: Names) -> String {
    if piece.pins.is_empty() { name } else { format!("{name}, {}", pins(piece, names)) }
}

fn pins(piece: &Standing, names: Names) -> String {
    joined(piece.pins.iter().map(|pin| format!("pinned to {} by {}", names.one(pin.to), names.one(pin.by))), ", ")
}
