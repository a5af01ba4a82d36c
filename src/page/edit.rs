//! The changes that the page asks for.

use super::card;
use super::request::Request;
use crate::board::{Board, PieceKind, Size, Square};
use crate::editor::{Command, Editor, Event, Mode};
use crate::notation::{Draft, Error, ErrorKind, Given, Result, Settings, lines, piece_line};

/// What typed lines ask of the page, besides changing the board.
#[derive(Default, serde::Serialize)]
pub(super) struct Wishes {
    #[serde(skip)]
    pub why: Option<Square>,
    #[serde(skip)]
    pub question: Option<String>,
    flip: bool,
    /// `undo` or `redo`, since only the page knows its earlier boards.
    history: Option<&'static str>,
}

/// The board after the request's edit.
pub(super) fn apply(draft: Draft, query: &Request) -> Result<(Draft, Wishes)> {
    if let Some(text) = &query.typed {
        match Command::read(text.trim()) {
            Some(Ok(Command::Undo)) => return Ok((draft, Wishes { history: Some("undo"), ..Wishes::default() })),
            Some(Ok(Command::Redo)) => return Ok((draft, Wishes { history: Some("redo"), ..Wishes::default() })),
            _ => {}
        }
        // A square FEN or grid may change the size. Any other keeps the size that is set.
        let size = draft.position.size();
        let keeps_size = text.trim().eq_ignore_ascii_case("clear");
        return type_in(&draft, text, keeps_size.then_some(size))
            .or_else(|error| type_in(&draft, text, Some(size)).map_err(|_| error));
    }
    let size = draft.position.size();
    let mut board = draft.board().clone();
    let lifted = query
        .lift
        .as_deref()
        .map(|name| piece_line::square(name, size))
        .transpose()?
        .and_then(|from| board.remove(from));
    let mut landing = query.drop.as_deref().map(|name| piece_line::square(name, size)).transpose()?.zip(lifted);
    if let Some(line) = &query.put {
        let request = piece_line::read(line, size)?.pop();
        landing = request.and_then(|request| Some((request.square, request.kind.of(request.color?))));
    }
    if let Some((square, piece)) = landing {
        // A side has one king, so placing it again moves it.
        let old_king = board.king(piece.color).filter(|_| piece.kind == PieceKind::King);
        for vacated in old_king.into_iter().chain([square]) {
            board.remove(vacated);
        }
        board.put(square, piece);
    }
    if let Some(text) = &query.resize {
        board = resized(&board, text.parse()?);
    }
    Ok((if board == *draft.board() { draft } else { draft.with_board(board) }, Wishes::default()))
}

fn type_in(draft: &Draft, text: &str, size: Option<Size>) -> Result<(Draft, Wishes)> {
    let settings = Settings { given: Given { size, turn: None }, no_limits: true };
    let mut editor = Editor::new(draft.clone(), settings, Mode::Page);
    let (mut finished, mut wishes) = (None, Wishes::default());
    for (line, number) in lines::of(text).chain([""]).zip(1..) {
        for event in editor.feed(line, number) {
            match event {
                Event::Rejected { error, .. } | Event::Refused { error, .. } => return Err(error),
                Event::Quit => return Err(Error::new(ErrorKind::Usage, "To leave, close the page.")),
                Event::Finished { board, .. } => finished = Some(board.draft),
                Event::Why(square) => wishes.why = Some(square),
                Event::Flip => wishes.flip ^= true,
                _ if card::is_question(&event) => wishes.question = Some(line.to_owned()),
                _ => wishes.question = None,
            }
        }
    }
    Ok((finished.filter(|_| !editor.draft().is_open()).unwrap_or_else(|| editor.draft().clone()), wishes))
}

/// Keeps the pieces that fit.
fn resized(board: &Board, size: Size) -> Board {
    let mut resized = Board::empty(size);
    board.pieces().filter(|&(square, _)| size.contains(square)).for_each(|(square, piece)| resized.put(square, piece));
    resized
}
