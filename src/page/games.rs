//! A file of games, taken apart so that each can be reviewed by a request of its own.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::{address, query};
use crate::board::Color;
use crate::coach::name;
use crate::notation::Given;
use crate::notation::pgn::Reader;
use crate::text::{Error, ErrorKind, Result, Utf16, decoded, lines, printable};

const LARGEST_FILE: usize = 8 << 20;

#[derive(Deserialize)]
struct FileQuery {
    name: String,
    base64: String,
}

#[derive(Default, Serialize)]
pub(super) struct Listing {
    games: Vec<ListedGame>,
    /// In the order in which they first appear.
    players: Vec<Player>,
    /// Each with its place, as the command tells it.
    faults: Vec<String>,
}

#[derive(Serialize)]
struct ListedGame {
    pgn: String,
    line: usize,
    is_partial: bool,
    /// White's and Black's place among the players, if they are named.
    players: [Option<usize>; 2],
}

#[derive(Serialize)]
struct Player {
    name: String,
    games: usize,
}

pub(super) fn list(query: &str) -> Result<Listing> {
    let FileQuery { name, base64 } = query::read(query)?;
    let bytes = BASE64_STANDARD.decode(base64).map_err(query::invalid)?;
    if bytes.len() > LARGEST_FILE {
        return Err(lines::over_limit("file", LARGEST_FILE));
    }
    let bytes = Utf16::of(&bytes).map(|order| order.decode(&bytes).into_bytes()).unwrap_or(bytes);
    Listing::of(bytes.strip_prefix(lines::BOM).unwrap_or(&bytes), &printable(&name))
}

impl Listing {
    fn of(text: &[u8], file: &str) -> Result<Listing> {
        let (mut listing, mut places, mut reader) = (Listing::default(), HashMap::new(), Reader::new(text));
        let (mut line, mut counted, mut has_moves) = (1, 0, false);
        while let Some(tags) = reader.next_game() {
            let start = reader.game_start();
            line += lines::count_breaks(&text[std::mem::replace(&mut counted, start)..start]);
            let (plies, fault) = play_through(&mut reader);
            if let Some(error) = fault.clone().map(|error| lines::with_line(error, text, start, line)) {
                listing.faults.push(format!("{file}:{line}: {}", error.in_full()));
            }
            let Some(plies) = plies else { continue };
            has_moves |= plies > 0;
            let players = Color::BOTH.map(|color| listing.place_of(&tags.player(color), &mut places));
            let [white, black] = players;
            white.into_iter().chain(black.filter(|_| black != white)).for_each(|it| listing.players[it].games += 1);
            let pgn = decoded(&text[start..reader.finish_game()]).into_owned();
            listing.games.push(ListedGame { pgn, line, is_partial: fault.is_some(), players });
        }
        if has_moves { Ok(listing) } else { Err(no_games(text, listing.faults.first())) }
    }

    fn place_of(&mut self, written: &str, places: &mut HashMap<String, usize>) -> Option<usize> {
        let name = Some(name::tidied(written)).filter(|name| name != name::UNKNOWN)?;
        Some(*places.entry(name::identity(&name)).or_insert_with(|| {
            self.players.push(Player { name, games: 0 });
            self.players.len() - 1
        }))
    }
}

/// How many half-moves can be reviewed, unless the game must be left out, and its fault.
fn play_through(reader: &mut Reader) -> (Option<usize>, Option<Error>) {
    let mut position = match reader.start(Given::default()) {
        Ok(start) => start,
        Err(error) => return (None, Some(error)),
    };
    for plies in 0..=address::LONGEST_GAME {
        match reader.play_next(&mut position) {
            Ok(true) => {}
            outcome => return (Some(plies), outcome.err()),
        }
    }
    (None, Some(address::too_long()))
}

fn no_games(text: &[u8], first_fault: Option<&String>) -> Error {
    let hint = match (lines::trim(text), first_fault) {
        ([], _) => "It is empty.",
        _ if text.contains(&0) => "It is not plain text. If it is packed, unpack it first.",
        ([b'{', b'"', ..], _) => "It is JSON. Download the games as PGN.",
        (_, Some(fault)) => return Error::new(ErrorKind::Format, "No game can be reviewed.").with_hint(fault.clone()),
        (_, None) => "A game has moves, such as: 1. e4 e5 2. Nf3.",
    };
    Error::new(ErrorKind::Format, "That holds no game in PGN.").with_hint(hint.to_owned())
}
