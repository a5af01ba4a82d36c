//! Where along a line material is won, and stays won.

use crate::rules::Move;

/// The longest line that is shown, in plies.
pub(crate) const LONGEST: usize = 15;
/// Beyond this many plies, a line that was not checked move by move is only one of many.
pub(crate) const RELIABLE: usize = 7;
/// For how many plies after a gain the line must keep it. Later play has little to do with it.
const KEPT_FOR: usize = 6;

/// The side that starts a line is so many pawns richer after so many plies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gain {
    pub plies: usize,
    pub material: i32,
}

/// The first gain of at least so many pawns. If the first three plies win more, it comes within a pawn of that.
pub(crate) fn first(line: &[Move], at_least: i32) -> Option<Gain> {
    let gains = lasting(line);
    let at_once = gains.iter().filter(|gain| gain.plies <= 3).map(|gain| gain.material - 1).max();
    gains.into_iter().find(|gain| gain.material >= at_least.max(at_once.unwrap_or(0)))
}

/// The most that the line wins, which may be nothing.
pub(crate) fn most(line: &[Move]) -> i32 {
    lasting(line).iter().map(|gain| gain.material).max().unwrap_or(0)
}

/// Each point at which an exchange is over, and the opponent then takes nothing back at once and little later.
fn lasting(line: &[Move]) -> Vec<Gain> {
    let mut balances = vec![0];
    for (ply, play) in line.iter().enumerate() {
        balances.push(balances[ply] + if ply % 2 == 0 { play.winnings() } else { -play.winnings() });
    }
    let after = |plies: usize| balances[plies.min(line.len())];
    let lasts = |&Gain { plies, material }: &Gain| {
        let is_over =
            line[plies - 1].winnings() > 0 && line.get(plies).is_none_or(|it| it.to() != line[plies - 1].to());
        let is_kept_at_once = plies % 2 == 0 || after(plies + 1).max(after(plies + 2)) >= material;
        // A capture may be answered at once, or after one move in between.
        let mut losses = (plies + 1..=plies + KEPT_FOR).filter(|later| later % 2 == 0);
        let is_kept = losses.all(|at| after(at).max(after(at + 1)).max(after(at + 3)) >= material - (material + 1) / 3);
        material > 0 && is_over && is_kept_at_once && is_kept
    };
    (1..=line.len().min(LONGEST)).map(|plies| Gain { plies, material: balances[plies] }).filter(lasts).collect()
}

/// So many plies of a line, and the captures that follow at once, so that it does not stop within an exchange.
pub(crate) fn up_to(line: &[Move], plies: usize) -> &[Move] {
    let plies = plies.min(line.len());
    &line[..plies + line[plies..].iter().take_while(|play| play.winnings() > 0).count()]
}
