//! Where a sitting's exercises come from.

use std::collections::{HashSet, VecDeque};
use std::io;
use std::task::Poll;
use std::time::{Duration, Instant};

use super::deck_file::DeckFile;
use crate::cli::commands::complaints::Complaints;
use crate::cli::console::Console;
use crate::practice::plan::Item;
use crate::practice::{Exercise, record};
use crate::scan::{self, Results};

/// A longer wait is announced, and is not made for exercises that will not be set.
const PATIENCE: Duration = Duration::from_secs(1);

pub(crate) struct Supply {
    at_hand: VecDeque<Item>,
    /// The files, which other threads search while the solver thinks.
    files: Option<Results>,
    /// How many more of their exercises are wanted.
    wanted: usize,
    passes_over_answered: bool,
    seen: HashSet<String>,
    pub complaints: Complaints,
}

impl Supply {
    pub fn of_plan(items: impl IntoIterator<Item = Item>) -> Supply {
        let (at_hand, seen, complaints) = (items.into_iter().collect(), HashSet::new(), Complaints::default());
        Supply { at_hand, files: None, wanted: 0, passes_over_answered: false, seen, complaints }
    }

    pub fn of_files(files: Results, limit: usize, passes_over_answered: bool) -> Supply {
        Supply { files: Some(files), wanted: limit, passes_over_answered, ..Supply::of_plan([]) }
    }

    pub fn next(&mut self, deck: &mut DeckFile, console: &mut Console) -> io::Result<Option<Item>> {
        let is_served = |supply: &Supply| !supply.at_hand.is_empty();
        if !self.search(Some(PATIENCE), is_served, deck, console)? {
            if console.is_terminal {
                console.say("Looking for an exercise…").and_then(|()| io::Write::flush(console))?;
            }
            self.search(None, is_served, deck, console)?;
        }
        Ok(self.at_hand.pop_front())
    }

    /// Adds the files' exercises that were not reached, so that to name them again adds nothing.
    pub fn close(&mut self, is_awaited: bool, deck: &mut DeckFile, console: &mut Console) -> io::Result<()> {
        self.search(is_awaited.then_some(PATIENCE), |_| false, deck, console).map(drop)
    }

    /// False if the patience has run out first.
    fn search(
        &mut self,
        patience: Option<Duration>,
        is_served: impl Fn(&Supply) -> bool,
        deck: &mut DeckFile,
        console: &mut Console,
    ) -> io::Result<bool> {
        let start = Instant::now();
        while !is_served(self) && self.wanted > 0 {
            if patience.is_some_and(|patience| start.elapsed() > patience) {
                return Ok(false);
            }
            let batch = match self.files.as_mut().map(|files| files.poll(PATIENCE / 10)) {
                Some(Poll::Ready(Some(batch))) => batch,
                Some(Poll::Pending) => continue,
                Some(Poll::Ready(None)) | None => break,
            };
            for item in batch.into_items() {
                match item {
                    scan::Item::Exercise(exercise) => self.take(exercise, deck, console)?,
                    other => self.complaints.tell(&other, console)?,
                }
            }
        }
        self.files.take_if(|_| self.wanted == 0);
        Ok(true)
    }

    fn take(&mut self, exercise: Box<Exercise>, deck: &mut DeckFile, console: &mut Console) -> io::Result<()> {
        let is_old = self.passes_over_answered && deck.has_answered(&exercise);
        if !is_old && self.seen.insert(record::identity(&exercise.position.to_string()).to_owned()) {
            deck.add(&exercise, console)?;
            self.at_hand.push_back(Item::Exercise(exercise));
            self.wanted = self.wanted.saturating_sub(1);
        }
        Ok(())
    }
}
