//! The terms of a game against the program: the level, the sides, and the coach.

use crate::board::Color;
use crate::notation::Game;
use crate::opponent::{Level, Opponent};
use crate::text::{Error, ErrorKind, Result, quoted};

/// The names in the game's tags. The level follows the program's.
const PLAYER: &str = "You";
const PROGRAM: &str = "enprise level ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Contest {
    pub opponent: Opponent,
    /// The player's.
    pub side: Color,
    pub has_coach: bool,
}

/// What `play` was asked for. The rest is as in the last game, or as usual.
#[derive(Clone, Copy, Default)]
pub(crate) struct Terms {
    pub level: Option<Level>,
    pub side: Option<Color>,
    pub seed: Option<u64>,
    pub has_coach: Option<bool>,
}

impl Terms {
    /// The words after `play`: `3 black`, `level 3 as black` and `--level 3 --as black` are the same.
    pub(super) fn read(words: &[&str]) -> Result<Terms> {
        let text = words.join(" ").to_ascii_lowercase();
        let (mut terms, mut words) = (Terms::default(), text.split([' ', '=']).map(|it| it.trim_start_matches('-')));
        let usage = |message: String| {
            let hint = "'play level 3 black no-coach seed 7' has all that it takes. A move needs no 'play'.";
            Error::new(ErrorKind::Usage, message).with_hint(hint.to_owned())
        };
        while let Some(word) = words.next() {
            match word {
                "" | "as" => {}
                "level" => terms.level = Some(words.next().unwrap_or_default().parse()?),
                "coach" | "no-coach" => terms.has_coach = Some(word == "coach"),
                "seed" => {
                    let seed = words.next().and_then(|seed| seed.parse().ok());
                    terms.seed = Some(seed.ok_or_else(|| usage("A seed is a whole number.".into()))?);
                }
                _ if let Some(side) = Color::named(word) => terms.side = Some(side),
                _ if word.starts_with(|it: char| it.is_ascii_digit()) => terms.level = Some(word.parse()?),
                _ => return Err(usage(format!("'play' does not know {}.", quoted(word)))),
            }
        }
        Ok(terms)
    }
}

impl Contest {
    pub(super) fn sign(self, game: &mut Game) {
        game.set_tag(self.side.player(), PLAYER);
        game.set_tag((!self.side).player(), &format!("{PROGRAM}{}", self.opponent.level));
    }
}

/// The level and the player's side, in a game that was played against the program.
pub(super) fn opponent_named(game: &Game) -> Option<(Level, Color)> {
    let level_of = |side: Color| game.tag(side.player())?.strip_prefix(PROGRAM)?.parse().ok();
    Color::BOTH.into_iter().find_map(|side| Some((level_of(!side)?, side)))
}
