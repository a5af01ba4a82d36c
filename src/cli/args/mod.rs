//! The one definition of the command line. Help, completions and the man page come from it.

mod common;
mod file_args;
pub(super) mod manual;
mod parsers;
mod play_args;
mod practise_args;
mod report_args;

pub(super) use file_args::{ReviewArgs, ReviewFormat, ScanArgs};
pub(super) use play_args::PlayArgs;
pub(super) use practise_args::{LessonChoice, PractiseArgs};
pub(super) use report_args::{Format, ReportArgs};

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::draughts::{Rules, Side};
use crate::notation::Letters;
use crate::text::printable;
use parsers::one_of;

const EXAMPLES: &str = "\
Examples:
  enprise                                    Type pieces at a prompt, then 'done'
  enprise rook e4 king e8                    The first piece is White's, the rest Black's
  enprise white king e1 rook a1 black king e8
  enprise '4r3/8/8/8/1b6/8/8/4K3 w'          A FEN
  enprise $'R..\\n...\\nK..'                   A grid
  enprise startpos moves e4 d5 --why d5      What bears on one square
  enprise rook e4 king e8 --is check         Exit 0 or 3, for 'if' in a shell
  printf 'pawn e4\\nrook f5\\n' | enprise      A script
  enprise scan games.pgn --only fork         Search a file
  enprise review games.pgn --player me       Find the mistakes in games
  enprise play --level 1                     Play a game, with a coach
  enprise gui                                Learn in a browser
  enprise practise                           Do what is due, or the next lesson

Exit status:
  0 all input was read, 1 some was rejected, 2 wrong usage, 3 an --is test failed";

fn examples() -> String {
    EXAMPLES.split_inclusive('\n').filter(|line| cfg!(feature = "gui") || !line.contains(" gui ")).collect()
}

/// Is the king in check, by which pieces, what can be captured, and what wins?
#[derive(Parser)]
#[command(name = "enprise", bin_name = "enprise", version, after_help = examples(), max_term_width = 100)]
#[command(override_usage = "enprise [OPTIONS] [POSITION]...\n       enprise <COMMAND>")]
pub(crate) struct Args {
    #[command(subcommand)]
    pub command: Option<CommandArgs>,
    #[command(flatten)]
    pub report: ReportArgs,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    pub color: ColorChoice,
    /// Draw pieces as letters, not chess glyphs
    #[arg(long, global = true, display_order = 100)]
    pub ascii: bool,
    /// The letters of the pieces in moves that are typed, read or printed. JSON, CSV and PGN are written in English
    #[arg(long, global = true, value_name = "SET", default_value = "en", display_order = 100)]
    #[arg(value_parser = one_of(&Letters::NAMED), ignore_case = true)]
    pub letters: Letters,
}

#[derive(Subcommand)]
pub(crate) enum CommandArgs {
    /// Analyse every position in FEN, EPD, CSV, JSON Lines and PGN files
    Scan(Box<ScanArgs>),
    /// Name the mistakes in games, and what to practise
    Review(ReviewArgs),
    /// Play a game against the program, with a coach
    Play(PlayArgs),
    /// Solve exercises: your own mistakes, puzzles, or the lessons of a course
    #[command(visible_alias = "practice")]
    Practise(PractiseArgs),
    /// Say whether two queens can attack each other
    Queens {
        /// The white queen's square, such as C5
        white: OsString,
        /// The black queen's square, such as F2
        black: OsString,
    },
    /// Move pieces on a checkers board
    #[command(visible_alias = "draughts")]
    Checkers(CheckersArgs),
    /// Play, practise, review games or set up a board, in the browser
    #[cfg(feature = "gui")]
    Gui(GuiArgs),
    /// Be a chess engine for a GUI or a match runner
    Uci,
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(clap::Args)]
pub(crate) struct CheckersArgs {
    /// 'simple' is single steps in any order, 'english' the whole game
    #[arg(long, default_value = "simple", ignore_case = true)]
    #[arg(value_parser = one_of(&[(Rules::Simple, "simple"), (Rules::English, "english")]))]
    pub rules: Rules,
    /// Start from a board in the printed form
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
    /// Who moves first. The sides then take turns
    #[arg(long, value_name = "SIDE", value_parser = one_of(&[(Side::X, "x"), (Side::O, "o")]), ignore_case = true)]
    pub turn: Option<Side>,
}

#[cfg(feature = "gui")]
#[derive(clap::Args)]
pub(crate) struct GuiArgs {
    /// The position to start from: piece lines, a FEN or a grid
    #[arg(allow_negative_numbers = true)]
    pub position: Vec<OsString>,
    /// The port on 127.0.0.1 [default: 6464, or else a free one]
    #[arg(long)]
    pub port: Option<u16>,
    /// Print the URL without opening a browser
    #[arg(long)]
    pub no_open: bool,
    #[command(flatten)]
    pub setup: common::SetupArgs,
}

impl Args {
    pub fn from_command_line(arguments: &[OsString]) -> Result<Args, clap::Error> {
        let mut program = Args::command().color(chosen_color(arguments));
        let matches = program.try_get_matches_from_mut(arguments).map_err(|error| made_printable(error, arguments))?;
        let args = Args::from_arg_matches(&matches)?;
        let is_given = |arg: &&clap::Arg| matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine);
        let own_flags =
            program.get_arguments().filter(|arg| arg.get_long().is_some_and(|it| it != "help" && it != "version"));
        let misplaced = own_flags.filter(|arg| !arg.is_global_set()).find(is_given).and_then(clap::Arg::get_long);
        let conflict = match (matches.subcommand_name(), misplaced) {
            (Some(command), Some(flag)) => Some(format!("--{flag} cannot come before '{command}'")),
            _ => args.conflict().map(str::to_owned),
        };
        let Some(conflict) = conflict else { return Ok(args) };
        let mut command =
            matches.subcommand_name().and_then(|name| program.find_subcommand(name)).unwrap_or(&program).clone();
        Err(command.error(ErrorKind::ArgumentConflict, conflict))
    }

    fn conflict(&self) -> Option<&'static str> {
        match &self.command {
            None => self.report.conflict(),
            Some(CommandArgs::Scan(scan)) => scan.conflict(),
            Some(CommandArgs::Review(review)) => review.conflict(),
            Some(CommandArgs::Practise(practise)) => practise.conflict(),
            _ => None,
        }
    }
}

/// `--color`, read ahead of the other arguments, since it also applies to the help and to their errors.
fn chosen_color(arguments: &[OsString]) -> ColorChoice {
    let arguments: Vec<String> = arguments.iter().map(|it| it.to_string_lossy().into_owned()).collect();
    let mut words = arguments.iter().flat_map(|argument| argument.splitn(2, '=')).take_while(|&word| word != "--");
    let choice = words.find(|&word| word == "--color").and(words.next());
    choice.and_then(|word| word.parse().ok()).unwrap_or_default()
}

/// A usage error quotes the argument, which must not steer the terminal.
fn made_printable(error: clap::Error, arguments: &[OsString]) -> clap::Error {
    let harmless = arguments.iter().map(|argument| printable(&argument.to_string_lossy()).into_owned());
    Args::command().color(chosen_color(arguments)).try_get_matches_from(harmless).err().unwrap_or(error)
}
