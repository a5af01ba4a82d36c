//! `enprise practise`.

use std::io::{self, IsTerminal};

use super::inputs;
use crate::cli::args::{LessonChoice, PractiseArgs};
use crate::cli::console::Console;
use crate::cli::practice::{self, DeckFile, Lines, Sitting, Supply};
use crate::cli::prompt::line_source::{Keyboard, Piped};
use crate::cli::{Exit, chance};
use crate::practice::plan::Wish;
use crate::words;

pub(in crate::cli) fn run(args: &PractiseArgs, console: &mut Console) -> io::Result<Exit> {
    let deck = match DeckFile::open(args.deck.as_deref(), console)? {
        Ok(deck) => deck,
        Err(error) => return console.reject(None, &error).map(|()| Exit::Rejected),
    };
    let lesson = match args.lesson {
        _ if args.summary => return practice::sum_up(&deck.deck, args.is_json(), console).map(|()| Exit::Success),
        Some(LessonChoice::List) => {
            return practice::list_lessons(&deck.deck, args.is_json(), console).map(|()| Exit::Success);
        }
        Some(LessonChoice::One(lesson)) => Some(lesson),
        None => None,
    };
    let review = args.review();
    let (search, themes) = (review.scan.search.clone(), review.scan.weaknesses.clone());
    let (supply, if_none) = if args.files.is_empty() {
        let wish = Wish { lesson, themes: &themes, limit: args.limit };
        (Supply::of_plan(deck.deck.plan(chance::now().date_naive(), &wish)), words::practice::nothing_planned(&wish))
    } else {
        let results =
            review.start_exercises(inputs::named(&args.files, "games", console)?).map_err(io::Error::other)?;
        (Supply::of_files(results, args.limit, args.new), words::practice::NOTHING_IN_FILES)
    };
    let (mut keyboard, mut piped) =
        (io::stdin().is_terminal().then(|| Keyboard::open("answers")).transpose()?, Piped::default());
    let lines = keyboard.as_mut().map_or(Lines::Piped(&mut piped), Lines::Typed);
    Sitting::new(lines, console, deck, &search, args.is_json()).run(supply, if_none)
}
