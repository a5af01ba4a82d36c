//! Reads the positions of each record, and passes them on.

use std::cell::LazyCell;

use super::csv::{self, Columns, Fields};
use super::layout::Layout;
use super::pgn::{self, MainLine, Tags};
use super::pipeline::{Outlet, Stopped};
use super::record::{Halt, Record};
use super::work::Work;
use super::{Scan, decode, lines};
use crate::notation::words::quoted;
use crate::notation::{Error, Given, LastMove, epd, fen, grid, grid_lines, move_syntax, san};
use crate::rules::Position;

pub(super) fn examine(scan: &Scan, work: Work, outlet: &mut Outlet) -> Result<(), Stopped> {
    let (origin, chunk) = match work {
        Work::Records(origin, chunk) => (origin, chunk),
        Work::Tell(item) => {
            outlet.batch.push(item);
            return Ok(());
        }
    };
    let mut fields = None;
    for (bytes, line) in chunk.records() {
        let mut record = Record::new(scan, &origin, bytes, line, outlet);
        let outcome = match &origin.layout {
            Layout::Lines => read_fen_line(&mut record),
            Layout::Csv(columns) => read_row(&mut record, columns, fields.get_or_insert_with(|| columns.fields())),
            Layout::Pgn => read_game(&mut record),
            Layout::Grids(_) => read_grid(&mut record),
        };
        match outcome {
            Ok(()) => {}
            Err(Halt::Stopped) => return Err(Stopped),
            Err(Halt::Rejected(error)) => {
                outlet.batch.push(origin.rejection(line, &error));
                outlet.deliver_if_full()?;
            }
        }
    }
    Ok(())
}

#[inline]
fn read_fen_line(record: &mut Record) -> Result<(), Halt> {
    let text = lines::trim(record.bytes);
    if lines::is_skipped(text) {
        return Ok(());
    }
    let given = record.scan.given;
    let outcome = fen::read(text, given);
    let line = outcome.as_ref().map_err(|error| no_fen(text, given).unwrap_or_else(|| error.clone()))?;
    if !line.operations.is_empty() && csv::has_ranks(&line.operations) && fen::read(&line.operations, given).is_ok() {
        return Err(Error::new("A second FEN follows on the same line.").into());
    }
    let id = LazyCell::new(|| epd::operand(&line.operations, "id").map(|id| decode::text(&id).into_owned()));
    record.offer(&line.position, line.last_move.as_deref(), &id)
}

#[cold]
fn no_fen(text: &[u8], given: Given) -> Option<Error> {
    let text = decode::text(text);
    (!fen::looks_like(&text, given.size)).then(|| Error::new(format!("{} is not a FEN.", quoted(&*text))))
}

fn read_row(record: &mut Record, columns: &Columns, fields: &mut Fields) -> Result<(), Halt> {
    fields.read(record.bytes);
    let text = fields.get(columns.fen).unwrap_or_default();
    let moves = columns.moves.and_then(|column| fields.get(column)).filter(|_| record.scan.replays());
    let given = record.scan.given;
    let has_unclosed_quote = columns.has_unclosed_quote(record.bytes);
    let line = match fen::read(text, Given { turn: given.turn.filter(|_| moves.is_none()), ..given }) {
        Ok(line) if !has_unclosed_quote => line,
        refused => {
            let whole = lines::trim(record.bytes);
            let is_header_again = columns.header.as_deref().map(lines::trim) == Some(whole);
            if csv::is_comment(whole) || fields.are_blank() || is_header_again {
                return Ok(());
            }
            return Err(Halt::Rejected(match refused {
                Err(_) if text.is_empty() && !has_unclosed_quote => Error::new("The row has no FEN."),
                Err(error) if !has_unclosed_quote => no_fen(text, given).unwrap_or(error),
                _ => Error::new("A quote is not closed."),
            }));
        }
    };
    let id = columns.id.and_then(|column| fields.get(column)).filter(|id| !id.is_empty());
    let id = LazyCell::new(|| id.map(|id| decode::text(id).into_owned()));
    record.is_game = moves.is_some();
    record.offer(&line.position, line.last_move.as_deref(), &id)?;
    moves.map_or(Ok(()), |moves| replay(record, line.position, &mut MainLine::new(moves, 0), &id))
}

fn read_game(record: &mut Record) -> Result<(), Halt> {
    let tags = Tags::read(record.bytes);
    tags.refuse_other_variants()?;
    record.is_game = true;
    record.name_players(|color| tags.player(color).into_owned());
    let id = LazyCell::new(|| tags.id());
    let start = match tags.fen {
        Some(text) => fen::read(text, Given { turn: None, ..record.scan.given })?.position,
        None => fen::read(fen::START.as_bytes(), Given::default())?.position,
    };
    if tags.fen.is_some() {
        record.offer(&start, None, &id)?;
    }
    let mut main_line = MainLine::new(record.bytes, tags.length);
    replay(record, start, &mut main_line, &id).map_err(|halt| match (halt, lines::count_breaks(main_line.passed())) {
        (Halt::Rejected(error), lines @ 1..) => {
            Halt::Rejected(error.within(format!("On line {}", record.line + lines)))
        }
        (halt, _) => halt,
    })
}

#[inline]
fn replay(
    record: &mut Record,
    mut position: Position,
    main_line: &mut MainLine,
    id: &LazyCell<Option<String>, impl FnOnce() -> Option<String>>,
) -> Result<(), Halt> {
    let mut last_move = LastMove::before_any(&position);
    while let Some(word) = main_line.next_word()? {
        match last_move.read_and_play(&mut position, word) {
            Ok(()) => record.offer(&position, Some(&last_move), id)?,
            Err(_) if pgn::is_annotation(word) => {}
            Err(error) if !move_syntax::looks_like(word) => return Err(error.into()),
            Err(error) => {
                let written = format!("{}{}", san::move_number(&position), decode::text(word));
                return Err(Halt::Rejected(error.requoted(&quoted(word), &quoted(written))));
            }
        }
    }
    Ok(())
}

fn read_grid(record: &mut Record) -> Result<(), Halt> {
    let rows: Vec<_> = lines::split(record.bytes, true).map(|line| decode::text(lines::trim(line))).collect();
    let (text, given) = (rows.join("\n"), record.scan.given);
    if lines::is_skipped(text.as_bytes()) || grid_lines::is_spare_labels(&text) {
        return Ok(());
    }
    let board = grid::read(&text, given.size)?;
    record.offer(&Position::without_rights(board, given.turn), None, &LazyCell::new(|| None))
}
