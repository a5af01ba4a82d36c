//! `enprise practise`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::inputs;
use crate::cli::args::{LessonChoice, PractiseArgs};
use crate::cli::console::Console;
use crate::cli::practice::{self, DeckFile, Sitting, Supply};
use crate::cli::prompt::line_source::{Keyboard, Lines, Piped};
use crate::cli::{Exit, chance};
use crate::practice::plan::Wish;
use crate::scan::Product;
use crate::text::{Error, ErrorKind, printable};
use crate::words;

pub(in crate::cli) fn run(args: &PractiseArgs, console: &mut Console) -> io::Result<Exit> {
    if let Some(error) = mix_up(args) {
        return console.fail(&error);
    }
    let deck = match DeckFile::open(args.deck.as_deref(), console)? {
        Ok(deck) => deck,
        Err(error) => return console.fail(&error),
    };
    let lesson = match args.lesson {
        _ if args.summary => return practice::sum_up(&deck.deck, args.is_json(), console).map(|()| Exit::Success),
        Some(LessonChoice::List) => {
            return practice::list_lessons(&deck.deck, args.is_json(), console).map(|()| Exit::Success);
        }
        Some(LessonChoice::One(lesson)) => Some(lesson),
        None => None,
    };
    let review = args.review(console.style.letters);
    let (search, themes) = (review.scan.search.clone(), review.scan.weaknesses.clone());
    let (supply, if_none) = if args.files.is_empty() {
        let wish = Wish { lesson, themes: &themes, limit: args.limit };
        (Supply::of_plan(deck.deck.plan(chance::now().date_naive(), &wish)), words::practice::nothing_planned(&wish))
    } else {
        let results =
            review.start(Product::Exercise, inputs::named(&args.files, "games", console)?).map_err(io::Error::other)?;
        let if_none = if args.new { words::practice::NOTHING_NEW } else { words::practice::NOTHING_IN_FILES };
        (Supply::of_files(results, args.limit, args.new), if_none)
    };
    let (mut keyboard, mut piped) =
        (io::stdin().is_terminal().then(|| Keyboard::open("answers")).transpose()?, Piped::default());
    let lines = keyboard.as_mut().map_or(Lines::Piped(&mut piped), Lines::Typed);
    Sitting::new(lines, console, deck, &search, args.is_json()).run(supply, if_none)
}

/// A deck that is named as a file of games, or one to sum up that is not there.
fn mix_up(args: &PractiseArgs) -> Option<Error> {
    let name = |path: &PathBuf| printable(&path.to_string_lossy()).into_owned();
    if let Some(deck) = args.files.iter().find(|file| DeckFile::is_at(file)).map(name) {
        return Some(
            Error::new(ErrorKind::Usage, format!("{deck} is a deck.")).with_hint(format!("To use it: --deck {deck}")),
        );
    }
    let missing = args.deck.as_ref().filter(|deck| args.summary && !deck.exists())?;
    Some(Error::new(ErrorKind::Usage, format!("There is no deck at {}.", name(missing))))
}
