//! The board after an edit, ready made, so that the page needs no rules. Nothing here waits for a search.

use serde::Serialize;

use super::address::{self, Address, Mode};
use super::drawing::Drawing;
use super::edit::{Edit, Outcome};
use super::move_list;
use super::stepper::{self, Stepper};
use crate::analysis::Study;
use crate::board::{Color, Square};
use crate::explain::{self, marks};
use crate::render::svg;
use crate::rules::{Draw, Move, Position, Status};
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
    turn: Color,
    status: Status,
    headline: String,
    draw: Option<&'static str>,
    width: u16,
    height: u16,
    /// In the order in which they are drawn.
    squares: Vec<SquareView>,
    /// The way of each piece that the last move moved.
    journeys: Vec<(Square, Square)>,
    legal: Vec<Legal>,
    castling: Vec<Right>,
    drawing: Drawing,
    worksheet: String,

    moves: Vec<move_list::Entry>,
    ply: usize,
    last_ply: usize,
    stepper: Option<Stepper>,
    outcome: Outcome,
}

#[derive(Serialize)]
struct SquareView {
    name: Square,
    is_dark: bool,
    piece: Option<String>,
}

/// A way to make a move with the hand.
#[derive(Serialize)]
struct Legal {
    from: Square,
    to: Square,
    uci: String,
    promotion: Option<String>,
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
    let outcome = super::parameters::<Edit>(query)?.apply(&mut address)?;
    let stepper = stepper::enter(query, &mut address.score)?;
    let (score, flip) = (&address.score, address.flip);
    let (position, study) = (score.position(), Study::new(score.position()));
    let marks = stepper.iter().filter_map(|stepper| stepper.next).chain(marks::of_checks(position.board()));
    Ok(View {
        game: address.game(),
        subject: address::subject(position),
        mode: address.mode,
        flip,
        has_marks: address.has_marks,
        fen: position.to_string(),
        turn: position.turn(),
        status: study.status(),
        headline: words::headline(&explain::headline(&study)),
        draw: score.draw().filter(|_| study.status() != Status::Stalemate && score.ply() > 0).map(draw_text),
        width: position.size().width(),
        height: position.size().height(),
        squares: squares(position, flip),
        journeys: position.last_move().map(journeys).unwrap_or_default(),
        legal: legal(position),
        castling: rights(position),
        drawing: Drawing::new(&study, marks.collect(), flip),
        worksheet: svg::unmarked(position, flip),
        moves: move_list::of(score),
        ply: score.ply(),
        last_ply: score.line().len(),
        stepper,
        outcome,
    })
}

fn draw_text(draw: Draw) -> &'static str {
    match draw {
        Draw::Material => "It is a draw: neither side has enough left to mate.",
        Draw::Repetition => "This position has stood three times, so a draw can be claimed.",
        Draw::FiftyMoves => "Fifty moves have passed without a capture or a pawn move, so a draw can be claimed.",
    }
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

/// A king castles by going onto its rook, or to where it lands unless that is no move or could be a plain step.
fn legal(position: &Position) -> Vec<Legal> {
    let mut legal = Vec::new();
    for &play in position.legal_moves().iter() {
        let landing = Some(play.to()).filter(|&to| !play.is_castling() || play.from().distance(to) > 1);
        let rook = play.rook_step().map(|(rook, _)| rook).filter(|&rook| Some(rook) != landing);
        let promotion = play.promotion().map(|kind| kind.of(position.turn()).to_string());
        let way = |to| Legal { from: play.from(), to, uci: play.to_string(), promotion: promotion.clone() };
        legal.extend(landing.into_iter().chain(rook).map(way));
    }
    legal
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
