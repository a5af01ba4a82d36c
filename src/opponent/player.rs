//! A level with its seed, and the move that it plays.

use super::attention::Attention;
use super::deliberation::{Deliberation, Thought};
use super::level::Level;
use crate::board::SquareSet;
use crate::endings::Value;
use crate::rules::{Core, Move, Position, with_core};
use crate::search::{MATE, MAX_DEPTH, Root, Score};
use crate::tactics::{Interrupted, Search};

/// For so many moves the strongest level has its whims too, so that its games vary.
const OPENING_MOVES: u32 = 3;
/// What it takes to mate a bare king where no table tells how.
const MATING_NODES: u64 = 50_000;

/// The same level, seed and game always give the same move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Opponent {
    pub level: Level,
    pub seed: u64,
}

/// What may hold a player below its level.
pub(crate) struct Bounds<'a> {
    /// Its nodes, its interrupt, and the endings that it solves.
    pub search: &'a Search,
    pub depth: i32,
    /// The legal moves to choose from.
    pub moves: &'a [Move],
}

impl Opponent {
    /// `earlier` has the keys of the game's positions before this one. `None` if there is no legal move.
    pub fn reply(self, position: &Position, earlier: &[u64], search: &Search) -> Result<Option<Move>, Interrupted> {
        search.unless_interrupted(|search| {
            let bounds = Bounds { search, depth: MAX_DEPTH, moves: &position.legal_moves() };
            self.think(position, earlier, &bounds).map(|thought| thought.play)
        })
    }

    /// After an interrupt, this is the best move so far.
    pub fn think(self, position: &Position, earlier: &[u64], bounds: &Bounds) -> Option<Thought> {
        let is_hunt = with_core!(position, |core| !core.pieces().side(!core.turn()).has_many());
        let nodes = match self.level {
            Level::STRONGEST => bounds.search.nodes,
            level if is_hunt && level >= Level::SCHOOLED => bounds.search.nodes.min(MATING_NODES),
            _ => return with_core!(position, |core| self.deliberate(core, earlier, bounds)),
        };
        perfect(position, earlier, bounds).or_else(|| match position.move_number() {
            ..=OPENING_MOVES if !is_hunt => with_core!(position, |core| self.deliberate(core, earlier, bounds)),
            _ => with_core!(position, |core| searched(core, earlier, bounds, nodes)),
        })
    }

    fn deliberate<S: SquareSet>(self, position: &Core<S>, earlier: &[u64], bounds: &Bounds) -> Option<Thought>
    where
        Position: From<Core<S>>,
    {
        let (mut skill, keys) = (self.level.skill(), &[earlier, &[position.key()]].concat());
        (skill.foresight, skill.nodes) = (skill.foresight.min(bounds.depth - 1), skill.nodes.min(bounds.search.nodes));
        let mut searcher = bounds.search.searcher(skill.nodes, keys);
        searcher.budget.allow(skill.nodes);
        // With the move's number, a position that comes back gets a fresh look.
        let turn = position.key().rotate_left(position.state().clocks.fullmove);
        let attention = Attention { skill, seed: fastrand::Rng::with_seed(self.seed).u64(..) ^ turn };
        Deliberation { position, keys, attention, searcher }.choose(bounds.moves)
    }
}

/// The best move of an ending that is solved.
fn perfect(position: &Position, earlier: &[u64], bounds: &Bounds) -> Option<Thought> {
    let finding = bounds.search.solves(position).then(|| bounds.search.find(position, earlier))?;
    let (best, value) = finding.solved?.in_game.into_iter().find(|(it, _)| bounds.moves.contains(&it.play))?;
    let score = match value {
        Value::Win(moves) => MATE + 1 - 2 * Score::from(moves),
        Value::Draw => 0,
        Value::Loss(moves) => 2 * Score::from(moves) - MATE,
    };
    Some(Thought { play: best.play, score, depth: 1, nodes: finding.nodes })
}

fn searched<S: SquareSet>(position: &Core<S>, earlier: &[u64], bounds: &Bounds, nodes: u64) -> Option<Thought> {
    let mut root = Root::among(position, |play| bounds.moves.contains(&play));
    let mut searcher = bounds.search.searcher(nodes, earlier);
    searcher.budget.allow(nodes);
    // Running out of nodes is the usual way for this search to end.
    let _ = searcher.deepen(&mut root, bounds.depth);
    let (score, depth) = root.best().map_or((0, 1), |best| (best.score, best.depth));
    Some(Thought { play: *root.moves().first()?, score, depth, nodes: searcher.budget.used() })
}
