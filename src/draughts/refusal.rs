//! Why a move is not among the legal ones.

use super::board::{CheckersBoard, CheckersCell, Side, name};
use super::game::{self, CheckersGame, Path, Rules};
use crate::board::{Direction, Square};
use crate::text::listed;

pub(super) fn reason(game: &CheckersGame, path: &Path) -> String {
    let from = path.0[0];
    if let Some(winner) = game.winner() {
        return format!("The game is over: {winner} has won.");
    }
    let Some(side) = game.board[from].owner() else {
        return format!("There is no piece on {}.", name(from));
    };
    if let Some(turn) = game.turn.filter(|&turn| turn != side) {
        return format!("It is {turn}'s turn, and the piece on {} is {side}'s.", name(from));
    }
    let legal = game.legal_moves();
    let continuations: Vec<&Path> = legal.iter().filter(|other| other.0.starts_with(&path.0)).collect();
    if !continuations.is_empty() {
        return format!("The jump is not finished: play {}.", listed(continuations, "or"));
    }
    let must_jump = legal.iter().any(|other| other.0[0].distance(other.0[1]) > 1);
    let duty = must_jump.then(|| format!("{side} must jump: {}.", listed(&legal, "or")));
    [first_fault(game, path, side), duty].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn first_fault(game: &CheckersGame, path: &Path, side: Side) -> Option<String> {
    let mut board = game.board;
    for (index, leg) in path.0.windows(2).enumerate() {
        let (from, to) = (leg[0], leg[1]);
        if index > 0 && (from.distance(to) == 1 || path.0[index - 1].distance(from) == 1) {
            let or_jumps = if game.rules == Rules::English { " or a run of jumps" } else { "" };
            return Some(format!("A move is one step{or_jumps}, so that goes too far."));
        }
        if index > 0 && board[from] == CheckersCell::Man(side) && from.rank() == side.crowning_row() {
            return Some(format!("Being crowned on {} ends the move.", name(from)));
        }
        if let Some(fault) = leg_fault(&board, game.rules, side, from, to) {
            return Some(fault);
        }
        game::travel(&mut board, from, to);
    }
    None
}

fn leg_fault(board: &CheckersBoard, rules: Rules, side: Side, from: Square, to: Square) -> Option<String> {
    let leg = format!("{} to {}", name(from), name(to));
    let Some(direction) = Direction::line_between(from, to).filter(|direction| direction.is_diagonal()) else {
        return Some(format!("{leg} is not diagonal."));
    };
    let over = direction.advance(from, 1);
    Some(match (from.distance(to), rules) {
        _ if game::directions(board[from]).all(|allowed| allowed != direction) => {
            format!("{leg} is backwards: {side} moves {} the board.", if side == Side::X { "down" } else { "up" })
        }
        (2.., Rules::Simple) => format!("{leg} is too far: a piece moves one step. Jumps need --rules english."),
        (3.., Rules::English) => format!("{leg} is too far: a piece moves one step, or jumps one piece at a time."),
        _ if board[to] != CheckersCell::Free => format!("{} is occupied.", name(to)),
        (2, _) if board[over].owner() != Some(side.other()) => {
            format!("{leg} is too far: there is no {} piece on {} to jump.", side.other(), name(over))
        }
        _ => return None,
    })
}
