//! The `enprise` program: its arguments, the terminal and the server.

mod advice;
mod args;
mod chance;
mod commands;
mod console;
mod exit;
mod practice;
mod prompt;
mod signals;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use crate::text::Error;
use args::{Args, CommandArgs, manual};
#[cfg(any(test, fuzzing))]
pub(crate) use commands::uci::serve as serve_uci;
use commands::{checkers, play, practise, queens, review, scan, uci};
use console::Console;
use exit::Exit;
use prompt::{one_shot, script, terminal};

/// Runs the `enprise` program. It is public only so that the binary can call it, and is no part of the API.
pub fn main() -> ExitCode {
    main_with(&std::env::args_os().collect::<Vec<_>>()).into()
}

/// The same for the Python package, whose process has the interpreter's arguments. Returns the exit status.
pub fn main_with(arguments: &[OsString]) -> u8 {
    let outcome = match Args::from_command_line(arguments) {
        Ok(args) => run(args),
        Err(usage) if usage.use_stderr() => usage.print().or(Ok(())).map(|()| Exit::Usage),
        Err(help) => help.print().map(|()| Exit::Success),
    };
    let exit = match outcome {
        Ok(exit) => exit,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Success,
        Err(error) => {
            // If this fails too, there is nowhere left to say so.
            let _ = console::complain(format_args!("Cannot write the output: {}", Error::from(error)));
            Exit::Rejected
        }
    };
    exit as u8
}

fn run(args: Args) -> io::Result<Exit> {
    let mut console = Console::new(args.color, args.ascii);
    console.style.letters = args.letters;
    let exit = match args.command {
        None if !args.report.position.is_empty() => one_shot::run(&args.report, &mut console),
        None if io::stdin().is_terminal() => terminal::run(&args.report, None, &mut console),
        None => script::run(&args.report, None, &mut console),
        Some(CommandArgs::Scan(scan)) => scan::run(&scan, &mut console),
        Some(CommandArgs::Review(review)) => review::run(&review, &mut console),
        Some(CommandArgs::Play(game)) => play::run(&game, &mut console),
        Some(CommandArgs::Practise(wish)) => practise::run(&wish, &mut console),
        Some(CommandArgs::Queens { white, black }) => queens::run(&white, &black, &mut console),
        Some(CommandArgs::Checkers(checkers)) => checkers::run(&checkers, &mut console),
        #[cfg(feature = "gui")]
        Some(CommandArgs::Gui(gui)) => commands::gui::run(&gui, &mut console),
        Some(CommandArgs::Uci) => uci::run(),
        Some(CommandArgs::Completions { shell }) => {
            // Into memory first, since the generator panics on a failed write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "enprise", &mut script);
            console.write_all(&script).map(|()| Exit::Success)
        }
        Some(CommandArgs::Man) => manual::write(&mut console).map(|()| Exit::Success),
    }?;
    console.flush().map(|()| exit)
}
