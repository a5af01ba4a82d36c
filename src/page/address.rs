//! How the page's URL holds a game, and the way in which it is shown.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::score::{Score, Step};
use crate::board::Size;
use crate::notation::Given;
use crate::rules::Position;
use crate::setup::{self, Draft, Settings};
use crate::text::{Result, joined};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_');

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mode {
    Setup,
    Play,
}

#[derive(Clone)]
pub(super) struct Address {
    pub score: Score,
    pub mode: Mode,
    pub flip: bool,
    pub has_marks: bool,
}

/// `docs/gui.md` has the table of these.
#[derive(Deserialize)]
struct Parameters {
    #[serde(default, alias = "fen")]
    position: String,
    size: Option<String>,
    from: Option<String>,
    moves: Option<String>,
    then: Option<String>,
    main: Option<String>,
    mode: Option<String>,
    flip: Option<String>,
    marks: Option<String>,
}

impl Address {
    pub fn read(query: &str) -> Result<Address> {
        let parameters: Parameters = super::parameters(query)?;
        let score = parameters.score()?;
        let mode = match parameters.mode.as_deref() {
            Some("setup") => Mode::Setup,
            Some("play") => Mode::Play,
            _ => usual_mode(&score),
        };
        let has_marks = parameters.marks.as_deref() != Some("0");
        Ok(Address { score, mode, flip: parameters.flip.is_some(), has_marks })
    }

    /// The part of the query that Undo takes back. It is empty for the empty 8×8 board.
    pub fn game(&self) -> String {
        let score = &self.score;
        let (played, to_come) = score.line().split_at(score.ply());
        let is_blank = score.has_moves_of(&Score::of(Draft::blank(Given::default()).position));
        let mode = if self.mode == Mode::Play { "mode=play" } else { "mode=setup" };
        query([
            (!is_blank).then(|| position_query(score.position(), "")),
            (!played.is_empty()).then(|| format!("from={}&moves={}", escaped(score.start()), list(played))),
            (!to_come.is_empty()).then(|| format!("then={}", list(to_come))),
            score.main().map(|main| format!("main={}", list(main))),
            (self.mode != usual_mode(score)).then(|| mode.to_owned()),
        ])
    }
}

impl Parameters {
    fn score(&self) -> Result<Score> {
        let given = Given { size: self.size.as_deref().map(str::parse).transpose()?, turn: None };
        let read = |text| setup::read(text, Settings { given, no_limits: true }).map(|draft| draft.position);
        let position =
            if self.position.trim().is_empty() { Draft::blank(given).position } else { read(&self.position)? };

        // Where an address was edited by hand and its parts disagree, `position` counts.
        let played = self.from.as_ref().zip(self.moves.as_ref());
        let played = played.and_then(|(from, moves)| Score::of(read(from).ok()?).with_moves(moves).ok());
        let played = played.filter(|played| *played.position() == position);
        let mut score = played.unwrap_or_else(|| Score::told_in(&self.position, position));
        if let Some(mut longer) = self.then.as_ref().and_then(|then| score.clone().with_moves(then).ok()) {
            longer.go_to(score.ply());
            score = longer;
        }
        Ok(match self.main.as_ref().and_then(|main| Score::of(score.start().clone()).with_moves(main).ok()) {
            Some(main) => score.varying(main),
            None => score,
        })
    }
}

/// What follows the path in the URL of a position that was read from a text.
#[cfg(feature = "gui")]
pub(crate) fn search_for(text: &str, position: Position) -> String {
    let score = Score::told_in(text, position);
    let query = Address { mode: usual_mode(&score), score, flip: false, has_marks: true }.game();
    if query.is_empty() { query } else { format!("?{query}") }
}

/// The shortest query for a position and the move that led to it, which is all that a search looks at.
pub(super) fn subject(position: &Position) -> String {
    match position.before().zip(position.last_move()) {
        Some((before, play)) => position_query(&before, &format!("_moves_{play}")),
        None => position_query(position, ""),
    }
}

pub(super) fn usual_mode(score: &Score) -> Mode {
    if score.line().is_empty() && *score.position() != Position::default() { Mode::Setup } else { Mode::Play }
}

pub(super) fn list(steps: &[Step]) -> String {
    joined(steps.iter().map(|step| step.map_or("--".to_owned(), |play| play.to_string())), "_")
}

fn query<const N: usize>(parts: [Option<String>; N]) -> String {
    joined(parts.into_iter().flatten(), "&")
}

fn position_query(position: &Position, moves: &str) -> String {
    let is_told_by_fen = |size: Size| size.width() == size.height() && size.width() > 1;
    let size = Some(position.size()).filter(|&size| !is_told_by_fen(size));
    query([Some(format!("position={}{moves}", escaped(position))), size.map(|size| format!("size={size}"))])
}

fn escaped(position: &Position) -> String {
    // A turn that nobody has stated stays a guess, so that it follows the check as pieces are placed.
    let is_bare = position.turn_is_guessed() && position.size().height() > 1;
    let fields = joined(position.to_string().split(' ').take(if is_bare { 1 } else { 6 }), "_");
    utf8_percent_encode(&fields, ESCAPED).to_string()
}
