//! Turns games into one task for each move, so that threads help within a game.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Weak};
use std::task::Poll;
use std::time::Duration;

use super::Review;
use crate::coach::game_text::GameText;
use crate::coach::replay::{MoveUnderReview, Replay};
use crate::notation::{Given, Letters};
use crate::scan::Note;
use crate::scan::output::batch::{Batch, Item, Puzzle};
use crate::scan::run::results::Results;
use crate::text::{Error, ErrorKind, joined, quoted};

pub(super) enum Task {
    TryEngine,
    Tell(Item),
    Pose(Box<Puzzle>),
    Judge { game: Arc<GameText>, play: MoveUnderReview, reached: u64 },
}

pub(super) struct Tasks {
    games: Results,
    /// Dead once the results are dropped. Other players' games send no task, so no failed send would stop the loop.
    interest: Weak<()>,
    given: Given,
    reads_comments: bool,
    must_try_engine: bool,
    at_hand: VecDeque<Item>,
    current: Option<(Arc<GameText>, Replay)>,
    /// The stored bytes before and after the games at hand.
    stretch: [u64; 2],
    letters: Letters,
    names: PlayerNames,
    /// A player's games may all be in the other shards.
    is_shard: bool,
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
            if let Some((_, replay)) = self.current.take() {
                return Some(Task::Tell(Item::EndOfGame(replay.moves())));
            }
            if let Some(item) = self.at_hand.pop_front() {
                return Some(self.task_for(item));
            }
            self.interest.upgrade()?;
            if let Poll::Ready(batch) = self.games.poll(Duration::MAX) {
                self.take(batch?);
            }
        }
    }
}

impl Tasks {
    pub fn new(games: Results, review: &Review, interest: &Arc<()>) -> Tasks {
        Tasks {
            games,
            interest: Arc::downgrade(interest),
            given: review.scan.given(),
            reads_comments: !review.no_evals && review.engine.is_none(),
            must_try_engine: review.engine.is_some(),
            at_hand: VecDeque::new(),
            current: None,
            stretch: [0; 2],
            letters: review.scan.letters,
            names: PlayerNames::default(),
            is_shard: review.scan.shard.is_some(),
        }
    }

    fn take(&mut self, mut batch: Batch) {
        self.stretch = [self.stretch[1], batch.reached.max(self.stretch[1])];
        if self.games.lacks_a_player() {
            batch.names.drain(..).for_each(|name| self.names.add(name));
        }
        self.at_hand.extend(batch.into_items());
    }

    fn task_for(&mut self, item: Item) -> Task {
        if let Item::Game(text) = &item {
            self.current = Some((Arc::clone(text), self.replay(text)));
        }
        match item {
            Item::Puzzle(puzzle) => Task::Pose(puzzle),
            Item::Note(_, Note::NoPlayer(name)) if !self.is_shard => {
                Task::Tell(Item::Failed(self.names.lack(&name).into()))
            }
            item => Task::Tell(item),
        }
    }

    /// The scan has told of any fault in the game, which is reviewed up to there.
    fn replay(&self, text: &GameText) -> Replay {
        Replay::new(text.game(self.given, self.letters), text.sides, self.reads_comments)
    }

    fn next_move(&mut self) -> Option<Task> {
        let ((text, replay), [from, to]) = (self.current.as_mut()?, self.stretch);
        let play = replay.next()?;
        let reached = from + ((to - from) as f64 * replay.share_played()) as u64;
        Some(Task::Judge { game: Arc::clone(text), play, reached })
    }
}

/// How often each name has played. Where there are very many, the rarer half is forgotten.
#[derive(Default)]
struct PlayerNames(HashMap<String, u64>);

impl PlayerNames {
    const MOST: usize = 20_000;

    fn add(&mut self, name: String) {
        if !matches!(&*name, "" | "?") {
            *self.0.entry(name.chars().take(60).collect()).or_default() += 1;
        }
        if self.0.len() > PlayerNames::MOST {
            self.0 = self.commonest(PlayerNames::MOST / 2).into_iter().collect();
        }
    }

    fn commonest(&self, count: usize) -> Vec<(String, u64)> {
        let mut names: Vec<_> = self.0.clone().into_iter().collect();
        names.sort_by(|one, other| other.1.cmp(&one.1).then_with(|| one.0.cmp(&other.0)));
        names.truncate(count);
        names
    }

    fn lack(&self, player: &str) -> Error {
        let names = joined(self.commonest(5).iter().map(|(name, games)| format!("{} ({games})", quoted(name))), ", ");
        let others = if names.is_empty() {
            "No game names its players.".into()
        } else {
            format!("The commonest names: {names}.")
        };
        Error::new(ErrorKind::Usage, format!("No game has a player named {}. {others}", quoted(player)))
    }
}
