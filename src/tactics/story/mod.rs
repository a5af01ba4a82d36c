//! Finds the ideas in a line. An idea counts only if the line wins something by it.

mod attacks;
mod guards;
mod mates;
mod pins;
mod threats;
mod winning_move;

use super::idea::Insight;
use super::spoils::Spoils;
use super::theme::Theme;
use super::{Tactic, gain};
use crate::analysis::{NamedMove, balance};
use crate::board::{PieceKind, SquareSet};
use crate::rules::{Core, Move, Position, Status, with_core};
use winning_move::WinningMove;

impl Tactic {
    /// The one that a line of best play shows, if the side that starts it mates or wins something.
    pub(crate) fn along(start: &Position, line: &[Move]) -> Option<Tactic> {
        let end = line.iter().fold(start.clone(), |position, &play| position.after(play));
        let is_mate = line.len() % 2 == 1 && end.status() == Status::Checkmate;
        let plies = if is_mate { line.len() } else { gain::first(line, gain::most(line).max(1))?.plies };
        Some(with_core!(start, |core| tell(core, &line[..plies])))
    }
}

pub(super) fn tell<S: SquareSet>(start: &Core<S>, moves: &[Move]) -> Tactic
where
    Position: From<Core<S>>,
{
    let mut positions = vec![start.clone()];
    for (index, &play) in moves.iter().enumerate() {
        positions.push(positions[index].after(play));
    }
    let (is_mate, spoils) = (positions[moves.len()].status() == Status::Checkmate, Spoils::of(moves));
    let greatest_prize = if is_mate { Some(PieceKind::King) } else { spoils.prize().map(|(_, kind)| kind) };
    let first = WinningMove { positions: &positions, moves, index: 0, greatest_prize };
    let mut insights: Vec<Insight> =
        std::iter::successors(Some(first), WinningMove::following).flat_map(|step| step.insights()).collect();
    // From the winner's third move on, the line is one of many. There an idea is kept only if it has no theme and is
    // that third move's, if it is part of the mate, or if it wins the prize that no earlier theme explains.
    let prize = spoils.prize().map(|(index, _)| index);
    let is_explained = insights.iter().any(|it| it.index < 4 && it.idea.theme().is_some());
    insights.retain(|it| match it.index {
        ..4 => true,
        index if is_mate => index == 4 || index + 1 == moves.len(),
        _ => it.idea.theme().is_none() && it.index == 4 || (!is_explained && it.payoff.is_some() && it.payoff == prize),
    });

    let line = NamedMove::line(start, moves.iter().copied(), true);
    let mut themes: Vec<Theme> = insights.iter().filter_map(|insight| insight.idea.theme()).collect();
    // A piece that is won back with the very next move was traded, not sacrificed.
    themes.extend((1..=line.len()).step_by(2).any(|played| balance(&line[..played]) <= -2).then_some(Theme::Sacrifice));
    themes.extend(moves.iter().step_by(2).any(|play| play.promotion().is_some()).then_some(Theme::Promotion));
    themes.sort_unstable();
    themes.dedup();
    Tactic {
        side: start.turn(),
        play: line[0],
        mate: is_mate.then_some(moves.len().div_ceil(2) as u32),
        gain: (!is_mate).then(|| balance(&line)),
        line,
        themes,
        insights,
        spoils,
        start: start.clone().into(),
    }
}

impl<S: SquareSet> WinningMove<'_, S> {
    /// In the order in which a sentence prefers them.
    fn insights(&self) -> impl Iterator<Item = Insight> + use<S> {
        let found = [
            self.mating_pattern(),
            self.double_check(),
            self.fork(),
            self.discovery(),
            self.skewer(),
            self.pin(),
            self.trap(),
            self.removed_guard(),
            self.decoy(),
            self.pinned_guard(),
            self.pinned_blocker(),
            self.deflection(),
            self.double_attack(),
            self.mate_threat(),
            self.fork_threat(),
            self.forced_block(),
            self.promotion_threat(),
            self.undefended(),
            self.plain_attack(),
            self.passed_pawn(),
            self.backer(),
        ];
        found.into_iter().flatten()
    }
}
