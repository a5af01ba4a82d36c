//! One machine's share of a job.

use std::ops::Range;
use std::str::FromStr;

use crate::notation::pgn;
use crate::scan::formats::layout::{Layout, is_skipped};
use crate::scan::formats::reader::Chunk;
use crate::text::{Error, ErrorKind, lines};

/// Every Nth record, from the Kth. It parses from `K/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    first: u64,
    step: u64,
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Shard, Error> {
        let numbers = text.split_once('/').and_then(|(k, n)| k.trim().parse().ok().zip(n.trim().parse().ok()));
        let shard = numbers.map(|(first, step)| Shard { first, step }).filter(|it| (1..=it.step).contains(&it.first));
        shard.ok_or_else(|| Error::new(ErrorKind::Usage, "A shard is K/N with K from 1 to N, such as 2/8."))
    }
}

/// Counts the records of all inputs, good and bad, and picks those of a shard.
pub(crate) struct Dealer {
    shard: Shard,
    dealt: u64,
}

impl Dealer {
    pub fn new(shard: Shard) -> Dealer {
        Dealer { shard, dealt: 0 }
    }

    pub fn takes_next(&mut self) -> bool {
        self.dealt += 1;
        self.dealt % self.shard.step == self.shard.first % self.shard.step
    }

    pub fn share_of(&mut self, chunk: &Chunk, layout: &Layout) -> Chunk {
        let mut share = Chunk::default();
        for (run, mut line) in chunk.records() {
            let mut counted = 0;
            for record in records_in(run, layout).into_iter().filter(|_| self.takes_next()) {
                line += lines::count_breaks(&run[std::mem::replace(&mut counted, record.start)..record.start]);
                share.push(&run[record], line);
            }
        }
        share
    }
}

/// A reader leaves lines and games together, and passes on blank lines and comments, which are no records.
fn records_in(run: &[u8], layout: &Layout) -> Vec<Range<usize>> {
    let is_record = |text: &[u8]| match layout {
        Layout::Csv(columns) => !columns.is_no_row(text),
        _ => !is_skipped(lines::trim(text)),
    };
    match layout {
        Layout::Lines | Layout::JsonLines => {
            let ranges = lines::split(run, true).scan(0, |at, line| Some(std::mem::replace(at, *at + line.len())..*at));
            ranges.filter(|line| is_record(&run[line.clone()])).collect()
        }
        Layout::Pgn { .. } => {
            let mut reader = pgn::Reader::new(run);
            std::iter::from_fn(|| reader.next_game().map(|_| reader.finish_record())).collect()
        }
        Layout::Csv(_) | Layout::Grids(_) => is_record(run).then_some(0..run.len()).into_iter().collect(),
    }
}
