//! What a player overlooked: a row of a review's summary, and a word of `--theme`.

use std::fmt;
use std::str::FromStr;

use super::mistake::Mistake;
use crate::tactics::{Tactic, Theme};
use crate::text::{Error, name_in, one_named};

/// What a player overlooked. It displays as, and parses from, a theme's name, `mate` or `exchange`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Weakness {
    /// A tactic with this theme.
    Theme(Theme),
    /// A mate, with a theme or without.
    Mate,
    /// A capture that wins with no theme.
    Exchange,
}

impl Weakness {
    pub(crate) const NAMED: [(Weakness, &str); Theme::NAMED.len() + 2] = {
        let (mut named, mut index) = ([(Weakness::Exchange, "exchange"); _], 0);
        while index < Theme::NAMED.len() {
            named[index] = (Weakness::Theme(Theme::NAMED[index].0), Theme::NAMED[index].1);
            index += 1;
        }
        named[index] = (Weakness::Mate, "mate");
        named
    };

    /// What it takes to see a tactic.
    pub(crate) fn of(tactic: &Tactic) -> impl Iterator<Item = Weakness> {
        tactic.themes.iter().map(|&theme| Weakness::Theme(theme)).chain(plain(tactic))
    }

    pub(crate) fn behind(mistake: &Mistake) -> impl Iterator<Item = Weakness> {
        mistake.themes().iter().map(|&theme| Weakness::Theme(theme)).chain(mistake.tactic().and_then(plain))
    }
}

fn plain(tactic: &Tactic) -> Option<Weakness> {
    let is_exchange = tactic.themes.is_empty() && tactic.play.play.is_capture();
    tactic.mate.map(|_| Weakness::Mate).or(is_exchange.then_some(Weakness::Exchange))
}

impl fmt::Display for Weakness {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(name_in(&Weakness::NAMED, self))
    }
}

impl FromStr for Weakness {
    type Err = Error;

    fn from_str(word: &str) -> Result<Weakness, Error> {
        one_named(&Weakness::NAMED, word, "theme")
    }
}
