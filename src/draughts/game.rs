//! The legal moves under each set of rules, and playing them.

use std::fmt;

use super::board::{self, CheckersBoard, CheckersCell, Side};
use crate::board::{Direction, PieceKind, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    /// Single steps only.
    Simple,
    English,
}

/// The squares that a piece stands on during one move, two or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Path(pub Vec<Square>);

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&square| write!(f, "{}", board::name(square)))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct CheckersGame {
    pub board: CheckersBoard,
    pub rules: Rules,
    /// `None` lets either side move at any time.
    pub turn: Option<Side>,
}

impl CheckersGame {
    pub fn new(board: CheckersBoard, rules: Rules, turn: Option<Side>) -> CheckersGame {
        CheckersGame { board, rules, turn: turn.or((rules == Rules::English).then_some(Side::X)) }
    }

    pub fn legal_moves(&self) -> Vec<Path> {
        let is_mover = |side| self.turn.is_none_or(|turn| turn == side);
        let movers = || board::squares().filter(|&square| self.board[square].owner().is_some_and(is_mover));
        let mut moves = Vec::new();
        if self.rules == Rules::English {
            movers().for_each(|from| add_jumps(&self.board, &mut vec![from], &mut moves));
        }
        if moves.is_empty() {
            for from in movers() {
                let steps = directions(self.board[from]).map(|direction| direction.advance(from, 1));
                moves.extend(steps.filter(|&to| self.board[to] == CheckersCell::Free).map(|to| Path(vec![from, to])));
            }
        }
        moves
    }

    pub fn after(mut self, path: &Path) -> CheckersGame {
        for leg in path.0.windows(2) {
            travel(&mut self.board, leg[0], leg[1]);
        }
        if let (Rules::English, Some(&end)) = (self.rules, path.0.last())
            && let CheckersCell::Man(side) = self.board[end]
            && end.rank() == side.crowning_row()
        {
            self.board[end] = CheckersCell::King(side);
        }
        CheckersGame { turn: self.turn.map(Side::other), ..self }
    }

    pub fn winner(&self) -> Option<Side> {
        self.turn.filter(|_| self.rules == Rules::English && self.legal_moves().is_empty()).map(Side::other)
    }
}

pub(super) fn directions(piece: CheckersCell) -> impl Iterator<Item = Direction> {
    let is_allowed =
        move |direction: &Direction| !matches!(piece, CheckersCell::Man(side) if direction.ranks() != side.forward());
    Direction::of(PieceKind::Bishop).iter().copied().filter(is_allowed)
}

/// Moves a piece one step or one jump, and takes off what it jumps.
pub(super) fn travel(board: &mut CheckersBoard, from: Square, to: Square) {
    if let Some(direction) = Direction::line_between(from, to) {
        board[direction.advance(from, 1)] = CheckersCell::Free;
    }
    board[to] = std::mem::replace(&mut board[from], CheckersCell::Free);
}

/// Follows every jump to its end. A man is crowned only after the move, so the last row ends its jumps.
fn add_jumps(board: &CheckersBoard, path: &mut Vec<Square>, moves: &mut Vec<Path>) {
    let Some(&from) = path.last() else { return };
    let (enemy, known) = (board[from].owner().map(Side::other), moves.len());
    for direction in directions(board[from]) {
        let (over, to) = (direction.advance(from, 1), direction.advance(from, 2));
        if board[over].owner() == enemy && board[to] == CheckersCell::Free {
            let mut next = *board;
            travel(&mut next, from, to);
            path.push(to);
            add_jumps(&next, path, moves);
            path.pop();
        }
    }
    if moves.len() == known && path.len() > 1 {
        moves.push(Path(path.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(game: CheckersGame, depth: u32) -> usize {
        let moves = game.legal_moves();
        if depth == 1 { moves.len() } else { moves.iter().map(|path| count(game.after(path), depth - 1)).sum() }
    }

    #[test]
    fn english_move_counts_match_oeis_a133046() {
        let start = CheckersGame::new(CheckersBoard::start(), Rules::English, None);
        let counts: Vec<usize> = (1..=8).map(|depth| count(start, depth)).collect();
        assert_eq!(counts, [7, 49, 302, 1469, 7361, 36768, 179740, 845931]);
    }
}
