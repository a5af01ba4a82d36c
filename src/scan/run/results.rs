//! The batches of a running scan, up to its limit, and what can be said only at its end.

use std::task::Poll;
use std::time::Duration;

use super::pipeline::Ordered;
use crate::practice::Repeats;
use crate::scan::output::batch::{Batch, Item};
use crate::scan::{Note, Scan};

/// Dropping this stops the threads.
pub(crate) struct Results {
    /// `None` after the end.
    batches: Option<Ordered<Batch>>,
    /// What is told at the start.
    preamble: Option<Batch>,
    /// How many more matches are wanted.
    wanted: Option<u64>,
    missing_players: Vec<String>,
    /// Each name to keep, until a record has had it.
    missing_names: Vec<Option<String>>,
    lacks_rating: bool,
    /// The exercises so far, if no tactic is to be set twice.
    repeats: Option<Repeats>,
    /// Ends what else the work has started.
    _guard: Option<Box<dyn Send>>,
}

impl Results {
    pub(crate) fn new(batches: Ordered<Batch>, scan: &Scan) -> Results {
        Results {
            batches: Some(batches).filter(|_| scan.limit != Some(0)),
            preamble: None,
            wanted: scan.limit,
            missing_players: scan.wanted_players().cloned().collect(),
            missing_names: scan.keep.iter().cloned().map(Some).collect(),
            lacks_rating: scan.rating.is_some(),
            repeats: None,
            _guard: None,
        }
    }

    pub(crate) fn after(self, preamble: Batch) -> Results {
        Results { preamble: Some(preamble), ..self }
    }

    pub(crate) fn without_repeats(self) -> Results {
        Results { repeats: Some(Repeats::default()), ..self }
    }

    pub(crate) fn guarding(self, guard: impl Send + 'static) -> Results {
        Results { _guard: Some(Box::new(guard)), ..self }
    }

    /// The next batch or the end, unless neither comes in time.
    pub fn poll(&mut self, patience: Duration) -> Poll<Option<Batch>> {
        let Some(batches) = self.batches.as_mut().filter(|_| self.preamble.is_none()) else {
            return Poll::Ready(self.preamble.take());
        };
        let mut batch = std::task::ready!(batches.poll(patience));
        batch.iter_mut().for_each(|batch| self.take_stock(batch));
        if batch.as_ref().is_none_or(|batch| batch.is_last) || self.wanted == Some(0) {
            self.batches = None;
            let rating = self.lacks_rating.then(|| "Rating".to_owned());
            let names = self.missing_names.drain(..).chain([rating]).flatten().map(Note::NotKept);
            let notes = self.missing_players.iter().cloned().map(Note::NoPlayer).chain(names);
            notes.for_each(|note| batch.get_or_insert_default().push(Item::Note(None, note)));
        }
        Poll::Ready(batch)
    }

    /// Whether some wanted player has been in no game so far.
    pub(crate) fn lacks_a_player(&self) -> bool {
        !self.missing_players.is_empty()
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.batches.as_ref().is_none_or(Ordered::is_idle)
    }

    fn take_stock(&mut self, batch: &mut Batch) {
        if self.repeats.as_mut().zip(batch.lone_exercise()).is_some_and(|(repeats, it)| !repeats.is_new(it)) {
            *batch = Batch::default();
        }
        self.lacks_rating &= !batch.has_rating;
        if let Some(wanted) = &mut self.wanted {
            batch.end_after(*wanted);
            *wanted -= batch.matches;
        }
        self.missing_players.retain(|player| !batch.players.contains(player));
        for (name, &has_kept) in self.missing_names.iter_mut().zip(&batch.has_kept) {
            name.take_if(|_| has_kept);
        }
    }
}
