//! Storage for a board of any size: one flat array, searched by walking along its lines.

use super::{Color, Direction, Piece, Size, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mailbox {
    size: Size,
    cells: Vec<Option<Piece>>,
}

/// Every square that these methods take is on the board. `cold` keeps them out of the small boards' way.
impl Mailbox {
    pub fn empty(size: Size) -> Mailbox {
        Mailbox { size, cells: vec![None; usize::from(size.width()) * usize::from(size.height())] }
    }

    fn index(&self, square: Square) -> usize {
        usize::from(square.rank()) * usize::from(self.size.width()) + usize::from(square.file())
    }

    pub fn get(&self, square: Square) -> Option<Piece> {
        self.cells[self.index(square)]
    }

    #[cold]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let index = self.index(square);
        self.cells[index] = piece;
    }

    #[cold]
    pub fn squares_with(&self, is_wanted: impl Fn(Piece) -> bool) -> Vec<Square> {
        self.size.squares().filter(|&square| self.get(square).is_some_and(&is_wanted)).collect()
    }

    /// The squares in one direction with the steps to each, up to and including the first piece.
    fn walk(&self, from: Square, direction: Direction) -> impl Iterator<Item = (Square, i16)> {
        let mut is_open = true;
        (1..).map_while(move |steps| {
            let square =
                Some(direction.advance(from, steps)).filter(|&square| is_open && self.size.contains(square))?;
            is_open = self.get(square).is_none() && !direction.is_jump();
            Some((square, steps))
        })
    }

    #[cold]
    pub fn first_piece(&self, from: Square, line: Direction) -> Option<Square> {
        self.walk(from, line).last().map(|(square, _)| square).filter(|&square| self.get(square).is_some())
    }

    #[cold]
    pub fn attackers(&self, target: Square, by: Color) -> Vec<Square> {
        let attacker_from = |&direction: &Direction| {
            let (square, steps) = self.walk(target, direction).last()?;
            let piece = self.get(square)?;
            (piece.color == by && piece.reaches(direction.reversed(), steps)).then_some(square)
        };
        Direction::ALL.iter().filter_map(attacker_from).collect()
    }

    #[cold]
    pub fn reach(&self, from: Square, piece: Piece) -> Vec<Square> {
        let along = |&direction: &Direction| {
            self.walk(from, direction).take_while(move |&(_, steps)| piece.reaches(direction, steps))
        };
        Direction::of(piece.kind).iter().flat_map(along).map(|(square, _)| square).collect()
    }
}
