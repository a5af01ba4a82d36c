//! The board after an edit, ready made, so that the page needs no rules. Nothing here waits for a search.

use serde::Serialize;

use super::address::{self, Address, Mode};
use super::change::Change;
use super::contest::{self, ContestView};
use super::drawing::Drawing;
use super::effect::Effect;
use super::hand::{self, Legal};
use super::stepper::{self, Stepper};
use super::{homework, move_list, query};
use crate::analysis::Study;
use crate::board::{Color, Square};
use crate::explain::notice::{Notice, Players};
use crate::explain::{self, marks};
use crate::notation::GameResult;
use crate::render::svg;
use crate::rules::{Move, Position, Status};
use crate::session::{Phase, Scoresheet};
use crate::setup::castling;
use crate::text::Result;
use crate::words;

#[derive(Serialize)]
pub(super) struct View {
    /// The address, less the way in which the board is shown.
    game: String,
    /// The query that asks the search about this board.
    subject: String,
    mode: Mode,
    flip: bool,
    has_marks: bool,

    fen: String,
    /// It is the position that a game starts from.
    is_start: bool,
    turn: Color,
    status: Status,
    headline: String,
    /// Who has won, or the draw.
    outcome: Option<String>,
    /// The players of a game that names them, and its result.
    players: Option<String>,
    /// The side whose mistakes count, unless both sides' do.
    own_side: Option<Color>,
    /// The last move in words.
    spoken: Option<String>,
    width: u16,
    height: u16,
    /// In the order in which they are drawn.
    squares: Vec<SquareView>,
    /// The way of each piece that the last move moved.
    journeys: Vec<(Square, Square)>,
    legal: Vec<Legal>,
    refused: Vec<(Square, Square)>,
    castling: Vec<Right>,
    drawing: Drawing,
    worksheet: String,
    /// The query that opens this board as an exercise.
    homework: String,

    moves: Vec<move_list::ListedMove>,
    ply: usize,
    last_ply: usize,
    contest: Option<ContestView>,
    stepper: Option<Stepper>,
    effect: Effect,
}

#[derive(Serialize)]
struct SquareView {
    name: Square,
    is_dark: bool,
    piece: Option<String>,
}

/// A right to castle that the board allows.
#[derive(Serialize)]
struct Right {
    letter: char,
    label: String,
    is_held: bool,
}

pub(super) fn build(query: &str) -> Result<View> {
    let mut address = Address::read(query)?;
    let (real, player) = (address.sheet.clone(), address.player);
    let stepper = stepper::enter(query, &mut address.sheet)?;
    let in_line = address.game();
    let change: Change = query::read(query)?;
    let mut effect = change.apply(&mut address)?;
    // A change to a line's board makes that the real one.
    let stepper = stepper.filter(|_| address.game() == in_line);
    if stepper.is_none() && !change.is_sequel() {
        add_consequences(&real, &address.sheet, &mut effect);
    }
    if stepper.is_none() && (effect.is_new_board || !address.sheet.has_moves()) && player.is_some() {
        // A game that is under review is still in its list.
        effect.notices.retain(|notice| !matches!(notice, Notice::Lost(_)));
        address.player.take_if(|side| Some(*side) == player);
    }

    let (sheet, flip) = (&address.sheet, address.flip);
    let (position, study) = (sheet.position(), Study::new(sheet.position()));
    let marks = stepper.iter().filter_map(|stepper| stepper.next).chain(marks::of_checks(position.board()));
    let can_move = sheet.phase().is_none_or(|phase| phase == Phase::Player);
    Ok(View {
        game: address.game(),
        subject: address::subject_in_game(sheet),
        mode: address.mode,
        flip,
        has_marks: address.has_marks,
        fen: position.to_string(),
        is_start: *position == Position::default(),
        turn: position.turn(),
        status: study.status(),
        headline: words::headline(&explain::headline(&study)),
        outcome: sheet.outcome().map(words::outcome),
        players: players(sheet),
        own_side: address.own_side(),
        spoken: position.last_move().map(|play| words::move_aloud(!position.turn(), play)),
        width: position.size().width(),
        height: position.size().height(),
        squares: squares(position, flip),
        journeys: position.last_move().map(journeys).unwrap_or_default(),
        legal: if can_move { hand::legal(position) } else { Vec::new() },
        refused: if can_move { hand::refused(position) } else { Vec::new() },
        castling: rights(position),
        drawing: Drawing::new(&study, marks.collect(), flip),
        worksheet: svg::figure(position, &[], flip),
        homework: homework::query([position]),
        moves: move_list::of(sheet),
        ply: sheet.ply(),
        last_ply: sheet.line().moves().len(),
        contest: contest::view(sheet),
        stepper,
        effect,
    })
}

/// Compares the game before a change with the game after it.
fn add_consequences(before: &Scoresheet, after: &Scoresheet, effect: &mut Effect) {
    effect.is_edit = !after.has_lines_of(before);
    effect.is_new_board &= effect.is_edit;
    let starts_variation =
        effect.is_edit && !effect.is_new_board && after.is_in_variation() && !before.is_in_variation();
    effect.notices.extend(starts_variation.then_some(Notice::InVariation));
    effect.notices.extend(before.loss_in(after).map(Notice::Lost));
}

fn players(sheet: &Scoresheet) -> Option<String> {
    let names = words::notice::players(&Players::of(sheet.game())?);
    Some(match sheet.result() {
        GameResult::Open => names,
        result => format!("{names}, {}", result.marker()),
    })
}

fn squares(position: &Position, flip: bool) -> Vec<SquareView> {
    let view = |name: Square| {
        let piece = position.board().piece_at(name).map(|piece| piece.to_string());
        SquareView { name, is_dark: name.is_dark(), piece }
    };
    let mut squares: Vec<_> = position.size().squares().map(view).collect();
    if flip {
        squares.reverse();
    }
    squares
}

fn journeys(play: Move) -> Vec<(Square, Square)> {
    [(play.from(), play.to())].into_iter().chain(play.rook_step()).collect()
}

/// The usual rights that the pieces allow, and those of Chess960 that are held.
fn rights(position: &Position) -> Vec<Right> {
    let fen = position.to_string();
    let held = fen.split(' ').nth(2).unwrap_or_default().trim_matches('-');
    let usual =
        if position.size() == Default::default() { castling::usual_rights(position.board()) } else { String::new() };
    let right = |letter: char| {
        let side = if letter.is_ascii_uppercase() { Color::White } else { Color::Black }.player();
        let label = match letter.to_ascii_lowercase() {
            'k' => format!("{side} O-O"),
            'q' => format!("{side} O-O-O"),
            file => format!("{side} with the {file}-rook"),
        };
        Right { letter, label, is_held: held.contains(letter) }
    };
    usual.chars().chain(held.chars().filter(|&letter| !usual.contains(letter))).map(right).collect()
}
