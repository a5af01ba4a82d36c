//! Chess.com's monthly archive, `{"games": [{"pgn": "…", …}, …]}`, as the PGN of its games, one game at a time.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use serde::Deserialize;

use super::decode::{self, Stream};
use crate::notation::pgn::LONGEST_GAME;

/// Escapes make a game's text longer. Within this, one that is over the limit costs no other.
const LONGEST_OBJECT: usize = 4 * LONGEST_GAME;

pub(super) fn is_archive(head: &[u8]) -> bool {
    const START: &[u8] = br#"{"games":["#;
    head.iter().filter(|byte| !byte.is_ascii_whitespace()).take(START.len()).eq(START)
}

/// Several archives may follow one another.
pub(super) struct MonthlyGames {
    json: BufReader<Stream>,
    is_in_list: bool,
    pgn: Cursor<String>,
}

#[derive(Deserialize)]
struct Entry {
    pgn: Option<String>,
    rules: Option<String>,
}

impl MonthlyGames {
    pub fn new(json: Stream) -> MonthlyGames {
        MonthlyGames { json: BufReader::new(json), is_in_list: false, pgn: Cursor::default() }
    }

    fn next_game(&mut self) -> io::Result<Option<String>> {
        loop {
            match (self.json.fill_buf()?.first(), self.is_in_list) {
                (None, false) => return Ok(None),
                (None, true) => return Err(decode::refusal("The JSON is cut off.")),
                (Some(b'[' | b']'), _) => self.is_in_list ^= true,
                (Some(b',' | ..=b' '), true) | (Some(_), false) => {}
                (Some(_), true) => return self.read_entry().map(Some),
            }
            self.json.consume(1);
        }
    }

    fn read_entry(&mut self) -> io::Result<String> {
        let mut json = self.json.by_ref().take(LONGEST_OBJECT as u64);
        match Entry::deserialize(&mut serde_json::Deserializer::from_reader(&mut json)) {
            Ok(Entry { pgn: Some(pgn), .. }) => Ok(format!("{}\n\n", pgn.trim_end())),
            // Some variants come without their moves. Each is then rejected by its name, and not lost in silence.
            Ok(Entry { rules: Some(rules), .. }) if rules != "chess" => Ok(format!("[Variant {rules:?}]\n\n*\n\n")),
            Ok(_) => Err(decode::refusal("A game in the JSON has no key 'pgn'.")),
            Err(error) if error.is_io() => Err(error.into()),
            Err(_) if json.limit() == 0 => Err(io::Error::other(crate::text::lines::over_limit("game", LONGEST_GAME))),
            Err(error) if error.is_eof() => Err(decode::refusal("The JSON is cut off.")),
            Err(_) => Err(decode::refusal("The JSON of a game is malformed.")),
        }
    }
}

impl Read for MonthlyGames {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.pgn.fill_buf()?.is_empty() {
            self.pgn = Cursor::new(self.next_game()?.unwrap_or_default());
        }
        self.pgn.read(buffer)
    }
}
