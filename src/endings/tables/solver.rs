//! Retrograde analysis: works back from the mates, one move at a time.
//!
//! The unit of work is a placement with a set of squares for Black's king, so on 8×8 one operation on a word handles
//! 64 positions.

use super::conversions::{Conversion, Geometry, occupied};
use super::layout::Layout;
use super::material::{Material, Placement, without};
use super::table::{Row, Table, Tables};
use crate::board::{Color, Large, PieceKind, Small, Square, SquareSet};

/// Stands for the distance to a mate that never comes. No real one is near it.
const NEVER: u8 = u8::MAX - 1;

/// `known` has the material's successors. `None` if it was interrupted.
pub(super) fn solve(material: &Material, known: &Tables, is_interrupted: &dyn Fn() -> bool) -> Option<Table> {
    if is_interrupted() {
        return None;
    }
    match material.size.is_small() {
        true => Solver::<Small>::new(material, known).run(is_interrupted),
        false => Solver::<Large>::new(material, known).run(is_interrupted),
    }
}

struct Solver<'a, S> {
    layout: Layout,
    geometry: Geometry<S>,
    known: &'a Tables,
    table: Table,
    /// By placement, with White to move: legal, and not yet won. Black looks for a move to one of these.
    open: Vec<S>,
    /// By placement, with Black to move: not yet lost, and lost once no move within the table leads to an open one.
    at_risk: Vec<S>,
    /// The positions that White wins by leaving the table.
    wins: Schedule<S>,
    /// The positions that come to be at risk, since by then every move out of the table loses.
    risks: Schedule<S>,
}

/// By the distance to mate, placements with squares of Black's king.
struct Schedule<S>(Vec<Vec<(usize, S)>>);

impl<S: SquareSet> Schedule<S> {
    fn add(&mut self, moves: u8, number: usize, kings: S) {
        if self.0.len() <= moves.into() {
            self.0.resize_with(usize::from(moves) + 1, Vec::new);
        }
        let due = &mut self.0[usize::from(moves)];
        match due.last_mut() {
            Some((last, others)) if *last == number => *others |= kings,
            _ => due.push((number, kings)),
        }
    }

    fn take(&mut self, moves: u8) -> Vec<(usize, S)> {
        self.0.get_mut(usize::from(moves)).map(std::mem::take).unwrap_or_default()
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }
}

impl<'a, S: SquareSet> Solver<'a, S> {
    fn new(material: &Material, known: &'a Tables) -> Solver<'a, S> {
        let layout = Layout::new(material);
        let geometry = Geometry::new(material.size, layout.squares());
        let open = |number| real_placement::<S>(&layout, number).map_or(S::EMPTY, |men| geometry.unattacked(&men));
        Solver {
            open: (0..layout.len()).map(open).collect(),
            at_risk: vec![S::EMPTY; layout.len()],
            wins: Schedule(Vec::new()),
            risks: Schedule(Vec::new()),
            table: Table::new(material),
            layout,
            geometry,
            known,
        }
    }

    fn run(mut self, is_interrupted: &dyn Fn() -> bool) -> Option<Table> {
        // 1. Look up where the captures and the pawns' moves lead.
        let (mut conversions, mut longest) = (Vec::new(), vec![0; self.layout.squares().len()]);
        for number in 0..self.layout.len() {
            if let Some(men) = real_placement::<S>(&self.layout, number) {
                self.geometry.conversions(&men, Color::White, &mut conversions);
                conversions.iter().for_each(|conversion| self.schedule_wins(number, conversion));
                self.geometry.conversions(&men, Color::Black, &mut conversions);
                self.schedule_risks(number, &men, &conversions, &mut longest);
            }
        }
        let mut won = vec![S::EMPTY; self.layout.len()];
        for moves in 0..NEVER {
            if is_interrupted() {
                return None;
            }
            // 2. Black is mated in so many moves where no move of its own leads to an open position.
            self.risks.take(moves).into_iter().for_each(|(number, kings)| self.at_risk[number] |= kings);
            for number in 0..self.layout.len() {
                self.find_losses(number, moves, &mut won);
            }
            // 3. White mates in one more where a move leads to one of those.
            self.wins.take(moves + 1).into_iter().for_each(|(number, kings)| won[number] |= kings);
            if !self.record_wins(&mut won, moves + 1) && self.wins.is_empty() && self.risks.is_empty() {
                break;
            }
        }
        Some(self.table.shrunk())
    }

    /// Also adds to `won` the positions from which White can move to one that is lost.
    #[inline]
    fn find_losses(&mut self, number: usize, moves: u8, won: &mut [S]) {
        let cornered = self.at_risk[number] & !self.open[number].neighbours();
        if cornered.is_empty() {
            return;
        }
        let Some(men) = self.layout.placement(number) else { return };
        let lost = self.without_other_escape(number, &men, cornered);
        if lost.is_empty() {
            return;
        }
        self.at_risk[number] &= !lost;
        self.table.record(number, Color::Black, lost.iter(), moves);
        let occupied = occupied(&men);
        for (index, &man) in men.iter().enumerate().filter(|(_, it)| it.piece.color == Color::White && !it.is_pawn()) {
            for from in (self.geometry.attacks(man, occupied) & !occupied).iter() {
                won[self.layout.moved(number, index, from)] |= lost & !self.geometry.between(man.square, from);
            }
        }
    }

    /// Those of the king's squares with which Black's other piece has no move to an open position.
    #[inline]
    fn without_other_escape(&self, number: usize, men: &Placement, mut kings: S) -> S {
        let (index, occupied) = (men.len() - 1, occupied(men));
        if men[index].piece.color == Color::Black && !men[index].is_pawn() {
            let mut targets = self.geometry.attacks(men[index], occupied) & !occupied;
            while let Some(to) = targets.pop().filter(|_| !kings.is_empty()) {
                kings &=
                    !self.open[self.layout.moved(number, index, to)] | self.geometry.between(men[index].square, to);
            }
        }
        kings
    }

    /// Empties `won`. False if it had nothing new.
    fn record_wins(&mut self, won: &mut [S], moves: u8) -> bool {
        let mut has_new = false;
        for (number, kings) in won.iter_mut().enumerate() {
            let new = std::mem::replace(kings, S::EMPTY) & self.open[number];
            if !new.is_empty() {
                self.open[number] ^= new;
                self.table.record(number, Color::White, new.iter(), moves);
                has_new = true;
            }
        }
        has_new
    }

    fn schedule_wins(&mut self, number: usize, conversion: &Conversion<S>) {
        let Some(row) = self.row(&conversion.after, Color::Black) else { return };
        // To take en passant leaves White a bare king.
        let drawn = conversion.en_passant.as_ref().map_or(S::EMPTY, |men| self.geometry.unattacked(men));
        for king in (self.open[number] & !conversion.path & !drawn).iter() {
            if let Some(moves) = row.mate(king) {
                self.wins.add(moves + 1, number, S::of(king));
            }
        }
    }

    /// `longest` is all 0, and is left so. In between it has, by the king's square, Black's best way out of the table.
    fn schedule_risks(&mut self, number: usize, men: &Placement, conversions: &[Conversion<S>], longest: &mut [u8]) {
        let (size, lawful, mut can_leave) = (self.geometry.size, self.geometry.lawful(men), S::EMPTY);
        let mut leave = |kings: S, mate: &dyn Fn(Square) -> Option<u8>| {
            can_leave |= kings;
            for king in kings.iter() {
                let best = &mut longest[size.index_of(king)];
                *best = mate(king).unwrap_or(NEVER).max(*best);
            }
        };
        for Conversion { after, path, en_passant } in conversions {
            let row = self.row(after, Color::White);
            let answer = en_passant.as_ref().and_then(|men| self.row(men, Color::Black));
            let mate = |king| {
                row.and_then(|it| it.mate(king)).into_iter().chain(answer.and_then(|it| Some(it.mate(king)? + 1))).min()
            };
            leave(lawful & !*path & self.geometry.unattacked(after), &mate);
        }
        for (index, prey) in men.iter().enumerate().skip(1).filter(|(_, man)| man.piece.color == Color::White) {
            let after = without(men, index);
            if self.geometry.unattacked(&after).has(prey.square) {
                let mate = self.row(&after, Color::White).and_then(|row| row.mate(prey.square));
                leave(lawful & S::range(PieceKind::King.of(Color::Black), prey.square), &|_| mate);
            }
        }
        for king in can_leave.iter() {
            match std::mem::take(&mut longest[size.index_of(king)]) {
                NEVER => {}
                moves => self.risks.add(moves, number, S::of(king)),
            }
        }
        // As yet every legal position is open, so these have no move within the table, and are not in check.
        let stuck = self.without_other_escape(number, men, self.open[number] & !self.open[number].neighbours());
        self.at_risk[number] = lawful & !can_leave & !stuck;
    }

    /// `None` if White has only its king.
    fn row(&self, men: &Placement, turn: Color) -> Option<Row<'a>> {
        let entry = Material::entry(self.geometry.size, men)?;
        Some(self.known[&entry.material].row(&entry, turn))
    }
}

/// One in which each piece has a square of its own.
fn real_placement<S: SquareSet>(layout: &Layout, number: usize) -> Option<Placement> {
    layout.placement(number).filter(|men| occupied::<S>(men).len() == men.len())
}
