//! What a position must have to be in each lesson, and in its easy, middle or hard tier.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use enprise::{Analysis, Attempt, Capture, Grade, Move, PieceKind, Position, Search, Status, Tactic, Theme, analyse};
use serde_json::{Value, json};

use crate::Result;
use crate::referee::Referee;
use crate::thinning::lead;

pub type Tiers = [RangeInclusive<usize>; 3];

/// How many pieces the boards of each tier usually have.
pub const TIERS: Tiers = [6..=10, 12..=17, 19..=30];

pub struct Recipe {
    pub name: &'static str,
    /// The start of the goal's word in a deck.
    goal: &'static str,
    pub pieces: Option<Tiers>,
    /// Takes the tier, and how many exercises that has so far.
    pub fits: fn(&Glance, usize, usize) -> bool,
}

/// A position with what is quickly known about it.
pub struct Glance {
    pub position: Position,
    analysis: Analysis,
    search: Search,
    tactic: OnceCell<Option<Tactic>>,
}

const FIRST_STEPS: Option<Tiers> = Some([3..=6, 8..=14, 17..=28]);

pub static LESSONS: [Recipe; 14] = [
    Recipe { name: "check", goal: "name-checkers", pieces: FIRST_STEPS, fits: check },
    Recipe { name: "capture", goal: "name-captures", pieces: FIRST_STEPS, fits: capture },
    Recipe { name: "escape", goal: "escape", pieces: None, fits: escape },
    Recipe { name: "free-piece", goal: "win-piece", pieces: None, fits: free_piece },
    Recipe { name: "exchange", goal: "win-", pieces: None, fits: exchange },
    Recipe { name: "mate-in-one", goal: "mate-in-1", pieces: Some([4..=8, 10..=17, 19..=30]), fits: mate_in_one },
    Recipe { name: "fork", goal: "win-", pieces: None, fits: |it, tier, _| it.wins_by(Theme::Fork, tier) },
    Recipe { name: "pin", goal: "win-", pieces: None, fits: |it, tier, _| it.wins_by(Theme::Pin, tier) },
    Recipe { name: "skewer", goal: "win-", pieces: None, fits: |it, tier, _| it.wins_by(Theme::Skewer, tier) },
    Recipe { name: "discovery", goal: "win-", pieces: None, fits: |it, tier, _| it.wins_by(Theme::Discovery, tier) },
    Recipe { name: "back-rank", goal: "mate-in-", pieces: Some([6..=12, 12..=22, 12..=28]), fits: back_rank },
    Recipe { name: "threat", goal: "stop-threat", pieces: None, fits: threat },
    Recipe { name: "mate-in-two", goal: "mate-in-2", pieces: None, fits: mate_in_two },
    Recipe { name: "stalemate", goal: "mate-in-", pieces: Some([3..=5, 4..=9, 3..=9]), fits: stalemate },
];

impl Recipe {
    /// The line for the course, if the whole search and the referee agree with the glance.
    pub fn exercise(&self, position: &Position, tier: usize, referee: &mut Referee) -> Result<Option<Value>> {
        if self.goal.starts_with("name-") {
            return Ok(Some(json!({ "fen": position.to_string(), "goal": self.goal })));
        }
        let search = Search::default();
        let Some(exercise) = search.exercise(position)? else { return Ok(None) };
        let mut line = json!(exercise);
        line.as_object_mut().and_then(|keys| keys.remove("task"));
        let word = |key: &str| line[key].as_str().unwrap_or_default();
        let first = position.parse_move(word("line").split(' ').next().unwrap_or_default())?;
        let is_wrong = |play: &Move| {
            Attempt::new(&exercise, &search).answer(&play.to_string()).is_ok_and(|it| it.grade == Grade::Wrong)
        };
        let is_sound = match exercise.tactic() {
            _ if !word("goal").starts_with(self.goal) => false,
            Some(tactic) if tactic.mate.is_some() => (self.fits)(&Glance::with(position, search.clone()), tier, 0),
            Some(_) => {
                (self.fits)(&Glance::with(position, search.clone()), tier, 0) && referee.wins_alone(position, first)?
            }
            // A check only puts a threat off.
            None if self.goal == "stop-threat" && position.san(first).is_some_and(|san| san.ends_with('+')) => false,
            None => {
                referee.holds(position, first)?
                    && position.legal_moves().iter().filter(|play| !is_wrong(play)).take(4).count()
                        < 4.min(position.legal_moves().len())
            }
        };
        Ok(is_sound.then_some(line))
    }
}

impl Glance {
    pub fn at(position: &Position) -> Glance {
        Glance::with(position, Search::default().with_nodes(4000))
    }

    fn with(position: &Position, search: Search) -> Glance {
        Glance { position: position.clone(), analysis: analyse(position), search, tactic: OnceCell::new() }
    }

    fn tactic(&self) -> Option<&Tactic> {
        self.tactic.get_or_init(|| self.search.tactic(&self.position).ok()?).as_ref()
    }

    fn captures(&self) -> impl Iterator<Item = &Capture> {
        self.analysis.captures.iter().filter(|capture| capture.side == self.position.turn())
    }

    fn mates(&self) -> usize {
        self.analysis.checks.iter().filter(|check| check.mate).count()
    }

    fn lead(&self) -> i32 {
        lead(&self.position, self.position.turn())
    }

    /// The game is open, and the mover is not in check.
    fn is_level(&self) -> bool {
        self.analysis.status == Status::Safe && (-3..=2).contains(&self.lead())
    }

    /// By that idea alone, and in an easy exercise with the next move.
    fn wins_by(&self, theme: Theme, tier: usize) -> bool {
        let is_plain = |tactic: &Tactic| {
            let first = tactic.play.as_move();
            let is_prepared = first.victim().is_none() || (tier > 0 && tactic.line.len() > 2);
            tactic.themes == [theme] && tactic.gain >= Some(2) && is_prepared && tactic.line.len() <= 4 + tier / 2
        };
        self.is_level() && self.captures().all(|it| it.gain < 2) && self.tactic().is_some_and(is_plain)
    }
}

/// Most have one checker, of each kind in turn. Some have none, and some two.
fn check(it: &Glance, tier: usize, so_far: usize) -> bool {
    const KINDS: [PieceKind; 5] =
        [PieceKind::Rook, PieceKind::Bishop, PieceKind::Knight, PieceKind::Queen, PieceKind::Pawn];
    let kinds: Vec<_> =
        it.analysis.checkers.iter().filter_map(|&square| it.position.board().piece_at(square)).collect();
    it.lead().abs() <= 5
        && match (tier, so_far) {
            (1.., 5) => kinds.is_empty() && !it.position.pinned().is_empty(),
            (1, 6) | (2, 6..) => kinds.len() == 2,
            _ => matches!(kinds[..], [only] if only.kind == KINDS[so_far % KINDS.len()]),
        }
}

/// In the hard tier, some also have a capture that is forbidden.
fn capture(it: &Glance, tier: usize, so_far: usize) -> bool {
    let mut victims: Vec<_> = it.captures().map(|capture| capture.play.to()).collect();
    victims.sort_unstable();
    victims.dedup();
    let has_forbidden = it.analysis.forbidden.iter().any(|capture| capture.side == it.position.turn());
    let wanted = [1 + so_far / 6, 2, 2 + so_far % 2][tier];
    it.is_level() && victims.len() == wanted && has_forbidden == (tier == 2 && so_far.is_multiple_of(2))
}

/// The ways out take turns at being the right one.
fn escape(it: &Glance, _: usize, so_far: usize) -> bool {
    let Some(ways) = it.analysis.escapes.as_ref().filter(|_| (-1..=3).contains(&it.lead())) else { return false };
    let kinds = [&ways.capture, &ways.block, &ways.flee];
    let has_choice = kinds.iter().filter(|moves| !moves.is_empty()).count() > 1;
    let is_of_kind = |advice: enprise::Advice| kinds[so_far % 3].contains(&advice.play);
    has_choice && it.tactic().is_none() && it.search.advice(&it.position).is_ok_and(|it| it.is_some_and(is_of_kind))
}

/// Later ones also offer a capture that loses.
fn free_piece(it: &Glance, tier: usize, _: usize) -> bool {
    let is_free = |tactic: &Tactic| tactic.themes == [Theme::Hanging] && tactic.line.len() == 1;
    let has_bait = tier == 0 || it.captures().any(|capture| capture.gain < 0);
    it.is_level() && has_bait && it.captures().any(|it| it.gain >= 3) && it.tactic().is_some_and(is_free)
}

/// A cheaper piece takes a dearer one, or in the later tiers there is one attacker more than defenders.
fn exchange(it: &Glance, tier: usize, _: usize) -> bool {
    let is_long_enough = |capture: &&Capture| capture.gain >= 2 && capture.line.len() >= if tier == 0 { 2 } else { 3 };
    let capture = it.captures().find(is_long_enough).filter(|_| it.is_level());
    capture.is_some_and(|capture| {
        let is_the_point =
            |tactic: &Tactic| tactic.themes.is_empty() && tactic.line.iter().all(|it| it.to() == capture.play.to());
        it.tactic().is_some_and(|tactic| is_the_point(tactic) && tactic.line.len() > 1 && tactic.mate.is_none())
    })
}

fn mate_in_one(it: &Glance, tier: usize, _: usize) -> bool {
    let queens = it.position.board().pieces().filter(|(_, piece)| piece.kind == PieceKind::Queen);
    let has_two_queens = queens.filter(|(_, queen)| queen.color == it.position.turn()).count() > 1;
    let is_fair_fight = !has_two_queens && it.lead() <= if tier == 0 { 14 } else { 6 };
    it.mates() == 1 && it.analysis.checks.len() > tier && it.analysis.status == Status::Safe && is_fair_fight
}

fn back_rank(it: &Glance, tier: usize, _: usize) -> bool {
    let length = if tier < 2 { 1..=1 } else { 2..=3 };
    let is_back_rank = |tactic: &Tactic| {
        tactic.themes.contains(&Theme::BackRank) && tactic.mate.is_some_and(|it| length.contains(&it))
    };
    let may_be = it.analysis.status == Status::Safe && it.lead() <= 6 && !it.analysis.checks.is_empty();
    may_be && (tier == 2 || it.mates() == 1) && it.tactic().is_some_and(is_back_rank)
}

/// A mate in one, or in every other hard one a fork.
fn threat(it: &Glance, tier: usize, so_far: usize) -> bool {
    let is_fork = |danger: Tactic| danger.themes == [Theme::Fork] && danger.gain >= Some(3) && danger.line.len() <= 4;
    let is_threatened = || match tier == 2 && so_far % 2 == 1 {
        true => {
            it.analysis.hanging.is_empty() && it.search.danger(&it.position).is_ok_and(|it| it.is_some_and(is_fork))
        }
        false => !it.analysis.threats.is_empty(),
    };
    it.analysis.status == Status::Safe && (-1..=3).contains(&it.lead()) && is_threatened() && it.tactic().is_none()
}

/// The easier ones start with a check, and the hard ones give something up or start quietly.
fn mate_in_two(it: &Glance, tier: usize, _: usize) -> bool {
    let fits = |tactic: &Tactic| {
        let is_plain = tactic.play.san().ends_with('+') && !tactic.themes.contains(&Theme::Sacrifice);
        tactic.mate == Some(2) && is_plain == (tier < 2)
    };
    it.analysis.status == Status::Safe && it.lead() <= if tier == 0 { 9 } else { 6 } && it.tactic().is_some_and(fits)
}

/// Several moves stalemate, and one mates: in the hard tier, in two.
fn stalemate(it: &Glance, tier: usize, _: usize) -> bool {
    let stalemates = |play: &&Move| {
        let mut after = it.position.clone();
        after.play(**play).is_ok() && after.status() == Status::Stalemate
    };
    let is_tempting = || it.position.legal_moves().iter().filter(stalemates).count() >= 2 + tier % 2;
    let mates = || if tier < 2 { it.mates() == 1 } else { it.tactic().is_some_and(|tactic| tactic.mate == Some(2)) };
    (5..=15).contains(&it.lead()) && is_tempting() && mates()
}
