//! What the evaluation is made of: features that are counted, each with its weights.

use std::ops::{AddAssign, Mul, Sub};

/// A middlegame and an endgame amount in one word, so that both are summed at once.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pair(i64);

impl Pair {
    pub const fn new(middlegame: i32, endgame: i32) -> Pair {
        Pair(((endgame as i64) << 32) + middlegame as i64)
    }

    pub const fn plus(self, other: Pair) -> Pair {
        Pair(self.0 + other.0)
    }

    pub fn middlegame(self) -> i32 {
        self.0 as i32
    }

    pub fn endgame(self) -> i32 {
        ((self.0 - i64::from(self.middlegame())) >> 32) as i32
    }
}

impl AddAssign for Pair {
    fn add_assign(&mut self, other: Pair) {
        *self = self.plus(other);
    }
}

impl Sub for Pair {
    type Output = Pair;

    fn sub(self, other: Pair) -> Pair {
        Pair(self.0 - other.0)
    }
}

impl Mul<usize> for Pair {
    type Output = Pair;

    fn mul(self, count: usize) -> Pair {
        Pair(self.0 * count as i64)
    }
}

/// Declares `Feature` from a list of names, each with its weights.
macro_rules! features {
    ($($(#[$doc:meta])* $name:ident: [$(($middlegame:expr, $endgame:expr)),+ $(,)?],)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Feature {
            $($(#[$doc])* $name,)+
        }

        impl Feature {
            pub const ALL: &[Feature] = &[$(Feature::$name,)+];

            #[inline(always)]
            pub const fn weights(self) -> &'static [Pair] {
                match self {
                    $(Feature::$name => const { &[$(Pair::new($middlegame, $endgame)),+] },)+
                }
            }
        }
    };
}

pub(super) use features;
