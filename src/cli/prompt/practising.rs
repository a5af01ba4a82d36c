//! `practise` at the prompt and in a pipe. The board is as it was afterwards.

use std::io;

use super::line_source::Lines;
use super::presenter::Presenter;
use crate::cli::practice::{self, DeckFile, Sitting, Supply};
use crate::cli::{Exit, chance};
use crate::practice::plan::{Item, USUAL_LIMIT, Wish};
use crate::session::{Practice, Session};
use crate::words::practice as words;

pub(super) fn run(asked: Practice, session: &Session, lines: Lines, presenter: &mut Presenter) -> io::Result<()> {
    let is_json = presenter.is_json();
    let deck = match DeckFile::open(None, presenter.console)? {
        Ok(deck) => deck,
        Err(error) => return presenter.refuse(lines.number().unwrap_or_default(), &error),
    };
    let (plan, if_none) = match asked {
        Practice::Summary => return practice::sum_up(&deck.deck, is_json, presenter.console),
        Practice::List => return practice::list_lessons(&deck.deck, is_json, presenter.console),
        Practice::Board => {
            let exercises = session.exercises().into_iter().map(Box::new).map(Item::Exercise);
            (exercises.collect(), words::NOTHING_ON_BOARD)
        }
        Practice::Deck(lesson) => {
            let wish = Wish { lesson, themes: &[], limit: USUAL_LIMIT };
            (deck.deck.plan(chance::now().date_naive(), &wish), words::nothing_planned(&wish))
        }
    };
    let sitting = Sitting::new(lines, presenter.console, deck, &session.search, is_json);
    presenter.has_rejected |= sitting.run(Supply::of_plan(plan), if_none)? == Exit::Rejected;
    Ok(())
}
