//! Gathers the lines of a game that is pasted at a terminal, where they come one at a time.

use crate::notation::GameResult;
use crate::notation::pgn::LONGEST_GAME;
use crate::session::Command;

#[derive(Default)]
pub(super) struct PastedGame {
    /// The lines so far, from the first tag on.
    text: Option<String>,
    /// They came as one bracketed paste, whose end is known.
    is_bracketed: bool,
}

/// What a line is to the game.
pub(super) enum Gathered {
    Nothing,
    Part,
    /// Its last line.
    Whole(String),
    /// A command that follows it.
    WholeBefore(String),
}

impl PastedGame {
    pub fn is_open(&self) -> bool {
        self.text.is_some()
    }

    /// A game starts with a tag, and ends with its result, a blank line after its moves, or the paste. A FEN tag may
    /// stand alone, so it starts a game only if more lines have come with it.
    pub fn offer(&mut self, line: &str, has_more_lines: bool) -> Gathered {
        let line = line.trim_start_matches('\u{feff}').trim();
        if !self.is_open() {
            let is_fen_tag = line.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("[fen"));
            if !line.starts_with('[') || !line.contains('"') || (is_fen_tag && !has_more_lines) {
                return Gathered::Nothing;
            }
            self.is_bracketed = has_more_lines;
        }
        let mut text = self.text.take().unwrap_or_default();
        if !is_in_comment(&text) && matches!(Command::read(line), Some(Ok(_))) {
            return Gathered::WholeBefore(text);
        }
        let is_second_gap = line.is_empty() && !text.ends_with("]\n");
        text.extend([line, "\n"]);
        let has_result = GameResult::is_at_end_of(line.as_bytes());
        let has_ended = (has_result || (is_second_gap && !self.is_bracketed)) && !is_in_comment(&text);
        if has_ended || (self.is_bracketed && !has_more_lines) || text.len() > LONGEST_GAME {
            return Gathered::Whole(text);
        }
        self.text = Some(text);
        Gathered::Part
    }

    pub fn close(&mut self) -> Option<String> {
        self.text.take()
    }
}

fn is_in_comment(text: &str) -> bool {
    text.rfind(['{', '}']).is_some_and(|at| text[at..].starts_with('{'))
}
