//! Where a stream of PGN can be cut so that its parts read as the whole does, and how it is told from other text.

use super::brackets::starts_with_tag;
use super::first_move::starts_with_first_move;
use super::lexer::Lexer;
use super::numbering::Numbering;
use super::prose;
use super::reader::{GameSoFar, Reader};
use crate::notation::{GameResult, Letters};
use crate::text::lines;

/// A file may have all its games on one line. A game that ends this far from the last byte is taken to be whole.
const LONGEST_USUAL_LINE: usize = 4096;

impl<'a> Reader<'a> {
    /// For moves that stand by themselves, as in a table's cell. They may start with any number.
    pub fn of_moves(text: &'a [u8]) -> Reader<'a> {
        let mut game = GameSoFar::new(0, false);
        (game.numbering, game.is_set_up) = (Numbering::UNKNOWN, true);
        game.letters = (!text.iter().any(u8::is_ascii_uppercase)).then_some(Letters::English);
        Reader { game, ..Reader::new(text) }
    }

    /// Passes over the rest of the game, and returns where it stands, with the blank line after it.
    pub fn finish_record(&mut self) -> std::ops::Range<usize> {
        let end = self.finish_game();
        self.game.start..end + gap_length(&self.lexer.text[end..], true).unwrap_or(0)
    }
}

/// The last place where tags follow a result and a blank line. It is found from the end, without reading the games.
pub(crate) fn last_plain_boundary(text: &[u8]) -> Option<usize> {
    const MOST_TRIES: usize = 2048;
    let boundary = memchr::memrchr_iter(b'[', text).take(MOST_TRIES).find(|&at| {
        let above = text[..at].trim_ascii_end();
        GameResult::is_at_end_of(above)
            && lines::count_breaks(&text[above.len()..at]) > 1
            && starts_with_tag(&text[at..])
    })?;
    let above = text[..boundary].trim_ascii_end();
    let last_line = &above[memchr::memrchr2(b'\n', b'\r', above).map_or(0, |at| at + 1)..];
    let may_be_remark = last_line.contains(&b';') || matches!(last_line[0], b'%' | b'#' | b'`' | b'~');
    let is_in_braces = memchr::memrchr2(b'{', b'}', above).is_some_and(|at| above[at] == b'{');
    (!may_be_remark && !is_in_braces && lines::is_break(text[boundary - 1])).then_some(boundary)
}

/// The length of the first game, or of the prose before it. `None` if only more text can tell.
///
/// A game is whole at the end of its result's line. `with_gap` also waits for the blank line that may follow.
pub(crate) fn first_length(text: &[u8], is_end: bool, with_gap: bool) -> Option<usize> {
    let whole_lines = memchr::memrchr2(b'\n', b'\r', text).map_or(0, |at| at + 1);
    let (visible, trusted) = match text.len() - whole_lines {
        _ if is_end => (text, text.len()),
        ..LONGEST_USUAL_LINE => (&text[..whole_lines], whole_lines),
        _ => (text, text.len() - LONGEST_USUAL_LINE),
    };
    let mut reader = Reader::new(visible);
    if reader.next_game().is_none() {
        let prose = if is_end { text.len() } else { reader.lexer.at };
        let is_sure = is_end || (!reader.lexer.saw_end && prose > 0 && trusted == visible.len());
        return is_sure.then_some(prose);
    }
    let (start, end) = (reader.game_start(), reader.finish_game());
    let end = if with_gap { end + gap_length(&visible[end..], is_end)? } else { end };
    let is_sure = is_end || (!reader.lexer.saw_end && end <= trusted);
    is_sure.then_some(if start > 0 { start } else { end })
}

/// The length of the blank line that follows a game, with any comments before it. `None` if only more text can tell.
fn gap_length(text: &[u8], is_end: bool) -> Option<usize> {
    let mut length = 0;
    for line in lines::split(text, is_end) {
        length += line.len();
        match lines::trim(line) {
            [] => return Some(length),
            [b'{', .., b'}'] | [b';', ..] => {}
            _ => return Some(0),
        }
    }
    (is_end || text.len() - length > LONGEST_USUAL_LINE).then_some(if is_end { length } else { 0 })
}

/// Whether a line starts with a tag or with White's first move.
pub(crate) fn starts_game(line: &[u8]) -> bool {
    let mut lexer = Lexer::new(&line[..line.len().min(LONGEST_USUAL_LINE)], 0);
    lexer.skip_space() == 0 && (starts_with_tag(lexer.rest()) || starts_with_first_move(lexer.rest()))
}

/// Whether a game starts anywhere in a line.
pub(crate) fn holds_game(line: &[u8]) -> bool {
    prose::game_within(line).is_some()
}
