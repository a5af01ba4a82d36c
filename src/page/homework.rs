//! Addresses that open positions as exercises. They hold no answer.

use serde::Deserialize;

use super::address::{Address, escaped, position_query};
use super::query;
use crate::notation::{Given, size};
use crate::rules::Position;
use crate::setup::Draft;
use crate::text::{Error, ErrorKind, Result, joined};

/// It keeps an address short enough for any mail or chat.
pub(crate) const MOST_IN_A_LINK: usize = 12;
const BETWEEN: &str = "~";
/// Comes before the size of a board that is not square.
const SIZE: char = '@';

#[derive(Deserialize)]
struct SetQuery {
    set: Option<String>,
}

pub(crate) fn query<'a>(positions: impl IntoIterator<Item = &'a Position>) -> String {
    let positions: Vec<Position> = positions.into_iter().map(Position::standalone).collect();
    let written = |position: &Position| match size::if_needed(position.size()) {
        None => escaped(position),
        Some(size) => format!("{}{SIZE}{size}", escaped(position)),
    };
    match &positions[..] {
        [only] => format!("mode=solve&{}", position_query(only, "")),
        _ => format!("mode=solve&set={}", joined(positions.iter().map(written), BETWEEN)),
    }
}

/// None if the address has neither a set nor a board.
pub(super) fn positions(query: &str) -> Result<Vec<Position>> {
    let Some(set) = query::read::<SetQuery>(query)?.set else {
        let position = Address::read(query)?.sheet.position().standalone();
        return Ok(Vec::from_iter(position.board().pieces().next().is_some().then(|| position.clone())));
    };
    let read = |(text, number): (&str, usize)| {
        let (fen, size) = text.split_once(SIZE).map_or((text, None), |(fen, size)| (fen, Some(size)));
        let draft = size.map(str::parse).transpose().and_then(|size| Draft::from_fen(fen, Given { size, turn: None }));
        draft.map(|draft| draft.position).map_err(|error| error.within(format_args!("Exercise {number} of the link")))
    };
    // A link at the end of a sentence takes its full stop along.
    let texts: Vec<_> = set.trim_end_matches(['.', ',', ')']).split(BETWEEN).collect();
    if texts.len() > MOST_IN_A_LINK {
        return Err(Error::new(ErrorKind::Limit, format!("A link holds up to {MOST_IN_A_LINK} exercises.")));
    }
    texts.into_iter().zip(1..).map(read).collect()
}
