//! `enprise checkers`.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use crate::cli::Exit;
use crate::cli::args::CheckersArgs;
use crate::cli::console::{self, Console};
use crate::cli::prompt::completion::{Assistant, Vocabulary};
use crate::cli::prompt::line_source::{Keyboard, Piped, Read};
use crate::draughts::{COMMANDS, CheckersBoard, CheckersGame, CheckersReply, CheckersSession};
use crate::scan::decode;
use crate::text::{Error, Result, lines, printable};

const PROMPT: &str = "Please enter the current position and desired position of the piece to be moved: ";

pub(in crate::cli) fn run(args: &CheckersArgs, console: &mut Console) -> io::Result<Exit> {
    let board = match args.board.as_deref().map_or(Ok(CheckersBoard::start()), read_board) {
        Ok(board) => board,
        Err(error) => return console.fail(&error),
    };
    let mut session = CheckersSession::new(CheckersGame::new(board, args.rules, args.turn));
    let mut keyboard = io::stdin().is_terminal().then(|| Keyboard::open("checkers-history")).transpose()?;
    let (mut piped, mut has_rejected) = (Piped::default(), false);
    writeln!(console, "Welcome to Checkers.")?;
    show(session.game(), keyboard.is_some(), console)?;
    loop {
        let read = match &mut keyboard {
            Some(keyboard) => keyboard.next(PROMPT, assistant(session.game(), console), console)?,
            None => piped.next(console)?,
        };
        let reply = match read {
            Read::Line(line) => session.feed(&line),
            Read::Unreadable(error) => Err(error),
            Read::Interrupted => Ok(CheckersReply::Nothing),
            Read::End => Ok(CheckersReply::Quit),
        };
        match reply {
            Ok(CheckersReply::Nothing) => {}
            Ok(CheckersReply::Board) => show(session.game(), keyboard.is_some(), console)?,
            Ok(CheckersReply::Moves(moves)) => moves.iter().try_for_each(|path| writeln!(console, "{path}"))?,
            Ok(CheckersReply::Help) => {
                let help = console::table(&[&[("A3B4", "move from A3 to B4")], &COMMANDS[..]].concat(), console.style);
                console.write_all(help.as_bytes())?;
            }
            Ok(CheckersReply::Quit) => return Ok(Exit::rejected_if(has_rejected)),
            Err(error) => {
                has_rejected |= keyboard.as_ref().is_none_or(|keyboard| keyboard.has_failed);
                console.reject(keyboard.is_none().then(|| piped.line()), &error)?;
            }
        }
    }
}

fn show(game: &CheckersGame, is_interactive: bool, console: &mut Console) -> io::Result<()> {
    write!(console, "{}", game.board)?;
    match (game.winner(), game.turn) {
        (Some(winner), _) => writeln!(console, "{winner} wins: {} cannot move.", winner.other()),
        (None, Some(turn)) if is_interactive => console.guide(format_args!("{turn} to move.\n")),
        _ => Ok(()),
    }
}

fn assistant(game: &CheckersGame, console: &Console) -> Assistant {
    let moves = game.legal_moves().into_iter().map(|path| path.to_string());
    let lines = moves.chain(COMMANDS.map(|(name, _)| name.to_owned())).collect();
    Assistant { vocabulary: Vocabulary::Lines(lines), has_color: console.style.color }
}

fn read_board(path: &Path) -> Result<CheckersBoard> {
    let name = printable(&path.to_string_lossy()).into_owned();
    let text = File::open(path)
        .map_err(Error::from)
        .and_then(|file| decode::whole_text(file, lines::LONGEST))
        .map_err(|error| error.within(&name))?;
    CheckersBoard::read(&text).map_err(|error| {
        let line = error.lines_down(&*text) + 1;
        error.within(format!("{name}:{line}"))
    })
}
