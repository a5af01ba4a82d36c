//! Reads the positions of each record, and passes them on.

use super::pipeline::{Outlet, Stopped};
use super::work::Work;
use crate::notation::grid::{self, rows};
use crate::notation::pgn::Tags;
use crate::notation::{Game, Given, fen, pgn};
use crate::rules::{Core, Position};
use crate::scan::Ply;
use crate::scan::formats::cells::Cells;
use crate::scan::formats::csv::CsvColumns;
use crate::scan::formats::layout::{Layout, is_skipped};
use crate::scan::formats::row;
use crate::scan::formats::values::{JsonRecord, Values};
use crate::scan::job::{Job, ScanFormat};
use crate::scan::output::batch::Batch;
use crate::scan::output::record::{Halt, Sink};
use crate::text::{Error, ErrorKind, decoded, lines, quoted};

pub(crate) fn examine(job: &Job, work: Work, outlet: &Outlet<Batch>) -> Result<(), Stopped> {
    let (origin, chunk, reached) = match work {
        Work::Records { origin, chunk, reached } => (origin, chunk, reached),
        Work::Tell(item) => return outlet.send(item.into()),
    };
    let search = job.scan.search.clone().with_interrupt(outlet.interrupt());
    let mut sink = Sink::new(job, &origin, outlet, &search);
    match &origin.layout {
        Layout::Lines => each(chunk.lines(), &mut sink, read_fen_line)?,
        Layout::JsonLines => each(chunk.lines(), &mut sink, read_json_line)?,
        Layout::Csv(columns) => {
            let mut cells = columns.cells();
            each(chunk.records(), &mut sink, |bytes, sink| read_row(bytes, columns, &mut cells, sink))?;
        }
        Layout::Grids(_) => each(chunk.records(), &mut sink, read_grid)?,
        Layout::Pgn { .. } => chunk.records().try_for_each(|(text, line)| read_games(text, line, &mut sink))?,
    }
    sink.close(reached)
}

fn each<'a>(
    mut records: impl Iterator<Item = (&'a [u8], usize)>,
    sink: &mut Sink,
    mut read: impl FnMut(&[u8], &mut Sink) -> Result<(), Halt>,
) -> Result<(), Stopped> {
    records.try_for_each(|(bytes, line)| {
        sink.begin_record(line);
        let outcome = read(bytes, sink);
        sink.end_record(bytes, outcome)
    })
}

#[inline]
fn read_fen_line(bytes: &[u8], sink: &mut Sink) -> Result<(), Halt> {
    let text = lines::trim(bytes);
    if is_skipped(text) {
        return Ok(());
    }
    let given = sink.job.scan.given();
    if let Some((pieces, setup, operations)) = fen::read_usual(text, given) {
        return sink.offer(&Core::new(pieces, &setup).into(), Values::Operations(operations), None);
    }
    read_unusual_fen_line(text, given, sink)
}

#[cold]
fn read_unusual_fen_line(text: &[u8], given: Given, sink: &mut Sink) -> Result<(), Halt> {
    let outcome = fen::read_unusual(text, given);
    let line = outcome.as_ref().map_err(|error| no_fen(text, given).unwrap_or_else(|| error.clone()))?;
    sink.offer(&line.position, Values::Operations(&line.operations), None)
}

#[cold]
fn no_fen(text: &[u8], given: Given) -> Option<Error> {
    let text = decoded(text);
    (!fen::looks_like(&text, given.size))
        .then(|| Error::new(ErrorKind::Fen, format!("{} is not a FEN.", quoted(&*text))))
}

fn read_row(bytes: &[u8], columns: &CsvColumns, cells: &mut Cells, sink: &mut Sink) -> Result<(), Halt> {
    if columns.is_no_row(bytes) {
        return Ok(());
    }
    if columns.has_unclosed_quote(bytes) {
        return Err(Error::new(ErrorKind::Format, "A quote is not closed.").into());
    }
    cells.read(bytes);
    let cell = |column: Option<usize>| cells.get(column?);
    let fen = cell(Some(columns.fen)).filter(|fen| !fen.is_empty());
    let fen = fen.ok_or_else(|| Error::new(ErrorKind::Format, "The row has no FEN."))?;
    let is_fen = |cell| fen::has_ranks(cell) && fen::read(cell, sink.job.scan.given()).is_ok();
    if columns.names.is_empty() && cells.iter().skip(columns.fen + 1).any(is_fen) {
        let hint = "A header can name the column to read: FEN.".to_owned();
        return Err(Error::new(ErrorKind::SeveralPositions, "A second FEN follows on the same line.")
            .with_hint(hint)
            .into());
    }
    let fen = row::whole_fen(fen, columns.fen_fields.map(cell))?;
    read_fen_and_moves(&fen, cell(columns.moves), Values::Cells(columns, cells), sink)
}

fn read_json_line(bytes: &[u8], sink: &mut Sink) -> Result<(), Halt> {
    let line = decoded(lines::trim(bytes));
    if is_skipped(line.as_bytes()) {
        return Ok(());
    }
    let object = JsonRecord::read(&line)?;
    let fen = object.text(row::FEN).filter(|fen| !fen.is_empty());
    let fen = fen.ok_or_else(|| Error::new(ErrorKind::Format, "The object has no FEN under the key 'fen'."))?;
    let fields = row::FEN_FIELDS.map(|names| row::is_bare(fen.as_bytes()).then(|| object.text(names)).flatten());
    let fen =
        row::whole_fen(fen.trim().as_bytes(), fields.each_ref().map(|field| field.as_deref().map(str::as_bytes)))?;
    let moves = if sink.job.scan.replays() { object.moves()? } else { None };
    read_fen_and_moves(&fen, moves.as_deref().map(str::as_bytes), Values::Object(&object), sink)
}

fn read_fen_and_moves(fen: &[u8], moves: Option<&[u8]>, values: Values, sink: &mut Sink) -> Result<(), Halt> {
    let (given, moves) = (sink.job.scan.given(), moves.filter(|_| sink.job.scan.replays()).map(row::as_movetext));
    let line = fen::read(fen, Given { turn: given.turn.filter(|_| moves.is_none()), ..given });
    let position = line.map_err(|error| no_fen(fen, given).unwrap_or(error))?.position;
    let Some(moves) = moves else { return sink.offer(&position, values, None) };
    if sink.job.output == ScanFormat::Practice && values.is_puzzle() {
        let mut puzzle = Game::new(position);
        puzzle.push_list(&decoded(&moves))?;
        let solution: Vec<_> = puzzle.plays().skip(1).map_while(|play| play).collect();
        puzzle.positions().nth(1).into_iter().for_each(|start| sink.pose(&start, solution.clone(), values));
        return Ok(());
    }
    let as_pgn = || format!("[SetUp \"1\"]\n[FEN \"{position}\"]\n\n{}", decoded(&moves));
    let as_pgn = sink.job.output.passes_games_on().then(as_pgn);
    let mut reader = pgn::Reader::of_moves(&moves).with_letters(sink.job.scan.letters);
    let outcome = play_through(position, true, &mut reader, values, sink);
    as_pgn.into_iter().for_each(|pgn| sink.hand_over(pgn, values, outcome.is_err()));
    outcome?;
    match reader.next_game() {
        Some(_) => Err(Error::new(ErrorKind::SeveralPositions, "The moves are those of more than one game.").into()),
        None => Ok(()),
    }
}

fn read_games(text: &[u8], mut line: usize, sink: &mut Sink) -> Result<(), Stopped> {
    let (mut reader, mut counted, mut end) = (pgn::Reader::new(text).with_letters(sink.job.scan.letters), 0, 0);
    while let Some(tags) = reader.next_game() {
        let start = reader.game_start();
        line += lines::count_breaks(&text[std::mem::replace(&mut counted, start)..start]);
        sink.hand_over_between_games(text.get(end..start).unwrap_or_default());
        sink.begin_record(line);
        let outcome = read_game(&mut reader, &tags, sink).map_err(|halt| match halt {
            Halt::Rejected(error) => Halt::Rejected(lines::with_line(error, text, start, line)),
            Halt::Stopped => halt,
        });
        let record = &text[reader.finish_record()];
        end = start + record.len();
        if sink.job.output.passes_games_on() {
            sink.hand_over(decoded(record).into_owned(), Values::Tags(&tags), outcome.is_err());
        }
        sink.end_record(record, outcome)?;
    }
    sink.hand_over_between_games(&text[end..]);
    Ok(())
}

fn read_game(reader: &mut pgn::Reader, tags: &Tags, sink: &mut Sink) -> Result<(), Halt> {
    sink.name_players(|color| tags.player(color));
    let start = reader.start(sink.job.scan.given())?;
    play_through(start, tags.fen.is_some(), reader, Values::Tags(tags), sink)
}

/// A game that breaks off has no last position.
#[inline]
fn play_through(
    mut position: Position,
    is_set_up: bool,
    reader: &mut pgn::Reader,
    values: Values,
    sink: &mut Sink,
) -> Result<(), Halt> {
    sink.record.is_game = true;
    if sink.job.scan.ply == Some(Ply::Last) {
        let mut remarks = None;
        while sink.play_next(reader, &mut position)? {
            remarks = Some(reader.remarks());
        }
        return if is_set_up || remarks.is_some() { sink.offer(&position, values, remarks) } else { Ok(()) };
    }
    if is_set_up {
        sink.offer(&position, values, None)?;
    }
    while sink.play_to_next_candidate(reader, &mut position)? {
        sink.offer(&position, values, Some(reader.remarks()))?;
    }
    Ok(())
}

fn read_grid(bytes: &[u8], sink: &mut Sink) -> Result<(), Halt> {
    let rows: Vec<_> = lines::split(bytes, true).map(|line| decoded(lines::trim(line))).collect();
    let (text, given) = (rows.join("\n"), sink.job.scan.given());
    if is_skipped(text.as_bytes()) || rows::is_spare_labels(&text) {
        return Ok(());
    }
    let board = grid::read(&text, given.size)?;
    sink.offer(&Position::without_rights(board, given.turn), Values::None, None)
}
