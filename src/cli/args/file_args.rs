//! The arguments of the commands that read files: `scan` and `review`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::value_parser;

use super::common::{BoardArgs, BudgetArgs, SearchArgs, THEMES, ViewArgs, WORDS};
use super::parsers::{self, AnyOf, one_of};
use crate::board::Size;
use crate::coach::{Weakness, Word};
use crate::notation::{Given, Letters};
use crate::page::homework::MOST_IN_A_LINK;
use crate::render::Field;
use crate::scan::{InputFormat, MOST_THREADS, Ply, Review, Scan, ScanFormat, Shard};

const SCAN_FORMATS: [(ScanFormat, &str); 8] = [
    (ScanFormat::Line, "line"),
    (ScanFormat::Text, "text"),
    (ScanFormat::Json, "json"),
    (ScanFormat::Csv, "csv"),
    (ScanFormat::Svg, "svg"),
    (ScanFormat::Worksheet, "worksheet"),
    (ScanFormat::Link, "link"),
    (ScanFormat::Original, "original"),
];

const SCAN_EXAMPLES: &str = "\
Examples:
  enprise scan games.pgn --theme fork,pin --format text
  enprise scan puzzles.csv.zst --ply 1 --fields id,fen,tactic.uci --keep Rating,Themes
  enprise scan games.pgn --ply last --only checkmate --format json
  enprise scan suite.epd --only fork,pin --not check --format original
  enprise scan data.fen --only problem --count";

const REVIEW_EXAMPLES: &str = "\
Examples:
  enprise review games.pgn --player me
  enprise review games.pgn --player me --format worksheet > sheet.html
  enprise review club/ --by-player --out-dir sheets
  enprise review games.pgn --engine stockfish --format pgn > annotated.pgn";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ReviewFormat {
    Text,
    Json,
    Csv,
    Pgn,
    Html,
    Worksheet,
    Link,
}

#[derive(clap::Args)]
pub(crate) struct ReadingArgs {
    /// Plain, gzip, zstd, bzip2, xz or zip files, or folders of them; - is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
    /// Keep only this player's moves. Repeat it for several players
    #[arg(long, value_name = "NAME", value_parser = parsers::player)]
    player: Vec<String>,
    /// Keep only what has a tactic to play with one of these themes. Those from stalemate on fit only mistakes
    #[arg(long, value_name = "WORD,WORD", value_parser = THEMES, ignore_case = true)]
    pub theme: Vec<AnyOf<Weakness>>,
    /// Stop after N results. For a worksheet, the number of diagrams
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,
    /// For --format link: the address of the page on which the exercises open
    #[arg(long, value_name = "URL", value_parser = parsers::page)]
    pub page: Option<String>,
    /// Read only every Nth record, from the Kth
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// The format of the files, if their content should not decide
    #[arg(long, value_name = "FORMAT", value_parser = one_of(&InputFormat::NAMED), ignore_case = true)]
    input: Option<InputFormat>,
    /// How many threads to use, up to 256 [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_THREADS as i64))]
    threads: Option<u16>,
}

#[derive(clap::Args)]
#[command(after_help = SCAN_EXAMPLES)]
pub(crate) struct ScanArgs {
    /// Keep positions that match any of these words. Given twice, both must match
    #[arg(long, value_name = "WORD,WORD", value_parser = WORDS, ignore_case = true)]
    only: Vec<AnyOf<Word>>,
    /// Drop positions that match any of these words, which are those of --only
    #[arg(long, value_name = "WORD,WORD", value_parser = WORDS, ignore_case = true, hide_possible_values = true)]
    not: Vec<AnyOf<Word>>,
    /// Keep the position after exactly N half-moves, or the last one. Implies --replay
    #[arg(long, value_name = "N|last")]
    ply: Option<Ply>,
    /// Keep records whose Rating is in this range, such as 600-1200
    #[arg(long, value_name = "LOW-HIGH", value_parser = parsers::rating)]
    rating: Option<RangeInclusive<u32>>,
    /// Also play the moves in a table's Moves column
    #[arg(long)]
    replay: bool,
    /// How to write each match. 'original' is its record, byte for byte [default: line; csv with --fields or --keep]
    #[arg(long, value_parser = one_of(&SCAN_FORMATS), ignore_case = true)]
    format: Option<ScanFormat>,
    /// The columns of CSV or the keys of JSON, such as fen,status,tactic.uci
    #[arg(long, value_name = "FIELD,FIELD", value_delimiter = ',', value_parser = parsers::with_hint::<Field>)]
    fields: Vec<Field>,
    /// Pass on the input's own tags, columns, opcodes, keys or [%commands], such as WhiteElo,clk
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',', value_parser = parsers::name)]
    keep: Vec<String>,
    /// Print only the number of matching positions
    #[arg(long, conflicts_with_all = ["out_dir", "page"])]
    count: bool,
    /// The folder for the files of --format svg. Nothing in it is overwritten
    #[arg(long, value_name = "DIR")]
    pub out_dir: Option<PathBuf>,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    pub view: ViewArgs,
}

#[derive(clap::Args)]
#[command(after_help = REVIEW_EXAMPLES)]
pub(crate) struct ReviewArgs {
    /// How to write the review. 'html' and 'worksheet' are pages to print, and 'link' is an address with exercises
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: ReviewFormat,
    /// End with one row for each player. In csv and json, write only those
    #[arg(long)]
    pub by_player: bool,
    /// The folder for each player's review and worksheet, and an index. Nothing in it is overwritten
    #[arg(long, value_name = "DIR", requires = "by_player")]
    pub out_dir: Option<PathBuf>,
    /// A UCI program, such as stockfish, whose evaluations check the search and add deeper mistakes
    #[arg(long, value_name = "PATH")]
    engine: Option<PathBuf>,
    /// Ignore the evaluations in the games' comments
    #[arg(long)]
    no_evals: bool,
    #[command(flatten)]
    pub reading: ReadingArgs,
    /// The board's width and height, for games that start from a FEN which is not square
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    #[command(flatten)]
    budget: BudgetArgs,
}

impl ReadingArgs {
    fn conflict(&self, is_link: bool) -> Option<&'static str> {
        match (is_link, &self.page) {
            (true, None) => Some("--format link needs --page URL, the address of your copy of the page"),
            (true, _) if self.limit > Some(MOST_IN_A_LINK as u64) => Some("a link holds up to 12 exercises"),
            (false, Some(_)) => Some("--page needs --format link"),
            _ => None,
        }
    }

    fn scan(&self) -> Scan {
        Scan {
            input: self.input,
            weaknesses: AnyOf::all(&self.theme),
            players: self.player.clone(),
            limit: self.limit,
            shard: self.shard,
            threads: self.threads.map(usize::from),
            ..Scan::default()
        }
    }
}

impl ScanArgs {
    pub fn scan(&self) -> Scan {
        let Given { size, turn } = self.board.given();
        Scan {
            size,
            turn,
            replay: self.replay,
            only: self.only.iter().map(|words| words.0.clone()).collect(),
            not: AnyOf::all(&self.not),
            rating: self.rating.clone(),
            limit: self.reading.limit.or(self.reading.page.as_ref().map(|_| MOST_IN_A_LINK as u64)),
            tactics: self.search.is_asked_for(),
            search: self.search.budget.search(),
            ply: self.ply,
            fields: self.fields.clone(),
            keep: self.keep.clone(),
            ..self.reading.scan()
        }
    }

    pub fn output(&self) -> ScanFormat {
        let usual = if self.has_columns() { ScanFormat::Csv } else { ScanFormat::Line };
        if self.count { ScanFormat::Count } else { self.format.unwrap_or(usual) }
    }

    pub fn conflict(&self) -> Option<&'static str> {
        match (self.output(), &self.out_dir) {
            (output, _) if let Some(conflict) = self.reading.conflict(output == ScanFormat::Link) => Some(conflict),
            (output, _) if self.search.no_tactics && (self.scan().needs_search() || output.sets_exercises()) => {
                Some("that filter, field or format needs the search, which --no-tactics turns off")
            }
            (output, _)
                if self.has_columns() && !matches!(output, ScanFormat::Csv | ScanFormat::Json | ScanFormat::Count) =>
            {
                Some("--fields and --keep need --format csv or --format json")
            }
            (ScanFormat::Svg, None) => Some("--format svg needs --out-dir DIR, since each diagram is a file"),
            (ScanFormat::Svg, Some(_)) | (_, None) => None,
            (_, Some(_)) => Some("--out-dir needs --format svg"),
        }
    }

    fn has_columns(&self) -> bool {
        !self.fields.is_empty() || !self.keep.is_empty()
    }
}

impl ReviewArgs {
    pub fn review(&self, letters: Letters) -> Review {
        // A worksheet's limit is on its diagrams, and not every mistake makes one.
        let limit = self.reading.limit.filter(|_| self.format != ReviewFormat::Worksheet && !self.by_player);
        let limit = limit.or(self.reading.page.as_ref().map(|_| MOST_IN_A_LINK as u64));
        let scan = Scan { size: self.size, search: self.budget.search(), limit, letters, ..self.reading.scan() };
        Review { scan, no_evals: self.no_evals, engine: self.engine.clone() }
    }

    pub(super) fn conflict(&self) -> Option<&'static str> {
        match (self.format, self.by_player) {
            (ReviewFormat::Csv, false) => Some("--format csv is the table of --by-player, and needs that"),
            (ReviewFormat::Pgn | ReviewFormat::Link, true) => {
                Some("--by-player needs --format text, html, csv or json")
            }
            (ReviewFormat::Worksheet, true) => Some("for a worksheet for each player, use --by-player --out-dir DIR"),
            (_, true) if self.reading.limit.is_some() && self.out_dir.is_none() => {
                Some("with --by-player, --limit is the size of each worksheet, and needs --out-dir DIR")
            }
            (format, _) => self.reading.conflict(format == ReviewFormat::Link),
        }
    }
}
