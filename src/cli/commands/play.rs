//! `enprise play`: the prompt or the pipe, with a game against the program already begun.

use std::io::{self, IsTerminal};

use crate::cli::Exit;
use crate::cli::args::PlayArgs;
use crate::cli::console::Console;
use crate::cli::prompt::{one_shot, script, terminal};

pub(in crate::cli) fn run(args: &PlayArgs, console: &mut Console) -> io::Result<Exit> {
    let report = args.report();
    let game = match one_shot::read(&args.position, args.setup.settings(), console.style.letters) {
        Ok(board) => Some((board, args.terms())),
        Err(error) => return console.fail(&error),
    };
    if io::stdin().is_terminal() { terminal::run(&report, game, console) } else { script::run(&report, game, console) }
}
