//! How the page's URL holds a game, and the way in which it is shown.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{annotations, query};
use crate::board::Color;
use crate::notation::{Game, GameMove, Given, size};
use crate::opponent::Opponent;
use crate::rules::{Move, Outcome, Position};
use crate::session::{Contest, Provenance, ROSTER, Scoresheet, check_playable};
use crate::setup::{self, Draft, Settings};
use crate::text::{Error, ErrorKind, Result, joined};

/// In half-moves, and in the characters of a tag. They keep the address within what web servers accept.
pub(super) const LONGEST_GAME: usize = 1000;
const LONGEST_TAG: usize = 80;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mode {
    Setup,
    Play,
    /// The board of an exercise, about which nothing is told.
    Solve,
}

#[derive(Clone)]
pub(super) struct Address {
    pub sheet: Scoresheet,
    /// In a game that is under review, the side whose mistakes count.
    pub player: Option<Color>,
    pub mode: Mode,
    pub flip: bool,
    pub has_marks: bool,
}

/// `docs/gui.md` has the table of these.
#[derive(Deserialize)]
struct AddressQuery {
    #[serde(default, alias = "fen")]
    position: String,
    size: Option<String>,
    from: Option<String>,
    moves: Option<String>,
    then: Option<String>,
    main: Option<String>,
    variation: Option<String>,
    played: Option<String>,
    evals: Option<String>,
    signs: Option<String>,
    level: Option<String>,
    #[serde(rename = "as")]
    side: Option<String>,
    seed: Option<String>,
    coach: Option<String>,
    mode: Option<String>,
    flip: Option<String>,
    marks: Option<String>,
    /// The seven standard tags are among these, in lower case.
    #[serde(flatten)]
    others: HashMap<String, String>,
}

impl Address {
    pub fn of(sheet: Scoresheet, mode: Mode) -> Address {
        Address { sheet, player: None, mode, flip: false, has_marks: true }
    }

    /// The side whose mistakes count, unless both sides' do.
    pub fn own_side(&self) -> Option<Color> {
        self.sheet.contest().map(|contest| contest.side).or(self.player)
    }

    pub fn read(query: &str) -> Result<Address> {
        let parameters: AddressQuery = query::read(query)?;
        let sheet = parameters.sheet()?;
        let sheet = parameters.contest(&sheet)?.into_iter().fold(sheet, Scoresheet::against);
        let mode = match parameters.mode.as_deref() {
            Some("setup") => Mode::Setup,
            Some("play") => Mode::Play,
            Some("solve") => Mode::Solve,
            _ => usual_mode(&sheet),
        };
        let has_marks = parameters.marks.as_deref() != Some("0");
        let player = parameters.side.filter(|_| sheet.contest().is_none()).and_then(|side| side.parse().ok());
        Ok(Address { sheet, player, mode, flip: parameters.flip.is_some(), has_marks })
    }

    /// The part of the query that Undo takes back. It is empty for the empty 8×8 board.
    pub fn game(&self) -> String {
        let (sheet, line) = (&self.sheet, self.sheet.line());
        let (played, to_come) = (line.plays().take(sheet.ply()), line.plays().skip(sheet.ply()));
        let other_line = match sheet.variation() {
            Some(_) if sheet.is_in_variation() => Some(format!("main={}", list(sheet.game().plays()))),
            variation => variation.map(|variation| format!("variation={}", list(variation.plays()))),
        };
        let is_blank = sheet.has_lines_of(&Scoresheet::new(Draft::blank(Given::default())));
        let mode = ["mode=setup", "mode=play", "mode=solve"][self.mode as usize];
        let parts = [
            (!is_blank).then(|| position_query(sheet.position(), "")),
            (sheet.ply() > 0).then(|| format!("from={}&moves={}", escaped(line.start()), list(played))),
            sheet.next_move().map(|_| format!("then={}", list(to_come))),
            other_line,
            (sheet.has_moves() && sheet.provenance() == Provenance::Played && sheet.contest().is_none())
                .then(|| "played=1".to_owned()),
            annotations::evals(sheet.game().moves()),
            annotations::signs(sheet.game()),
            sheet.contest().map(contest_query).or(self.player.map(|side| format!("as={side}"))),
            (self.mode != usual_mode(sheet)).then(|| mode.to_owned()),
        ];
        joined(parts.into_iter().flatten().chain(tags(sheet)), "&")
    }

    /// Refuses a game that no address could hold.
    pub fn check_length(&self) -> Result<()> {
        let fits = fits(self.sheet.game()) && self.sheet.variation().is_none_or(fits);
        if fits { Ok(()) } else { Err(too_long()) }
    }
}

pub(super) fn too_long() -> Error {
    Error::new(ErrorKind::Limit, format!("A game on the page has up to {LONGEST_GAME} half-moves."))
}

impl AddressQuery {
    /// Where an address was edited by hand and its parts disagree, `position` counts.
    fn sheet(&self) -> Result<Scoresheet> {
        let given = Given { size: self.size.as_deref().map(str::parse).transpose()?, turn: None };
        let read = |text| setup::read(text, Settings { given, no_limits: true });
        let draft = if self.position.trim().is_empty() { Draft::blank(given) } else { read(&self.position)? };

        let so_far = self.from.as_ref().and_then(|from| extended(Game::new(read(from).ok()?.position), &self.moves));
        let so_far = so_far.filter(|game| *game.position() == draft.position);
        let so_far = so_far.unwrap_or_else(|| shortened(Scoresheet::of_text(&self.position, draft)).game().clone());
        let line = extended(so_far.clone(), &self.then).unwrap_or_else(|| so_far.clone());
        let from_start = |moves| extended(Game::new(line.start().clone()), moves);

        let (mut game, variation, is_in_variation) = match from_start(&self.main) {
            Some(main) => (main, Some(line), true),
            None => (line.clone(), from_start(&self.variation), false),
        };
        if game.moves().is_empty() && variation.is_none() && self.level.is_none() {
            return Ok(Scoresheet::new(as_typed(game.start().clone())));
        }
        for (name, _) in ROSTER {
            self.others.get(&name.to_ascii_lowercase()).inspect(|value| game.set_tag(name, value));
        }
        self.evals.iter().for_each(|list| annotations::read_evals(list, &mut game));
        self.signs.iter().for_each(|list| annotations::read_signs(list, &mut game));
        let variation = variation.map(|line| {
            let mut variation = game.branch(game.shared_plies(&line));
            line.plays().skip(variation.moves().len()).for_each(|play| variation.push(play));
            variation
        });
        let provenance = if self.played.is_some() { Provenance::Played } else { Provenance::Imported };
        let mut sheet = variation.into_iter().fold(Scoresheet::of_game(game, provenance), Scoresheet::with_variation);
        match is_in_variation {
            true => sheet.go_to_in_variation(so_far.moves().len()),
            false => sheet.go_to(so_far.moves().len()),
        }
        Ok(sheet)
    }

    fn contest(&self, sheet: &Scoresheet) -> Result<Option<Contest>> {
        let Some(level) = self.level.as_deref().map(str::parse).transpose()? else { return Ok(None) };
        let start = sheet.game().start();
        check_playable(&Game::new(start.clone()))?;
        let seed = self.seed.as_deref().and_then(|seed| seed.parse().ok()).unwrap_or_default();
        Ok(Some(Contest {
            opponent: Opponent { level, seed },
            side: self.side.as_deref().map_or(Ok(start.turn()), str::parse)?,
            has_coach: self.coach.as_deref() != Some("0"),
        }))
    }
}

fn contest_query(Contest { opponent: Opponent { level, seed }, side, has_coach }: Contest) -> String {
    format!("level={level}&as={side}&seed={seed}{}", if has_coach { "" } else { "&coach=0" })
}

/// After a list of moves with underscores between them, if there is one and all are legal.
fn extended(mut game: Game, moves: &Option<String>) -> Option<Game> {
    game.push_list(&moves.as_ref()?.replace('_', " ")).ok()?;
    Some(game).filter(fits)
}

fn fits(game: &Game) -> bool {
    game.moves().len() <= LONGEST_GAME
}

/// Of a game that is too long, only the last move is kept.
fn shortened(sheet: Scoresheet) -> Scoresheet {
    if fits(sheet.game()) { sheet } else { Scoresheet::new(sheet.draft().clone()) }
}

/// The board as the prompt would hold it: an empty one is still to be built, and any other is whole.
pub(super) fn as_typed(position: Position) -> Draft {
    let is_blank = position.turn_is_guessed() && position.board().pieces().next().is_none();
    if is_blank { Draft::blank(Given { size: Some(position.size()), turn: None }) } else { Draft::whole(position) }
}

/// What follows the path in the URL of a board.
#[cfg(feature = "gui")]
pub(crate) fn search_for(sheet: Scoresheet) -> String {
    let sheet = shortened(sheet);
    let query = Address::of(sheet.clone(), usual_mode(&sheet)).game();
    if query.is_empty() { query } else { format!("?{query}") }
}

/// The shortest query for the last of some positions of a game, with all that a review looks at: the move that led to
/// it, the evaluations before and after that move, and the earlier positions that could still come back.
pub(super) fn subject(positions: &[Position], moves: &[GameMove]) -> String {
    match positions {
        [] => String::new(),
        [only] => position_query(only, ""),
        [earlier @ .., before, _] => {
            let evals = annotations::evals(&moves[earlier.len().saturating_sub(1)..=earlier.len()]);
            let reach = (before.reversible_plies() as usize).max(usize::from(evals.is_some()));
            let first = earlier.len().saturating_sub(reach);
            let moves = list(positions[first + 1..].iter().map(Position::last_move));
            joined([position_query(&positions[first], &format!("_moves_{moves}"))].into_iter().chain(evals), "&")
        }
    }
}

/// The same for the board that is shown, with the result if the game's record ends there.
pub(super) fn subject_in_game(sheet: &Scoresheet) -> String {
    let subject = subject(&sheet.line().positions().take(sheet.ply() + 1).collect::<Vec<_>>(), sheet.line().moves());
    match sheet.outcome() {
        Some(Outcome::Recorded { .. } | Outcome::Resignation { .. } | Outcome::Claimed(_)) => {
            format!("{subject}&result={}", sheet.result().marker())
        }
        _ => subject,
    }
}

pub(super) fn usual_mode(sheet: &Scoresheet) -> Mode {
    let is_game = sheet.has_moves() || sheet.contest().is_some();
    if is_game || *sheet.position() == Position::default() { Mode::Play } else { Mode::Setup }
}

pub(super) fn list(plays: impl Iterator<Item = Option<Move>>) -> String {
    joined(plays.map(|play| play.map_or("--".to_owned(), |play| play.to_string())), "_")
}

/// The terms of a game against the program tell its players.
fn tags(sheet: &Scoresheet) -> impl Iterator<Item = String> {
    let is_told = |name| sheet.contest().is_some() && matches!(name, "White" | "Black");
    ROSTER.into_iter().filter(move |(name, _)| !is_told(*name)).filter_map(|(name, unknown)| {
        let value: String =
            sheet.game().tag(name).filter(|&it| it != unknown && !it.is_empty())?.chars().take(LONGEST_TAG).collect();
        Some(format!("{}={}", name.to_ascii_lowercase(), query::escaped(&value)))
    })
}

pub(super) fn position_query(position: &Position, moves: &str) -> String {
    let size = size::if_needed(position.size()).map(|size| format!("&size={size}"));
    format!("position={}{moves}{}", escaped(position), size.unwrap_or_default())
}

/// A turn that nobody has stated stays a guess, so that it follows the check as pieces are placed. But only a
/// placement alone can leave the turn out, so a right to castle states it.
pub(super) fn escaped(position: &Position) -> String {
    let is_bare = position.turn_is_guessed()
        && position.size().height() > 1
        && *position == Position::without_rights(position.board().clone(), None);
    let fields = joined(position.to_string().split(' ').take(if is_bare { 1 } else { 6 }), "_");
    query::escaped(&fields)
}
