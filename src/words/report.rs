//! The facts of a report, one to a line. An indented line belongs to the one above it.

use super::exchange::{self, Columns};
use super::phrases::{Names, either, line, loses, sans};
use super::{advice, ending, status, tactic};
use crate::analysis::{Hanging, Motif};
use crate::board::Board;
use crate::coach::choices::Parries;
use crate::explain::example::Example;
use crate::explain::exchange::Trade;
use crate::explain::fact::{Fact, WayOut};
use crate::text::{joined, listed};

/// One line for each fact about the board. Trades line up as a table.
pub(crate) fn facts(facts: &[Fact], board: &Board) -> Vec<String> {
    let columns = Columns::of(facts.iter().filter_map(|it| if let Fact::Trade(it) = it { Some(it) } else { None }));
    facts.iter().map(|it| fact(it, Names(board), &columns)).collect()
}

/// The fact stands alone, so it is not indented.
pub(crate) fn example(example: &Example) -> String {
    facts(std::slice::from_ref(&example.fact), example.position.board()).concat().trim_start().to_owned()
}

fn fact(fact: &Fact, names: Names, columns: &Columns) -> String {
    match fact {
        Fact::Outcome(outcome) => status::outcome(*outcome),
        Fact::Headline(headline) => status::headline(headline),
        Fact::WaysOut(way, moves) => format!("  {}: {}", way_out(*way), joined(sans(moves), ", ")),
        Fact::Barred(barriers) => format!("  {}", status::barriers(barriers, names)),
        Fact::WouldBeStalemate(side) => format!("With {} to move, it would be stalemate.", side.player()),
        Fact::Chess960 => "The rights to castle are read as in Chess960.".to_owned(),
        Fact::Best(account) => format!("Best: {}", tactic::sentence(account)),
        Fact::NoTactic(side) => format!("The search found no tactic for {}.", side.player()),
        Fact::Advice(counsel) => advice::counsel(counsel),
        Fact::Ending(solution) => ending::solution(solution),
        Fact::CanSolve => "This is only an estimate: 'solve' gives the exact result.".to_owned(),
        Fact::Danger(side, account, parries) => {
            format!("Danger: {} threatens {}{}", side.player(), tactic::which(account), stopped_by(parries))
        }
        Fact::MateDanger(side, mates, parries) => {
            format!("Danger: {} threatens mate in one: {}.{}", side.player(), either(mates), stopped_by(parries))
        }
        Fact::Line(moves) => format!("  {}", line(moves)),
        Fact::Problem(problem) => status::problem(problem, names),
        Fact::DroppedMate { played, reply } => format!("Dropped: {played} allows mate in one, by {}.", reply.san()),
        Fact::Dropped { played, reply, haul } => {
            let victim = names.one(reply.play.victim_square());
            format!("Dropped: {played} {}, as {} takes {victim}.", loses(haul), reply.san())
        }
        Fact::CanMate(side, mates) => format!("{} can mate in one: {}.", side.player(), either(mates)),
        Fact::ThreatensMate(side, mates) => format!("{} threatens mate in one: {}.", side.player(), either(mates)),
        Fact::Traps(trades) => format!("Trap: {}.", clauses(trades)),
        Fact::Hanging(pieces) => format!("Hanging: {}.", hanging(pieces)),
        Fact::LonePiece { has_targets: true } => "The white piece can capture the following black pieces:".to_owned(),
        Fact::LonePiece { has_targets: false } => "The white piece cannot capture any black pieces.".to_owned(),
        Fact::Target(target) => format!("- {} at {}", target.piece, target.square),
        Fact::Exchanges => "Exchanges".to_owned(),
        Fact::Trade(trade) => columns.row(trade),
        Fact::BadCaptures(trades) => {
            let of_side = |trades: &[Trade]| format!("{}'s {}", trades[0].side.player(), clauses(trades));
            format!(
                "Bad captures: {}.",
                joined(trades.chunk_by(|one, other| one.side == other.side).map(of_side), "; ")
            )
        }
        Fact::Forbidden(capture) => exchange::forbidden(capture, names),
        Fact::IgnoringCheck(captures) => {
            let captures = captures.iter().map(|it| format!("the {} on {} taking on {}", it.piece, it.from, it.to));
            format!("Not allowed while in check: {}.", joined(captures, ", "))
        }
        Fact::Motif { motif: it, names_owner } => motif(it, *names_owner, names),
        Fact::Checks { side, moves, are_further } => {
            let also = if *are_further { " also" } else { "" };
            format!("{} can{also} give check with {}.", side.player(), either(moves))
        }
    }
}

fn stopped_by(Parries { moves, are_all }: &Parries) -> String {
    match &moves[..] {
        [] => String::new(),
        [only] => format!(" {} stops it.", only.san()),
        _ => format!(" {}{} stop it.", if *are_all { "" } else { "Moves such as " }, listed(sans(moves), "and")),
    }
}

fn way_out(way: WayOut) -> &'static str {
    match way {
        WayOut::Capture => "Capture",
        WayOut::Block => "Block",
        WayOut::Flee => "Flee",
    }
}

fn clauses(trades: &[Trade]) -> String {
    joined(trades.iter().map(exchange::clause), ", ")
}

fn hanging(pieces: &[Hanging]) -> String {
    let of_side = |pieces: &[Hanging]| {
        let list = listed(pieces.iter().map(|it| format!("{} on {}", it.piece, it.square)), "and");
        format!("{}'s {list}", pieces[0].side.player())
    };
    joined(pieces.chunk_by(|one, other| one.side == other.side).map(of_side), "; ")
}

fn motif(motif: &Motif, names_owner: bool, names: Names) -> String {
    let owner = |square| if names_owner { names.with_color(square) } else { names.one(square) };
    match *motif {
        Motif::Fork { by, ref targets, .. } => format!("Fork: {} attacks {}.", owner(by), names.all(targets)),
        Motif::Pin { by, front, behind, .. } => {
            format!("Pin: {} pins {} to {}.", owner(by), names.one(front), names.one(behind))
        }
        Motif::Skewer { by, front, behind, .. } => {
            format!("Skewer: {} attacks {}, with {} behind it.", owner(by), names.one(front), names.one(behind))
        }
        Motif::Discovery { by, front, behind, .. } => {
            format!("Discovery: if {} moves, {} attacks {}.", owner(front), names.one(by), names.one(behind))
        }
    }
}
