//! The text field, which takes the prompt's lines, a game, or one of the page's own addresses.

use super::address::{self, Address, Mode};
use super::card;
use super::edit::{Outcome, Wish};
use super::score::Score;
use crate::board::Size;
use crate::notation::{Given, read_games};
use crate::session::{self, Command, Editor, Event};
use crate::setup::edit::Edit;
use crate::setup::{self, Settings};
use crate::text::{Error, ErrorKind, Result, lines};

/// Text that is rejected changes nothing.
pub(super) fn obey(text: &str, agreed_size: Option<Size>, address: &mut Address) -> Result<Outcome> {
    match Command::read(text.trim()) {
        Some(Ok(Command::Undo)) => return Ok(Outcome { wish: Some(Wish::Undo), ..Outcome::default() }),
        Some(Ok(Command::Redo)) => return Ok(Outcome { wish: Some(Wish::Redo), ..Outcome::default() }),
        _ => {}
    }
    if let Some(pasted) = own_address(text) {
        *address = pasted;
        return Ok(Outcome { is_new_board: true, ..Outcome::default() });
    }
    if let Some(score) = continued(text, address) {
        address.score = score;
        return Ok(Outcome::default());
    }
    // `1. e4 e5` would pass at the prompt for one move from e4 to e5, so a game is looked for first.
    let as_game = match game(text, address) {
        Some(Ok(outcome)) => return Ok(outcome),
        Some(Err(error)) => Some(error),
        None => None,
    };
    as_lines(text, agreed_size, address).map_err(|error| as_game.unwrap_or(error))
}

fn own_address(text: &str) -> Option<Address> {
    let (_, query) = text.trim().split_once('?').filter(|_| !text.trim().contains(char::is_whitespace))?;
    let query = query.split('#').next().filter(|query| query.starts_with("position="))?;
    Address::read(query).ok()
}

/// Several moves that go on from the board in play. A list that starts at move 1 is a new game.
fn continued(text: &str, Address { score, mode, .. }: &Address) -> Option<Score> {
    let may_go_on = *mode == Mode::Play && !text.trim_start().starts_with("1.");
    may_go_on.then(|| score.clone().with_moves(text).ok())?.filter(|longer| longer.ply() > score.ply() + 1)
}

/// `None` if the text is not meant as a game.
fn game(text: &str, address: &mut Address) -> Option<Result<Outcome>> {
    let start = text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    let has_tags = start.starts_with('[');
    let is_pgn = has_tags || start.starts_with("1.") || start.starts_with('{');
    let mut games = read_games(start);
    let game = match games.next()? {
        Ok(game) => game,
        Err(error) => return is_pgn.then_some(Err(error)),
    };
    // Fewer are a FEN tag alone, a numbered move, or the two squares of a move.
    let fewest_moves = if has_tags { 1 } else { 3 - usize::from(is_pgn) };
    if game.moves().len() < fewest_moves {
        return None;
    }
    let players = game.tag("White").zip(game.tag("Black")).filter(|&players| players != ("?", "?"));
    let notices = [
        players.map(|(white, black)| format!("{white} against {black}.")),
        games.next().map(|_| "This is the first of the games that were pasted.".to_owned()),
    ];
    let notice = notices.into_iter().flatten().reduce(|one, other| format!("{one} {other}"));
    Some(Score::of_game(&game).map(|score| {
        (address.score, address.mode) = (score, Mode::Play);
        Outcome { is_new_board: true, notice, ..Outcome::default() }
    }))
}

/// A square FEN or grid brings its own size. Any other must have the board's size, or the one that was agreed.
fn as_lines(text: &str, agreed_size: Option<Size>, address: &mut Address) -> Result<Outcome> {
    let size = agreed_size.unwrap_or(address.score.position().size());
    let is_clear = |line| matches!(Command::read(line), Some(Ok(Command::Edit(Edit::Clear) | Command::Next)));
    let keeps_size = match setup::read(text, Settings { given: Given::default(), no_limits: true }) {
        Err(error) if error.kind() == ErrorKind::SizeNeeded(size) => true,
        Err(error) if matches!(error.kind(), ErrorKind::SizeNeeded(_)) => return Err(error),
        _ => lines::of(text).any(is_clear),
    };
    let run = |size| Session::run(text, size, address.clone());
    let session = run(keeps_size.then_some(size)).or_else(|error| run(Some(size)).map_err(|_| error))?;
    *address = session.address;
    Ok(session.outcome)
}

/// Follows the prompt's evaluator through the lines, and keeps the moves that it forgets.
struct Session {
    address: Address,
    outcome: Outcome,
    has_changed: bool,
}

impl Session {
    fn run(text: &str, size: Option<Size>, address: Address) -> Result<Session> {
        let settings = Settings { given: Given { size, turn: None }, no_limits: true };
        let mut editor = Editor::new(address.score.draft(), settings, session::Mode::Page);
        let mut session = Session { address, outcome: Outcome::default(), has_changed: false };
        // The blank line ends a grid.
        for (line, number) in lines::of(text).chain([""]).zip(1..) {
            for event in editor.feed(line, number) {
                session.follow(event, line, &editor)?;
            }
        }
        Ok(session)
    }

    fn follow(&mut self, event: Event, line: &str, editor: &Editor) -> Result<()> {
        let position = editor.draft().position.clone();
        match event {
            Event::Rejected { error, .. } | Event::Refused { error, .. } => return Err(error),
            Event::Quit => return Err(Error::new(ErrorKind::Usage, "To leave, close the page.")),
            Event::Moved if position.before().as_ref() == Some(self.address.score.position()) => {
                let mut score = self.address.score.clone();
                score.play(position.last_move())?;
                self.replace(score, Mode::Play);
            }
            Event::Added(..) | Event::Removed(..) => self.replace(Score::of(position), Mode::Setup),
            Event::Changed | Event::Moved => self.replace_whole(Score::told_in(line, position)),
            // After lines that set a board up, `next` leaves it there, as its report has yet to be seen.
            Event::Finished { wants_another: true, .. } if !self.has_changed => self.replace_whole(Score::of(position)),
            Event::Flip => self.address.flip ^= true,
            Event::Show { is_whole: true } => self.outcome.wish = Some(Wish::ShowAll),
            _ if card::is_question(&event) => self.outcome.question = Some(line.to_owned()),
            _ => self.outcome.wish = Some(Wish::Show),
        }
        Ok(())
    }

    /// A game is for playing, and an empty board for setting up. Any other leaves the mode as it is.
    fn replace_whole(&mut self, score: Score) {
        let board = score.position().board();
        self.outcome.is_new_board |= board != self.address.score.position().board();
        let mode = match address::usual_mode(&score) {
            Mode::Setup if board.pieces().next().is_some() => self.address.mode,
            usual => usual,
        };
        self.replace(score, mode);
    }

    fn replace(&mut self, score: Score, mode: Mode) {
        (self.address.score, self.address.mode) = (score, mode);
        // A question that came earlier was about another board.
        (self.outcome.question, self.has_changed) = (None, true);
    }
}
