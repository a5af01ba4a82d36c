//! `enprise queens C5 F2`.

use std::ffi::OsStr;
use std::io::{self, Write};

use crate::board::{Board, Color, PieceKind, Size};
use crate::cli::Exit;
use crate::cli::console::Console;
use crate::queens::{Square, queen_can_attack};
use crate::render::diagram;
use crate::text::{Error, ErrorKind, Result};

pub(in crate::cli) fn run(white: &OsStr, black: &OsStr, console: &mut Console) -> io::Result<Exit> {
    let (white, black) = match read(white, black) {
        Ok(squares) => squares,
        Err(error) => return console.fail(&error),
    };
    let mut board = Board::empty(Size::STANDARD);
    board.put(white.0, PieceKind::Queen.of(Color::White));
    board.put(black.0, PieceKind::Queen.of(Color::Black));
    let (drawing, queens) = (diagram::draw(&board, &[], console.style), format!("the queens on {white} and {black}"));
    if queen_can_attack(white, black) {
        writeln!(console, "{drawing}\nYes, {queens} attack each other along {}.", shared_line(white, black))?;
    } else {
        writeln!(console, "{drawing}\nNo, {queens} cannot attack each other.")?;
    }
    Ok(Exit::Success)
}

fn read(white: &OsStr, black: &OsStr) -> Result<(Square, Square)> {
    let (white, black) = (Square::create(&white.to_string_lossy())?, Square::create(&black.to_string_lossy())?);
    if white == black {
        return Err(Error::new(
            ErrorKind::Occupied(white.0),
            format!("Both queens are on {white}. They cannot stand on the same square."),
        ));
    }
    Ok((white, black))
}

fn shared_line(white: Square, black: Square) -> String {
    if white.rank() == black.rank() {
        format!("rank {}", white.rank())
    } else if white.file() == black.file() {
        format!("file {}", white.file())
    } else {
        format!("the diagonal {white}-{black}")
    }
}
