//! An exchange or a tactic's line, shown move by move.

use serde::{Deserialize, Serialize};

use super::address;
use super::score::Score;
use crate::analysis::{Capture, NamedMove};
use crate::board::{Color, Square};
use crate::coach::Outlook;
use crate::render::marks::{Arrow, Mark};
use crate::rules::{Move, Position, Status, with_core};
use crate::tactics::spoils::Spoils;
use crate::text::{Result, joined, listed};
use crate::words::exchange_text::{self, Worth};
use crate::words::phrases::{Names, spoils_lost, spoils_won};

/// Ends the name of a line that stops before its outcome shows on the board.
pub(super) const AND_SO_ON: &str = "_etc";

#[derive(Deserialize)]
struct Parameters {
    /// As [`name`] writes it.
    line: Option<String>,
    #[serde(default)]
    step: usize,
}

#[derive(Serialize)]
pub(super) struct Stepper {
    moves: Vec<String>,
    /// How many of them have been played.
    step: usize,
    caption: Vec<String>,
    /// The line has ended, and it is for the search to tell what comes next.
    is_cut_short: bool,
    #[serde(skip)]
    pub next: Option<Mark>,
}

/// What the page sends back to step through a line: `white_e4d5_c6d5`.
pub(super) fn name(side: Color, line: &[NamedMove]) -> String {
    format!("{side}_{}", address::list(&line.iter().map(|step| Some(step.play)).collect::<Vec<_>>()))
}

/// If the query names a line, plays it as far as the query says.
pub(super) fn enter(query: &str, score: &mut Score) -> Result<Option<Stepper>> {
    let Parameters { line, step } = super::parameters(query)?;
    let Some((side, list)) = line.as_deref().and_then(|line| line.split_once('_')) else { return Ok(None) };
    let side: Color = side.parse()?;
    if side != score.position().turn() {
        *score = Score::of(score.position().with_turn(side));
    }
    let (list, goes_on) = list.strip_suffix(AND_SO_ON).map_or((list, false), |list| (list, true));
    let whole = score.clone().with_moves(list)?;
    let plays = whole.line()[score.ply()..whole.ply()].iter().map_while(|&step| step);
    let line = with_core!(score.position(), |core| NamedMove::line(core, plays, !core.is_illegal()));
    let (played, to_come) = line.split_at(step.min(line.len()));
    played.iter().try_for_each(|step| score.play(Some(step.play)))?;

    let caption = match to_come.first() {
        Some(first) if played.is_empty() => vec![format!("Before {}.", spelt_out(first))],
        None if !goes_on => [vec![standing(played, side, "In all")], why_it_ends(score.position())].concat(),
        _ => vec![standing(played, side, "So far")],
    };
    Ok(Some(Stepper {
        moves: line.iter().map(|step| step.san().to_owned()).collect(),
        step: played.len(),
        caption,
        is_cut_short: goes_on && to_come.is_empty(),
        next: to_come.first().map(|next| Mark::Arrow(Arrow::Next, next.from(), next.to())),
    }))
}

/// Its SAN, which does not show en passant.
pub(super) fn spelt_out(step: &NamedMove) -> String {
    format!("{}{}", step.san(), if step.play.is_en_passant() { " (en passant)" } else { "" })
}

/// What the side that began the line has made of it.
fn standing(played: &[NamedMove], side: Color, when: &str) -> String {
    let after = format!("After {}.", joined(played.iter().map(spelt_out), " "));
    let plays: Vec<Move> = played.iter().map(|step| step.play).collect();
    let (spoils, player) = (Spoils::of(&plays), side.player());
    match crate::analysis::balance(played) {
        _ if played.last().is_some_and(NamedMove::is_mate) || plays.iter().all(|play| play.winnings() == 0) => after,
        1.. => format!("{after} {when}, {player} {}.", spoils_won(&spoils, false, side)),
        0 => format!("{after} {when}, it is an even trade."),
        _ => format!("{after} {when}, {player} {}.", spoils_lost(&spoils, side)),
    }
}

/// Why nobody takes back. Where the exchange alone would take back, only the search knows, and this says nothing.
fn why_it_ends(position: &Position) -> Vec<String> {
    let Some(square) = fought_over(position) else { return Vec::new() };
    let (outlook, mover) = (Outlook::new(position, None), position.turn());
    let (mut captures, mut forbidden) = (outlook.study.captures(), outlook.study.forbidden());
    captures.retain(|capture| capture.side == mover && capture.play.to() == square);
    forbidden.retain(|capture| capture.side == mover && capture.to == square);
    if captures.iter().any(|capture| exchange_text::worth(capture, &outlook) == Worth::Winning) {
        return Vec::new();
    }
    let (player, names) = (mover.player(), Names(position.board()));
    let mut sentences = match &captures[..] {
        [] if forbidden.is_empty() => vec![format!("{player} has nothing that can take on {square}.")],
        [] => Vec::new(),
        _ => vec![format!("{player} gains nothing by taking on {square}: {}.", results(&captures, &outlook))],
    };
    if let Some([capture, reply, ..]) = captures.first().map(|capture| &capture.line[..]) {
        let (taker, avenger) = (names.with_color(capture.from()), names.with_color(reply.from()));
        sentences.push(format!("If {taker} takes, {avenger} takes it in turn."));
    }
    sentences.extend(forbidden.iter().map(|capture| names.forbidden(capture)));
    sentences
}

/// `Bxd5 or Nxd5 is an even trade; Rxd5 loses a rook for a knight`.
fn results(captures: &[Capture], outlook: &Outlook) -> String {
    let told: Vec<_> = captures.iter().map(|it| (it.play.san(), exchange_text::result(it, outlook))).collect();
    let clause = |alike: &[(&str, String)]| format!("{} {}", listed(alike.iter().map(|it| it.0), "or"), alike[0].1);
    joined(told.chunk_by(|one, other| one.1 == other.1).map(clause), "; ")
}

fn fought_over(position: &Position) -> Option<Square> {
    let last = position.last_move().filter(|last| last.is_capture() && position.status() != Status::Checkmate)?;
    Some(last.to())
}
