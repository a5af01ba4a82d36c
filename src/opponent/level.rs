//! The eight levels, and what each of them sees.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;

use crate::search::{MAX_DEPTH, Score};
use crate::text::{Error, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Level(u8);

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The plies that it looks past its own move. At 0 it asks only what can then be taken or checked.
    pub foresight: i32,
    /// How many of 1,000 ordinary captures it overlooks. [`Attention`](super::attention::Attention) scales that for
    /// other moves.
    pub lapses: u32,
    /// Up to how many centipawns it may like a move more than that deserves.
    pub whim: Score,
    pub nodes: u64,
}

/// `docs/play.md` sets the lower ones beside people, and each beside the one below it.
const SKILLS: [Skill; 8] = [
    Skill { foresight: 0, lapses: 380, whim: 120, nodes: 20_000 },
    Skill { foresight: 1, lapses: 190, whim: 100, nodes: 20_000 },
    Skill { foresight: 1, lapses: 105, whim: 80, nodes: 20_000 },
    Skill { foresight: 2, lapses: 75, whim: 65, nodes: 20_000 },
    Skill { foresight: 2, lapses: 25, whim: 42, nodes: 20_000 },
    Skill { foresight: 3, lapses: 8, whim: 32, nodes: 20_000 },
    Skill { foresight: 6, lapses: 0, whim: 25, nodes: 25_000 },
    Skill { foresight: MAX_DEPTH - 1, lapses: 0, whim: 25, nodes: u64::MAX },
];

impl Level {
    pub const NUMBERS: RangeInclusive<u8> = 1..=8;
    pub const USUAL: Level = Level(2);
    /// From here up, a player knows how to mate a bare king.
    pub(super) const SCHOOLED: Level = Level(3);
    pub const STRONGEST: Level = Level(*Level::NUMBERS.end());

    pub(super) fn skill(self) -> Skill {
        SKILLS[usize::from(self.0) - 1]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Level, Error> {
        let number = text.parse().ok().filter(|number| Level::NUMBERS.contains(number));
        number.map(Level).ok_or_else(|| Error::new(ErrorKind::Usage, "A level is a number from 1 to 8."))
    }
}
