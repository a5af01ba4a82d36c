//! The results of a scan, as a program takes them.

use std::collections::VecDeque;
use std::task::Poll;
use std::time::Duration;

use super::results::Results;
use crate::coach::class::Class;
use crate::scan::output::batch::{Batch, Item};
use crate::scan::review::gather::Gatherer;
use crate::scan::{Fault, Note};

/// One result, fault or note of a scan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A matching position, a mistake, an exercise or a player, as one JSON object.
    Object(String),
    /// A bad record. The scan goes on with the next.
    Rejected(Fault),
    /// An input that could not be read, or not to its end. The scan goes on with the next.
    Failed(Fault),
    /// Something that may not be as the user expects, with the name of the input if it is about one.
    Note(Option<String>, Note),
}

/// The events of a running scan, in the order of the input. Dropping it stops the scan's threads.
pub struct Objects {
    batches: Results,
    at_hand: VecDeque<Event>,
    /// If the objects are its rows, until they have been given.
    class: Option<(Class, Gatherer)>,
}

impl Objects {
    pub(crate) fn new(batches: Results) -> Objects {
        Objects { batches, at_hand: VecDeque::new(), class: None }
    }

    pub(crate) fn of_class(batches: Results) -> Objects {
        Objects { class: Some(Default::default()), ..Objects::new(batches) }
    }

    /// As `next`, but gives up after about that long, so that the caller can look out for an interrupt.
    pub fn poll(&mut self, patience: Duration) -> Poll<Option<Event>> {
        if self.at_hand.is_empty() {
            match std::task::ready!(self.batches.poll(patience)) {
                Some(batch) => self.unpack(&batch),
                None => {
                    let Some((class, _)) = self.class.take() else { return Poll::Ready(None) };
                    let rows = class.pupils().filter_map(|pupil| serde_json::to_string(&pupil.progress()).ok());
                    self.at_hand.extend(rows.map(Event::Object));
                }
            }
        }
        self.at_hand.pop_front().map_or(Poll::Pending, |event| Poll::Ready(Some(event)))
    }

    /// Whether the last [`Objects::poll`] found no work under way. A caller that also supplies the input can then wait
    /// for more of that, and holds back no event by doing so.
    pub fn is_idle(&self) -> bool {
        self.at_hand.is_empty() && self.batches.is_idle()
    }

    fn unpack(&mut self, batch: &Batch) {
        for (text, item) in batch.parts() {
            if let Some(((class, gatherer), item)) = self.class.as_mut().zip(item) {
                gatherer.take(item).into_iter().for_each(|game| game.enter_in(class));
            }
            self.at_hand.extend(String::from_utf8_lossy(text).lines().map(|line| Event::Object(line.to_owned())));
            self.at_hand.extend(match item {
                Some(Item::Exercise(exercise)) => serde_json::to_string(exercise).ok().map(Event::Object),
                Some(Item::Rejected(fault)) => Some(Event::Rejected(fault.clone())),
                Some(Item::Failed(fault)) => Some(Event::Failed(fault.clone())),
                Some(Item::Note(file, note)) => Some(Event::Note(file.clone(), note.clone())),
                _ => None,
            });
        }
    }
}

impl Iterator for Objects {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        loop {
            if let Poll::Ready(event) = self.poll(Duration::MAX) {
                return event;
            }
        }
    }
}
