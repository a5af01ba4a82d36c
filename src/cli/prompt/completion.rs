//! Tab completion, and the grey hint of what comes next.

use std::borrow::Cow;

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::{Context, Helper, Validator};

use crate::board::{Color, PieceKind};
use crate::notation::Letters;
use crate::practice::Lesson;
use crate::session::{command_names, help_words};
use crate::setup::{Draft, vocabulary};
use crate::text::is_unprintable;

/// What can be typed on the next line.
pub(crate) enum Vocabulary {
    Chess(Box<Draft>, Letters),
    /// Whole lines.
    Lines(Vec<String>),
}

#[derive(Helper, Validator)]
pub(crate) struct Assistant {
    pub vocabulary: Vocabulary,
    /// Without colour a hint could be taken for typed text, so there is none.
    pub has_color: bool,
}

impl Assistant {
    /// Where the last word starts, what it could become, and what to call that.
    fn choices(&self, typed: &str) -> (usize, Vec<String>, &'static str) {
        let start = typed.rfind([' ', ',', '\t', '\n']).map_or(0, |at| at + 1);
        let earlier = typed[..start].rsplit('\n').next().unwrap_or_default();
        let (mut choices, name) = match &self.vocabulary {
            Vocabulary::Chess(draft, letters) => next_words(earlier, draft, *letters),
            Vocabulary::Lines(lines) => (if earlier.is_empty() { lines.clone() } else { Vec::new() }, ""),
        };
        // The case as typed comes first, so that `N` is a knight's move and `n` a command.
        let word = &typed[start..];
        let has_exact = choices.iter().any(|choice| choice.starts_with(word));
        let starts_alike = |choice: &str| choice.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        choices.retain(|choice| if has_exact { choice.starts_with(word) } else { starts_alike(choice) });
        choices.sort();
        (start, choices, name)
    }
}

fn next_words(earlier: &str, draft: &Draft, letters: Letters) -> (Vec<String>, &'static str) {
    let (earlier, position) = (earlier.to_ascii_lowercase(), &draft.position);
    let words: Vec<&str> = vocabulary::words(&earlier).collect();
    let squares = |keep: fn(bool) -> bool| {
        let squares = position.size().squares().filter(|&square| keep(position.board().piece_at(square).is_none()));
        squares.map(|square| square.to_string()).collect()
    };
    let colors = || Color::BOTH.map(Color::name).into_iter();
    let pieces = || PieceKind::ALL.map(PieceKind::name).into_iter();
    let moves = || {
        let names = position.legal_moves().into_iter().filter_map(|play| position.san(play));
        // No keyboard has figurines.
        let letters = if letters.is_foreign() { letters } else { Letters::English };
        names.map(move |san| letters.applied_to(san.trim_end_matches(['+', '#'])).into_owned())
    };
    match words[..] {
        [] => {
            let names = pieces().chain(colors()).chain(command_names()).map(str::to_owned);
            (names.chain(draft.is_in_play().then(moves).into_iter().flatten()).collect(), "")
        }
        ["why"] => (squares(|_| true), "<square>"),
        ["remove" | "delete"] => (squares(|is_free| !is_free), "<square>"),
        ["moves"] => (squares(|is_free| !is_free), "[square]"),
        ["turn"] => (colors().map(str::to_owned).collect(), "<white or black>"),
        ["move" | "try"] => (moves().collect(), "<move>"),
        ["goto"] => (vec!["start".to_owned(), "end".to_owned()], "<12, 12..., start or end>"),
        ["play", ..] => (["level", "white", "black", "no-coach", "seed"].map(str::to_owned).into(), "[level 3 black]"),
        ["practise" | "practice"] => {
            let lessons = Lesson::all().iter().map(Lesson::name);
            (lessons.chain(["due", "list", "summary"]).map(str::to_owned).collect(), "[lesson, due, list or summary]")
        }
        ["show"] => (vec!["all".to_owned()], "[all]"),
        ["castling"] => (vec!["KQkq".to_owned(), "-".to_owned()], "<KQkq or ->"),
        ["help" | "?"] => (help_words().into_iter().map(str::to_owned).collect(), "[word]"),
        ["save" | "load"] => (Vec::new(), "<file>"),
        [first, ..] if PieceKind::named(first).is_none() && Color::named(first).is_none() => (Vec::new(), ""),
        [.., last] if PieceKind::named(last).is_some() => (squares(|is_free| is_free), "<square>"),
        [.., last] if Color::named(last).is_some() => (pieces().map(str::to_owned).collect(), "<piece>"),
        _ => (pieces().chain(colors()).map(str::to_owned).collect(), ""),
    }
}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        if matches!(self.vocabulary, Vocabulary::Chess(..))
            && matches!(line.split_once(' '), Some(("save" | "load", _)))
        {
            let (start, mut files) = FilenameCompleter::new().complete_path(line, cursor)?;
            files.retain(|file| !file.replacement.contains(is_unprintable));
            // The rest of the line is the name, so a space in it needs no backslash.
            files.iter_mut().for_each(|file| file.replacement = file.replacement.replace("\\ ", " "));
            return Ok((start, files));
        }
        let (start, choices, _) = self.choices(&line[..cursor]);
        Ok((start, choices.into_iter().map(|word| Pair { replacement: format!("{word} "), display: word }).collect()))
    }
}

/// A hint that no key inserts.
pub(crate) struct Suggestion(String);

impl Hint for Suggestion {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Assistant {
    type Hint = Suggestion;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Suggestion> {
        if !self.has_color || line.is_empty() || cursor < line.len() || line.len() > 200 {
            return None;
        }
        let (start, choices, name) = self.choices(line);
        match &choices[..] {
            _ if start == line.len() => Some(name.to_owned()),
            [only] => Some(format!(
                "{} {}",
                &only[line.len() - start..],
                self.choices(&format!("{}{only} ", &line[..start])).2
            )),
            _ => None,
        }
        .map(|hint| Suggestion(hint.trim_end().to_owned()))
        .filter(|hint| !hint.0.is_empty())
    }
}

impl Highlighter for Assistant {
    /// A paste may hold characters that would steer the terminal. They take no room, so the cursor stays right.
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        line.replace(|symbol| is_unprintable(symbol) && symbol != '\n' && symbol != '\t', "").into()
    }

    fn highlight_char(&self, line: &str, _: usize, _: CmdKind) -> bool {
        line.contains(is_unprintable)
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        let grey = anstyle::AnsiColor::BrightBlack.on_default();
        format!("{grey}{hint}{grey:#}").into()
    }
}
