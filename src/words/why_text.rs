//! The answer to `why SQUARE`, in words.

use super::exchange_text;
use super::phrases::Names;
use crate::analysis::{Standing, Why};
use crate::board::Color;
use crate::coach::Outlook;
use crate::text::joined;

pub(crate) fn lines(why: &Why, outlook: &Outlook) -> Vec<String> {
    let (square, names) = (why.square, Names(outlook.study.position().board()));
    let pins = |standing: &Standing| {
        let pins =
            standing.pins.iter().map(|pin| format!(", pinned to {} by {}", names.one(pin.to), names.one(pin.by)));
        pins.collect::<String>()
    };
    let mut lines = vec![match &why.occupant {
        Some(it) => format!("On {square} stands a {} {}{}.", it.side, it.piece, pins(it)),
        None => format!("The square {square} is empty."),
    }];

    let owner = why.occupant.as_ref().map(|occupant| occupant.side);
    let first = owner.map_or(Color::White, |owner| !owner);
    for side in [first, !first] {
        let verb = if Some(side) == owner { "defend" } else { "attack" };
        let bearers = why.bearers(side);
        let takes_in_passing = why.captures.iter().any(|it| it.side == side && it.play.to() != square);
        lines.push(match bearers {
            [] if takes_in_passing => format!("{} attacks it en passant only.", side.player()),
            [] => format!("{} does not {verb} it.", side.player()),
            _ => format!("{} {verb}s it with:", side.player()),
        });
        for bearer in bearers {
            let mut line = format!("  {}{}", names.one(bearer.standing.square), pins(&bearer.standing));
            if !bearer.behind.is_empty() {
                let name =
                    |it: &Standing| if it.side == side { names.one(it.square) } else { names.with_color(it.square) };
                let queue = bearer.behind.iter().map(|it| match pins(it).strip_prefix(", ") {
                    Some(pins) => format!("{} ({pins})", name(it)),
                    None => name(it),
                });
                line += &format!(", with {} behind it", joined(queue, " and then "));
            }
            lines.push(line);
        }
    }

    if !why.captures.is_empty() {
        lines.push(format!("Exchanges on {square}"));
        lines.extend(exchange_text::rows(&why.captures.iter().collect::<Vec<_>>(), outlook));
    }
    lines.extend(why.forbidden.iter().map(|capture| names.forbidden(capture)));
    lines
}
