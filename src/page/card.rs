//! The answer to a question that was put in the prompt's words, such as `why e4`, `best` or `help fork`.

use serde::{Deserialize, Serialize};

use super::address::Address;
use crate::coach::Outlook;
use crate::render::Report;
use crate::session::{COMMANDS, Editor, Event, Help, Mode};
use crate::setup::Settings;
use crate::tactics::Search;
use crate::text::{Result, lines};
use crate::{explain, words};

/// A click asks `moves` and `why`. Each question may take a search.
const MOST_QUESTIONS: usize = 2;
const FORMS: &str = "Type pieces, as in 'rook e4' or 'white: Kg1, Rf1, g2', or paste a FEN, a grid or a game.";

#[derive(Deserialize)]
struct Parameters {
    question: String,
}

#[derive(Default, Serialize)]
pub(super) struct Card {
    lines: Vec<String>,
    /// The small board that explains a term.
    diagram: Option<String>,
}

/// Whether the event asks for a card.
pub(super) fn is_question(event: &Event) -> bool {
    matches!(event, Event::Best | Event::Why(_) | Event::Moves(_) | Event::Tried(_) | Event::Fen | Event::Help(_))
}

pub(super) fn build(query: &str) -> Result<Card> {
    let (draft, Parameters { question }) = (Address::read(query)?.score.draft(), super::parameters(query)?);
    let (position, search) = (&draft.position, Search::default());
    let outlook = Outlook::new(position, Some(&search));
    let mut editor = Editor::new(draft.clone(), Settings::default(), Mode::Page);
    let mut card = Card::default();
    for event in lines::of(&question).take(MOST_QUESTIONS).flat_map(|line| editor.feed(line, 1)) {
        let lines = match event {
            Event::Rejected { error, .. } => return Err(error),
            Event::Best => words::facts(&explain::best(&outlook, position.outcome(1)), position.board()),
            Event::Why(square) => {
                explain::why(&outlook, square).map(|why| words::why(&why, position.board())).unwrap_or_default()
            }
            Event::Moves(from) => {
                let is_kings = from.is_none() || from == position.board().king(position.turn());
                let way_to_castle = draft.missing_rights().filter(|_| is_kings).map(|(_, hint)| hint);
                words::choices(&explain::choices(position, from, &search)).into_iter().chain(way_to_castle).collect()
            }
            Event::Tried(after) => {
                let verdict =
                    explain::verdict(&Outlook::new(&after.position, Some(&search)), after.position.outcome(1));
                verdict.iter().map(words::verdict).collect()
            }
            Event::Fen => vec![position.to_string()],
            Event::Help(None) => commands(),
            Event::Help(Some(help)) => {
                let Help { lines, example } = *help;
                card.diagram = example.as_ref().map(|it| Report::new(&it.position).with_search(&search).svg());
                lines.into_iter().chain(example.as_ref().map(words::example)).collect()
            }
            _ => Vec::new(),
        };
        card.lines.extend(lines);
    }
    Ok(card)
}

/// A page has no files, and cannot be left by a command.
fn commands() -> Vec<String> {
    let usable = COMMANDS.iter().filter(|(usage, _)| !usage.starts_with("save") && *usage != "quit");
    [FORMS.to_owned()].into_iter().chain(usable.map(|(usage, effect)| format!("  {usage}: {effect}"))).collect()
}
