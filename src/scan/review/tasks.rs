//! Turns games into one task for each move, so that threads help within a game.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, OnceLock, Weak};
use std::task::Poll;
use std::time::Duration;

use super::Review;
use crate::coach::Findings;
use crate::coach::evaluation::{Advantage, Evaluation};
use crate::notation::{Game, Given, pgn};
use crate::rules::Position;
use crate::scan::output::batch::{Batch, GameText, Item};
use crate::scan::run::pipeline::Ordered;
use crate::text::{Error, ErrorKind, Result, joined, quoted};

pub(super) enum Task {
    TryEngine,
    Tell(Item),
    Judge { game: Arc<GameText>, before: Arc<Stop>, after: Arc<Stop>, reached: u64 },
}

/// A position of a game. The move to it and the move from it share what is found out about it.
pub(super) struct Stop {
    pub position: Position,
    pub evaluation: OnceLock<Result<Option<Evaluation>>>,
    pub findings: Arc<Findings>,
}

impl Stop {
    fn new(position: Position, advantage: Option<Advantage>) -> Arc<Stop> {
        let known = advantage.map(|advantage| Ok(Some(Evaluation { advantage, line: Vec::new() })));
        Arc::new(Stop { position, evaluation: known.map(OnceLock::from).unwrap_or_default(), findings: Arc::default() })
    }
}

pub(super) struct Tasks {
    games: Ordered<Batch>,
    /// Gone once the results are dropped. No task would find that out while only other players' games come.
    interest: Weak<()>,
    given: Given,
    reads_comments: bool,
    must_try_engine: bool,
    at_hand: VecDeque<Item>,
    current: Option<Replay>,
    /// The stored bytes before and after the games at hand.
    stretch: [u64; 2],
    /// Until the player has been in a game.
    missing: Option<(String, Names)>,
}

struct Replay {
    text: Arc<GameText>,
    game: Game,
    last: Arc<Stop>,
}

impl Iterator for Tasks {
    type Item = Task;

    fn next(&mut self) -> Option<Task> {
        if std::mem::take(&mut self.must_try_engine) {
            return Some(Task::TryEngine);
        }
        loop {
            if let Some(task) = self.next_move() {
                return Some(task);
            }
            if self.current.take().is_some() {
                return Some(Task::Tell(Item::EndOfGame));
            }
            if let Some(item) = self.at_hand.pop_front() {
                self.current = if let Item::Game(text) = &item { self.replay(text) } else { None };
                return Some(Task::Tell(item));
            }
            self.interest.upgrade()?;
            match self.games.poll(Duration::MAX) {
                Poll::Ready(Some(batch)) => self.take(batch),
                Poll::Ready(None) => {
                    let (player, names) = self.missing.take()?;
                    return Some(Task::Tell(Item::Failed(names.lack(&player).into())));
                }
                Poll::Pending => {}
            }
        }
    }
}

impl Tasks {
    pub fn new(games: Ordered<Batch>, review: &Review, interest: &Arc<()>) -> Tasks {
        Tasks {
            games,
            interest: Arc::downgrade(interest),
            given: review.scan.given(),
            reads_comments: !review.no_evals && review.engine.is_none(),
            must_try_engine: review.engine.is_some(),
            at_hand: VecDeque::new(),
            current: None,
            stretch: [0; 2],
            missing: review.scan.player.clone().map(|player| (player, Names::default())),
        }
    }

    fn take(&mut self, mut batch: Batch) {
        self.stretch = [self.stretch[1], batch.reached.max(self.stretch[1])];
        self.missing.take_if(|_| batch.has_player);
        if let Some((_, names)) = &mut self.missing {
            batch.names.drain(..).for_each(|name| names.add(name));
        }
        self.at_hand.extend(batch.into_items());
    }

    /// The scan has told of any fault in the game, which is reviewed up to there.
    fn replay(&self, text: &Arc<GameText>) -> Option<Replay> {
        let mut reader = pgn::Reader::new(text.pgn.as_bytes());
        let tags = reader.next_game()?;
        let (game, _) = Game::read(&mut reader, tags, self.given);
        let last = Stop::new(game.start().clone(), None);
        Some(Replay { text: Arc::clone(text), game, last })
    }

    fn next_move(&mut self) -> Option<Task> {
        let Replay { text, game, last } = self.current.as_mut()?;
        loop {
            let (mut position, done) = (last.position.clone(), last.position.ply() as usize);
            let step = game.moves().get(done)?;
            position.advance(step.play());
            let advantage = step.command("eval").filter(|_| self.reads_comments).and_then(Advantage::read);
            let after = Stop::new(position, advantage);
            let before = std::mem::replace(last, Arc::clone(&after));
            if text.sides[before.position.turn()] {
                let [from, to] = self.stretch;
                let reached = from + ((to - from) as f64 * (done + 1) as f64 / game.moves().len() as f64) as u64;
                return Some(Task::Judge { game: Arc::clone(text), before, after, reached });
            }
        }
    }
}

/// How often each name has played. Where there are very many, the rarer half is forgotten.
#[derive(Default)]
struct Names(HashMap<String, u64>);

impl Names {
    const MOST: usize = 20_000;

    fn add(&mut self, name: String) {
        if !matches!(&*name, "" | "?") {
            *self.0.entry(name.chars().take(60).collect()).or_default() += 1;
        }
        if self.0.len() > Names::MOST {
            self.0 = std::mem::take(self).commonest(Names::MOST / 2).into_iter().collect();
        }
    }

    fn commonest(self, count: usize) -> Vec<(String, u64)> {
        let mut names: Vec<_> = self.0.into_iter().collect();
        names.sort_by(|one, other| other.1.cmp(&one.1).then_with(|| one.0.cmp(&other.0)));
        names.truncate(count);
        names
    }

    fn lack(self, player: &str) -> Error {
        let names = joined(self.commonest(5).iter().map(|(name, games)| format!("{} ({games})", quoted(name))), ", ");
        let others = if names.is_empty() {
            "No game names its players.".into()
        } else {
            format!("The commonest names: {names}.")
        };
        Error::new(ErrorKind::Usage, format!("No game has a player named {}. {others}", quoted(player)))
    }
}
