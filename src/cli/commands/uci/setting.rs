//! What `position` and `setoption` have set.

use crate::board::Size;
use crate::cli::chance;
use crate::notation::Given;
use crate::opponent::{Level, Opponent};
use crate::rules::{Move, Position};
use crate::setup::Draft;
use crate::text::quoted;

/// A legal 8×8 position with both kings.
#[derive(Clone, Default)]
pub(super) struct Setting {
    pub position: Position,
    /// The keys of the positions before it that can still come again.
    pub earlier: Vec<u64>,
}

impl Setting {
    /// Reads the words after `position`.
    pub fn read(words: &[&str]) -> Result<Setting, String> {
        let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let position = match start {
            ["startpos"] => Position::default(),
            ["fen", fen @ ..] => {
                Draft::from_fen(&fen.join(" "), Given::default()).map_err(|it| it.to_string())?.position
            }
            _ => return Err("A position is 'startpos' or 'fen' with a FEN, and then perhaps 'moves'.".to_owned()),
        };
        if position.size() != Size::STANDARD {
            return Err(format!("The board is {}, and UCI is for 8x8.", position.size()));
        } else if let Some(color) = position.board().side_without_king() {
            return Err(format!("{} has no king.", color.player()));
        } else if position.is_illegal() {
            return Err(format!("{} is in check, and it is not that side's move.", (!position.turn()).player()));
        }
        let mut setting = Setting { position, earlier: Vec::new() };
        for word in moves.iter().skip(1) {
            setting.play(setting.position.parse_move(word).map_err(|error| error.to_string())?);
        }
        Ok(setting)
    }

    fn play(&mut self, play: Move) {
        self.earlier.push(self.position.key());
        self.position.advance(Some(play));
        if self.position.halfmove_clock() == 0 {
            self.earlier.clear();
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Options {
    level: Level,
    seed: u32,
    /// This game's seed, if that option is 0.
    pub luck: u64,
    is_chess960: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options { level: Level::STRONGEST, seed: 0, luck: chance::seed(), is_chess960: false }
    }
}

impl Options {
    /// `None` at the strongest level, which is the plain search.
    pub fn weaker_player(self) -> Option<Opponent> {
        let seed = if self.seed == 0 { self.luck } else { self.seed.into() };
        (self.level < Level::STRONGEST).then_some(Opponent { level: self.level, seed })
    }

    /// The lines that announce them.
    pub fn offered() -> String {
        let (least, most) = Level::NUMBERS.into_inner();
        format!(
            "option name Skill Level type spin default {most} min {least} max {most}\n\
             option name Seed type spin default 0 min 0 max {}\n\
             option name UCI_Chess960 type check default false",
            i32::MAX
        )
    }

    /// Takes the words after `setoption name`.
    pub fn set(&mut self, words: &[&str]) -> Result<(), String> {
        let text = words.join(" ").to_lowercase();
        let (name, value) = text.split_once(" value ").unwrap_or((&text, ""));
        let refused = |wanted: &str| format!("{} is no value for {name}, which is {wanted}.", quoted(value));
        match name {
            "skill level" => self.level = value.parse().map_err(|_| refused("1 to 8"))?,
            "seed" => self.seed = value.parse().map_err(|_| refused("a whole number"))?,
            "uci_chess960" => self.is_chess960 = value.parse().map_err(|_| refused("true or false"))?,
            _ => return Err(format!("There is no option {}.", quoted(name))),
        }
        Ok(())
    }

    /// In Chess960 the king always castles by taking its rook.
    pub fn name_of(self, play: Move) -> String {
        match play.rook_step() {
            Some((rook, _)) if self.is_chess960 => format!("{}{rook}", play.from()),
            _ => play.to_string(),
        }
    }
}
