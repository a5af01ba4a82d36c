//! Sets one exercise after another, and takes the lines that answer them.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::deck_file::DeckFile;
use super::supply::Supply;
use crate::board::Color;
use crate::cli::Exit;
use crate::cli::console::{self, Console};
use crate::cli::prompt::completion::{Assistant, Vocabulary};
use crate::cli::prompt::line_source::{Lines, Read};
use crate::practice::deck::summary::Count;
use crate::practice::plan::Item;
use crate::practice::{Attempt, Exercise, Lesson};
use crate::render::{Style, json_writer, plain};
use crate::rules::Position;
use crate::session::drill::{DRILL_COMMANDS, Step};
use crate::tactics::Search;
use crate::text::Error;
use crate::words::practice;

pub(crate) struct Sitting<'a> {
    lines: Lines<'a>,
    console: &'a mut Console,
    deck: DeckFile,
    search: Search,
    /// In JSON, the answer to the last line. It waits for the task that follows, so that each line gets one object.
    object: Option<Value>,
    /// How many exercises have been set.
    number: usize,
    count: Count,
    has_rejected: bool,
}

impl<'a> Sitting<'a> {
    pub fn new(lines: Lines<'a>, console: &'a mut Console, deck: DeckFile, search: &Search, is_json: bool) -> Self {
        let (object, search) = (is_json.then(no_answer), search.clone());
        Sitting { lines, console, deck, search, object, number: 0, count: Count::default(), has_rejected: false }
    }

    /// `if_none` is said if there is no exercise at all.
    pub fn run(mut self, mut supply: Supply, if_none: &str) -> io::Result<Exit> {
        while let Some(item) = supply.next(&mut self.deck, self.console)? {
            let goes_on = match item {
                Item::Lesson(lesson) => self.open(lesson)?,
                Item::Exercise(exercise) => self.set(&exercise)?,
            };
            if !goes_on {
                break;
            }
        }
        self.send(None)?;
        match self.number {
            0 if !supply.complaints.has_failed() => self.console.complain(if_none)?,
            0 => {}
            _ => self.say(&[String::new(), practice::tally(self.count)])?,
        }
        self.console.flush()?;
        let is_typed = matches!(self.lines, Lines::Typed(_));
        supply.close(is_typed, &mut self.deck, self.console)?;
        let exit = supply.complaints.sum_up(self.console)?;
        Ok(if self.has_rejected && !is_typed { Exit::Rejected } else { exit })
    }

    /// False if the solver has left.
    fn open(&mut self, lesson: Lesson) -> io::Result<bool> {
        self.set_apart()?;
        self.say(&[format!("Lesson: {}", lesson.title()), lesson.text().to_owned()])?;
        if let Some((position, sentence)) = lesson.demonstration(&self.search) {
            self.draw(&position, position.turn())?;
            self.say(&[sentence])?;
        }
        if matches!(self.lines, Lines::Piped(_)) || self.object.is_some() {
            return self.print(if self.number == 0 { "\n" } else { "" }).map(|()| true);
        }
        // The first exercise would push all this off a small screen.
        match (self.read("Press Enter to begin: ")?, &mut self.lines) {
            (Read::Line(line), Lines::Typed(keyboard)) => keyboard.put_back(line),
            (read, _) => return Ok(!matches!(read, Read::End | Read::Interrupted)),
        }
        Ok(true)
    }

    /// Sets one exercise. False if the solver has left.
    fn set(&mut self, exercise: &Exercise) -> io::Result<bool> {
        let mut attempt = Attempt::new(exercise, &self.search);
        self.deck.add(exercise, self.console)?;
        self.set_apart()?;
        self.number += 1;
        self.show(&attempt)?;
        let outcome = self.converse(&mut attempt);
        self.count.add(attempt.effort);
        // What went wrong is kept, even if the output has failed.
        let stored = if attempt.is_over() { Ok(()) } else { self.deck.note(&attempt, self.console) };
        stored.and(outcome)
    }

    fn converse(&mut self, attempt: &mut Attempt) -> io::Result<bool> {
        let prompt = if attempt.exercise.goal.asks_for_squares() { "Your answer: " } else { "Your move: " };
        while !attempt.is_over() {
            self.send(Some(attempt))?;
            let step = match self.read_something(prompt)? {
                Read::Line(line) => attempt.obey(&self.console.style.letters.line_to_english(&line)),
                Read::Unreadable(error) => Err(error),
                Read::End => {
                    self.object = self.object.take().map(|_| Value::Null);
                    return Ok(false);
                }
                Read::Interrupted => return Ok(false),
            };
            // The answer is in the deck before the solver hears of it.
            if attempt.is_over() {
                self.deck.note(attempt, self.console)?;
            }
            match step {
                Ok(Step::Said { grade, reply, sentences, .. }) => {
                    if reply.is_some() && !attempt.is_over() {
                        self.draw(attempt.position(), attempt.exercise.position.turn())?;
                    }
                    self.say(&sentences)?;
                    let answer = json!({ "grade": grade, "reply": reply, "text": sentences.join(" "), "finished": attempt.is_over() });
                    self.object = self.object.take().map(|_| answer);
                }
                Ok(Step::Board) => self.show(attempt)?,
                Ok(Step::Commands) if self.object.is_some() => {}
                Ok(Step::Commands) => write!(self.console, "{}", console::table(&DRILL_COMMANDS, self.console.style))?,
                Ok(Step::Skip) => break,
                Ok(Step::Quit) => return Ok(false),
                Err(error) => self.reject(&error)?,
            }
        }
        Ok(true)
    }

    fn show(&mut self, attempt: &Attempt) -> io::Result<()> {
        let exercise = &attempt.exercise;
        self.draw(attempt.position(), exercise.position.turn())?;
        let task = format!("Exercise {}. {}.", self.number, exercise.task());
        let is_first_typed = self.number == 1 && matches!(self.lines, Lines::Typed(_));
        let commands = is_first_typed.then(|| "You can also type 'hint', 'answer', 'skip' or 'quit'.".to_owned());
        self.say(&practice::origin(exercise).into_iter().chain([task]).chain(commands).collect::<Vec<_>>())
    }

    fn draw(&mut self, position: &Position, solver: Color) -> io::Result<()> {
        let style = Style { flip: solver == Color::Black, ..self.console.style };
        self.print(&plain::board_to_solve(position, style))
    }

    fn set_apart(&mut self) -> io::Result<()> {
        self.print(if self.number > 0 { "\n" } else { "" })
    }

    fn say(&mut self, lines: &[String]) -> io::Result<()> {
        self.print(&plain::paragraph(lines, self.console.style))
    }

    /// Only in text.
    fn print(&mut self, text: &str) -> io::Result<()> {
        if self.object.is_none() { self.console.write_all(text.as_bytes()) } else { Ok(()) }
    }

    /// Only in JSON: the last line's answer, with the exercise that is now open.
    fn send(&mut self, open: Option<&Attempt>) -> io::Result<()> {
        let Some(Value::Object(mut object)) = self.object.as_mut().map(|it| std::mem::replace(it, no_answer())) else {
            return Ok(());
        };
        let exercise = open.map(|attempt| {
            let (fen, exercise) = (attempt.position().to_string(), &attempt.exercise);
            json!({ "number": self.number, "fen": fen, "goal": exercise.goal.to_string(), "task": exercise.task() })
        });
        object.insert("exercise".to_owned(), exercise.into());
        self.console.write_all(&json_writer::line(&object))
    }

    fn reject(&mut self, error: &Error) -> io::Result<()> {
        self.has_rejected = true;
        self.object = self.object.take().map(|_| json!({ "error": error.to_string() }));
        self.console.reject(self.lines.number(), error)
    }

    /// Passes over blank lines and comments.
    fn read_something(&mut self, prompt: &str) -> io::Result<Read> {
        loop {
            match self.read(prompt)? {
                Read::Line(line) if line.trim().is_empty() || line.trim().starts_with('#') => {}
                read => return Ok(read),
            }
        }
    }

    fn read(&mut self, prompt: &str) -> io::Result<Read> {
        let vocabulary = || Vocabulary::Lines(DRILL_COMMANDS.map(|(name, _)| name.to_owned()).into());
        self.lines.next(prompt, || Assistant { vocabulary: vocabulary(), has_color: false }, self.console)
    }
}

fn no_answer() -> Value {
    json!({ "grade": null, "reply": null, "text": null, "finished": false })
}
