//! Reads the positions of each record, and passes them on.

use std::cell::LazyCell;

use super::batch::Batch;
use super::csv::{self, Columns, Fields};
use super::layout::Layout;
use super::pipeline::{Outlet, Stopped};
use super::record::{Halt, Sink};
use super::work::Work;
use super::{Job, decode, tags};
use crate::notation::pgn::{self, Tags};
use crate::notation::words::quoted;
use crate::notation::{Error, ErrorKind, Given, epd, fen, grid, grid_lines, lines};
use crate::rules::Position;

pub(super) fn examine(job: &Job, work: Work, outlet: &Outlet<Batch>) -> Result<(), Stopped> {
    let (origin, chunk) = match work {
        Work::Records(origin, chunk) => (origin, chunk),
        Work::Tell(item) => {
            let mut batch = Batch::default();
            batch.push(item);
            return outlet.send(batch);
        }
    };
    let search = job.scan.search.clone().with_interrupt(outlet.interrupt());
    let mut sink = Sink::new(job, &origin, outlet, &search);
    match &origin.layout {
        Layout::Lines => each(chunk.lines(), &mut sink, read_fen_line)?,
        Layout::Csv(columns) => {
            let mut fields = columns.fields();
            each(chunk.records(), &mut sink, |bytes, sink| read_row(bytes, columns, &mut fields, sink))?;
        }
        Layout::Grids(_) => each(chunk.records(), &mut sink, read_grid)?,
        Layout::Pgn { .. } => chunk.records().try_for_each(|(text, line)| read_games(text, line, &mut sink))?,
    }
    sink.close()
}

fn each<'a>(
    records: impl Iterator<Item = (&'a [u8], usize)>,
    sink: &mut Sink,
    mut read: impl FnMut(&[u8], &mut Sink) -> Result<(), Halt>,
) -> Result<(), Stopped> {
    for (bytes, line) in records {
        sink.begin_record(line);
        let outcome = read(bytes, sink);
        sink.end_record(bytes, outcome)?;
    }
    Ok(())
}

/// Whether a trimmed line is blank or a comment.
pub(super) fn is_skipped(line: &[u8]) -> bool {
    matches!(line, [] | [b'#', ..])
}

#[inline]
fn read_fen_line(bytes: &[u8], sink: &mut Sink) -> Result<(), Halt> {
    let text = lines::trim(bytes);
    if is_skipped(text) {
        return Ok(());
    }
    let given = sink.job.scan.given();
    let outcome = fen::read(text, given);
    let line = outcome.as_ref().map_err(|error| no_fen(text, given).unwrap_or_else(|| error.clone()))?;
    let id = LazyCell::new(|| epd::operand(&line.operations, "id").map(|id| decode::text(&id).into_owned()));
    sink.offer(&line.position, &id)
}

#[cold]
fn no_fen(text: &[u8], given: Given) -> Option<Error> {
    let text = decode::text(text);
    (!fen::looks_like(&text, given.size))
        .then(|| Error::new(ErrorKind::Fen, format!("{} is not a FEN.", quoted(&*text))))
}

fn read_row(bytes: &[u8], columns: &Columns, fields: &mut Fields, sink: &mut Sink) -> Result<(), Halt> {
    fields.read(bytes);
    let text = fields.get(columns.fen).unwrap_or_default();
    let moves = columns.moves.and_then(|column| fields.get(column)).filter(|_| sink.job.scan.replays());
    let given = sink.job.scan.given();
    let has_unclosed_quote = columns.has_unclosed_quote(bytes);
    let line = match fen::read(text, Given { turn: given.turn.filter(|_| moves.is_none()), ..given }) {
        Ok(line) if !has_unclosed_quote => line,
        refused => {
            let whole = lines::trim(bytes);
            let is_header_again = columns.header.as_deref().map(lines::trim) == Some(whole);
            if csv::is_comment(whole) || fields.are_blank() || is_header_again {
                return Ok(());
            }
            return Err(Halt::Rejected(match refused {
                Err(_) if text.is_empty() && !has_unclosed_quote => {
                    Error::new(ErrorKind::Format, "The row has no FEN.")
                }
                Err(error) if !has_unclosed_quote => no_fen(text, given).unwrap_or(error),
                _ => Error::new(ErrorKind::Format, "A quote is not closed."),
            }));
        }
    };
    let id = columns.id.and_then(|column| fields.get(column)).filter(|id| !id.is_empty());
    let id = LazyCell::new(|| id.map(|id| decode::text(id).into_owned()));
    sink.record.is_game = moves.is_some();
    let mut position = line.position;
    sink.offer(&position, &id)?;
    let Some(moves) = moves.map(csv::as_movetext) else { return Ok(()) };
    let mut reader = pgn::Reader::of_moves(&moves);
    while reader.play_next(&mut position)? {
        sink.offer(&position, &id)?;
    }
    match reader.next_game() {
        Some(_) => Err(Error::new(ErrorKind::SeveralPositions, "The moves are those of more than one game.").into()),
        None => Ok(()),
    }
}

fn read_games(text: &[u8], mut line: usize, sink: &mut Sink) -> Result<(), Stopped> {
    let (mut reader, mut counted) = (pgn::Reader::new(text), 0);
    while let Some(tags) = reader.next_game() {
        let start = reader.game_start();
        line += lines::count_breaks(&text[std::mem::replace(&mut counted, start)..start]);
        sink.begin_record(line);
        let outcome = read_game(&mut reader, &tags, sink).map_err(|halt| match halt {
            Halt::Rejected(error) => Halt::Rejected(pgn::cuts::with_line(error, text, start, line)),
            Halt::Stopped => halt,
        });
        let end = reader.finish_game();
        let gap = pgn::cuts::gap_length(&text[end..], true).unwrap_or(0);
        sink.end_record(&text[start..end + gap], outcome)?;
    }
    Ok(())
}

fn read_game(reader: &mut pgn::Reader, tags: &Tags, sink: &mut Sink) -> Result<(), Halt> {
    let mut position = reader.start(sink.job.scan.given())?;
    sink.record.is_game = true;
    sink.name_players(|color| tags::player(tags, color));
    let id = LazyCell::new(|| tags::id(tags));
    if tags.fen.is_some() {
        sink.offer(&position, &id)?;
    }
    while reader.play_next(&mut position)? {
        sink.offer(&position, &id)?;
    }
    Ok(())
}

fn read_grid(bytes: &[u8], sink: &mut Sink) -> Result<(), Halt> {
    let rows: Vec<_> = lines::split(bytes, true).map(|line| decode::text(lines::trim(line))).collect();
    let (text, given) = (rows.join("\n"), sink.job.scan.given());
    if is_skipped(text.as_bytes()) || grid_lines::is_spare_labels(&text) {
        return Ok(());
    }
    let board = grid::read(&text, given.size)?;
    sink.offer(&Position::without_rights(board, given.turn), &LazyCell::new(|| None))
}
