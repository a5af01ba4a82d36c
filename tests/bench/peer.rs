//! The same job on shakmaty and pgn-reader: bytes, reused buffers, buffered output.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, StdoutLock, Write};
use std::ops::ControlFlow;

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position, Square};

const BUFFER: usize = 128 * 1024;

struct Printer {
    out: BufWriter<StdoutLock<'static>>,
    line: Vec<u8>,
    checkers: Vec<Square>,
}

impl Printer {
    fn new() -> Printer {
        Printer { out: BufWriter::with_capacity(BUFFER, io::stdout().lock()), line: Vec::new(), checkers: Vec::new() }
    }

    fn print(&mut self, source: std::fmt::Arguments, position: &Chess) -> io::Result<()> {
        self.line.clear();
        self.line.write_fmt(source)?;
        self.line.extend(if position.legal_moves().is_empty() { &b"\tcheckmate"[..] } else { b"\tcheck" });
        self.checkers.clear();
        self.checkers.extend(position.checkers());
        self.checkers.sort_by_key(|square| square.coords());
        for (index, square) in self.checkers.iter().enumerate() {
            self.line.push(if index == 0 { b'\t' } else { b',' });
            square.append_ascii_to(&mut self.line);
        }
        self.line.push(b'\t');
        Fen::from_position(position, EnPassantMode::Legal).append_ascii_to(&mut self.line);
        self.line.push(b'\n');
        self.out.write_all(&self.line)
    }
}

fn read_fen(text: &[u8]) -> io::Result<Chess> {
    Fen::from_ascii(text).map_err(io::Error::other)?.into_position(CastlingMode::Standard).map_err(io::Error::other)
}

pub fn perft(fen: &str, depth: u8) -> u64 {
    shakmaty::perft(&read_fen(fen.as_bytes()).unwrap(), depth.into())
}

pub fn scan_fens(file: &str) -> io::Result<()> {
    let mut input = BufReader::with_capacity(BUFFER, File::open(file)?);
    let (mut printer, mut line, mut number) = (Printer::new(), Vec::new(), 0);
    while input.read_until(b'\n', &mut line)? > 0 {
        number += 1;
        let position = read_fen(line.trim_ascii_end())?;
        if position.is_check() {
            printer.print(format_args!("{file}:{number}"), &position)?;
        }
        line.clear();
    }
    printer.out.flush()
}

struct CheckFinder<'a> {
    file: &'a str,
    game: usize,
    printer: Printer,
}

fn flow<T>(result: io::Result<T>) -> ControlFlow<io::Result<()>, T> {
    result.map_or_else(|error| ControlFlow::Break(Err(error)), ControlFlow::Continue)
}

impl Visitor for CheckFinder<'_> {
    type Tags = Option<Chess>;
    type Movetext = Chess;
    type Output = io::Result<()>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output, Self::Tags> {
        self.game += 1;
        ControlFlow::Continue(None)
    }

    fn tag(&mut self, start: &mut Self::Tags, name: &[u8], value: RawTag) -> ControlFlow<Self::Output> {
        if name == b"FEN" {
            *start = Some(flow(read_fen(value.as_bytes()))?);
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Self::Tags) -> ControlFlow<Self::Output, Chess> {
        ControlFlow::Continue(start.unwrap_or_default())
    }

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> ControlFlow<Self::Output> {
        let play = flow(san.san.to_move(position).map_err(io::Error::other))?;
        let (number, dots) = (position.fullmoves(), position.turn().fold_wb(".", "..."));
        position.play_unchecked(play);
        if position.is_check() {
            flow(self.printer.print(format_args!("{}:{}:{number}{dots}{san}", self.file, self.game), position))?;
        }
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Chess) -> Self::Output {
        Ok(())
    }
}

pub fn scan_games(file: &str) -> io::Result<()> {
    let mut finder = CheckFinder { file, game: 0, printer: Printer::new() };
    let mut reader = Reader::new(File::open(file)?);
    while let Some(outcome) = reader.read_game(&mut finder)? {
        outcome?;
    }
    finder.printer.out.flush()
}
