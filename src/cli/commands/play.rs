//! `enprise play`: the prompt or the pipe, with a game against the program already begun.

use std::io::{self, IsTerminal};

use crate::cli::Exit;
use crate::cli::args::PlayArgs;
use crate::cli::console::Console;
use crate::cli::prompt::{one_shot, script, terminal};
use crate::session::Scoresheet;
use crate::setup::Draft;

pub(in crate::cli) fn run(args: &PlayArgs, console: &mut Console) -> io::Result<Exit> {
    let (report, settings) = (args.report(), args.setup.settings());
    let board = match args.position[..] {
        [] => Ok(Scoresheet::new(Draft::blank(settings.given))),
        _ => one_shot::read(&args.position, settings, console.style.letters),
    };
    let game = match board {
        Ok(board) => Some((board, args.terms())),
        Err(error) => return console.reject(None, &error).map(|()| Exit::Rejected),
    };
    if io::stdin().is_terminal() { terminal::run(&report, game, console) } else { script::run(&report, game, console) }
}
