//! Reads games one after the other, in one pass. Where a game ends never depends on whether its moves are legal.

use std::ops::Range;

use super::first_move::starts_with_first_move;
use super::lexer::Lexer;
use super::numbering::Numbering;
use super::prose;
use super::remarks::Remarks;
use super::tags::Tags;
use super::tokens::Token;
use super::usual_moves::Place;
use crate::board::{PieceKind, Small, SquareSet};
use crate::notation::moves::move_syntax::{self, Written};
use crate::notation::moves::{move_text, san};
use crate::notation::{Given, Letters, symbols};
use crate::rules::{Core, Position, Storage};
use crate::text::{Error, ErrorKind, Result, joined, lines, quoted};

/// When `play_on` must return. It may return sooner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Halts {
    AtEachMove,
    #[cfg_attr(not(feature = "scan"), expect(dead_code, reason = "only a scan looks for checks alone"))]
    AtCheck,
}

/// Errors have their spans in the whole text.
#[derive(Clone)]
pub(crate) struct Reader<'a> {
    pub(super) lexer: Lexer<'a>,
    pub(super) game: GameSoFar<'a>,
    pub(super) given_letters: Letters,
}

#[derive(Clone)]
pub(super) struct GameSoFar<'a> {
    pub start: usize,
    tags: Tags<'a>,
    pub numbering: Numbering,
    has_moves: bool,
    /// It has neither tags nor a first move number, so nothing but a blank line may mark its end.
    is_bare: bool,
    has_ended: bool,
    /// A lone `N` (novelty) or `D` (diagram) since the last move, which could also be a piece letter that came loose.
    loose_letter: Option<&'a [u8]>,
    /// `None` while its moves read as English, and would mean the same in any language that can spell them.
    pub letters: Option<Letters>,
    /// It does not begin at the start, so its first move may already mean a rook in English and a king in French.
    pub is_set_up: bool,
    /// How many of the moves that were played are an electronic board's signal of the result.
    signal_moves: usize,
}

impl GameSoFar<'_> {
    pub fn new(start: usize, has_ended: bool) -> Self {
        let (tags, numbering) = (Tags::default(), Numbering::FROM_THE_START);
        GameSoFar {
            start,
            tags,
            numbering,
            has_moves: false,
            is_bare: false,
            has_ended,
            loose_letter: None,
            letters: None,
            is_set_up: false,
            signal_moves: 0,
        }
    }
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a [u8]) -> Reader<'a> {
        Reader { lexer: Lexer::new(text, 0), game: GameSoFar::new(0, true), given_letters: Letters::English }
    }

    /// A game is read in these letters if it can be, and else in English.
    pub fn with_letters(self, given_letters: Letters) -> Reader<'a> {
        Reader { given_letters, ..self }
    }

    /// The piece letters that this game is read in so far.
    pub fn letters(&self) -> Letters {
        self.game.letters.unwrap_or_default()
    }

    /// How many of the last moves before a fault were no moves, but an electronic board's signal.
    pub fn signal_moves(&self) -> usize {
        self.game.signal_moves
    }

    /// Passes over the rest of this game and any prose, and reads the next one's tags. `None` if there is no other.
    pub fn next_game(&mut self) -> Option<Tags<'a>> {
        self.finish_game();
        self.game = GameSoFar::new(self.skip_prose()?, false);
        self.read_tags();
        if self.game.tags.fen.is_some() {
            (self.game.numbering, self.game.is_set_up) = (Numbering::UNKNOWN, true);
        }
        Some(self.game.tags)
    }

    /// The position that the game starts from.
    pub fn start(&self, given: Given) -> Result<Position> {
        self.game.tags.start(given, self.lexer.text)
    }

    /// Plays the main line's next move on the position. False at the end of the game.
    pub fn play_next(&mut self, position: &mut Position) -> Result<bool> {
        self.play_on(position, Halts::AtEachMove)
    }

    /// Plays one move or more. False at the end of the game, which moves may have been played to reach.
    pub fn play_on(&mut self, position: &mut Position, halts: Halts) -> Result<bool> {
        if let Storage::Small(core) = &mut position.0
            && !self.letters().is_foreign()
            && Small::accelerated(
                #[inline(always)]
                || self.play_usual_moves(core, halts),
            )
        {
            return Ok(true);
        }
        let Some(word) = self.next_word()? else { return Ok(false) };
        self.play_word(word, position).map_err(|error| error.inside(word, self.lexer.text))?;
        Ok(true)
    }

    /// False if a move of another kind comes before it is time to halt.
    #[inline(always)]
    fn play_usual_moves(&mut self, core: &mut Core<Small>, halts: Halts) -> bool {
        let Some(mut place) = self.place() else { return false };
        let mut halts_here = false;
        while !halts_here
            && let Some((usual, after)) = place.next_move()
            && let Some(play) = usual.find(core)
        {
            core.play(play);
            (place, halts_here) = (after, halts == Halts::AtEachMove || core.is_checked());
        }
        self.go_to(place);
        halts_here
    }

    #[cold]
    fn play_word(&mut self, word: &'a [u8], position: &mut Position) -> Result<()> {
        let number = san::move_number(position.move_number(), position.turn());
        let name = || quoted(format!("{number}{}", symbols::characters(word).collect::<String>()));
        if let Some(letter) = self.game.loose_letter.take() {
            let piece = if letter == b"N" { PieceKind::Knight } else { PieceKind::Queen };
            let joined = [&[symbols::kind_letter(piece) as u8], word].concat();
            if move_text::read(position, &joined).is_ok() {
                let message = format!("{} is ambiguous: the {} before it could be a piece.", name(), quoted(letter));
                return Err(Error::new(ErrorKind::AmbiguousMove, message));
            }
        }
        // `Pf3` is a pawn's move in English, and a knight's in Dutch.
        let is_in_doubt = self.game.is_set_up || self.given_letters.is_foreign() || word.starts_with(b"P");
        let mut play = move_text::read_as(position, word, name);
        if self.game.letters.is_none() && (is_in_doubt || play.is_err()) {
            self.game.letters = Some(self.fittest_letters(word, position));
        }
        if self.letters().is_foreign() {
            let Some(english) = self.letters().to_english(word) else {
                let letters = joined(self.letters().alphabet().chars(), ", ");
                return Err(Error::new(
                    ErrorKind::NotAMove,
                    format!("{} is not a move in the letters {letters}.", name()),
                ));
            };
            play = move_text::read_as(position, &english, name);
        }
        position.advance(play.map_err(|error| self.with_cause(error, word, position))?);
        Ok(())
    }

    fn with_cause(&mut self, error: Error, word: &[u8], position: &Position) -> Error {
        let hint = match self.result_signal(word, position) {
            Some(played) => {
                self.game.signal_moves = played;
                "It looks like an electronic board's signal of the result, for which both kings are put in the centre."
            }
            None if error.kind() == ErrorKind::NotAMove && move_syntax::has_foreign_letter(word) => {
                "A game may also be in German, Spanish, French, Italian or Dutch letters, if all its moves are."
            }
            None => return error,
        };
        error.with_hint(hint.to_owned())
    }

    /// Where in the text the game that is being read starts.
    pub fn game_start(&self) -> usize {
        self.game.start
    }

    /// What follows the move just played.
    pub fn remarks(&self) -> Remarks<'a> {
        Remarks(self.lexer.clone())
    }

    /// Passes over the rest of the game, and returns where it ends.
    pub fn finish_game(&mut self) -> usize {
        loop {
            while let Some((_, after)) = self.place().and_then(Place::next_move) {
                self.go_to(after);
            }
            if self.next_word() == Ok(None) {
                return self.lexer.at;
            }
        }
    }

    /// Where the next game starts. Comments are part of it if its moves follow them in the same paragraph.
    /// If there is no game, the lexer is left before the comments that more text could make part of one.
    fn skip_prose(&mut self) -> Option<usize> {
        let mut first_comment = None;
        loop {
            if self.lexer.skip_space() > 1 {
                first_comment = None;
            }
            let (start, rest) = (self.lexer.at, self.lexer.rest());
            if rest.is_empty() {
                self.lexer.at = first_comment.unwrap_or(start);
                return None;
            }
            let game_start = match self.lexer.token()? {
                Token::Comment => {
                    first_comment = first_comment.or(Some(start));
                    continue;
                }
                Token::Tag { .. } | Token::UnclosedTag | Token::UnclosedComment => start,
                _ if prose::starts_with_moves(rest) => first_comment.unwrap_or(start),
                _ => match prose::game_within(rest) {
                    Some(offset) => start + offset,
                    None => {
                        (self.lexer.at, first_comment) = (start + lines::first(rest).len(), None);
                        continue;
                    }
                },
            };
            self.lexer.at = game_start;
            return Some(game_start);
        }
    }

    /// Leaves the lexer after the last tag. A name that comes again starts another game, if it starts a paragraph
    /// or is one that games start with. A FEN that is only repeated, as in a Lichess study, does not.
    fn read_tags(&mut self) {
        let mut ahead = self.lexer.clone();
        loop {
            let (lines_down, start, token) = ahead.likely_tag();
            match token {
                Some(Token::Tag { name, value, .. }) => {
                    let may_start_game = lines_down > 1
                        || name == b"Event"
                        || (name == b"FEN" && self.game.tags.fen != Some(value.trim_ascii()));
                    if may_start_game && self.game.tags.iter().take(32).any(|(earlier, _)| earlier == name) {
                        return self.end_before(start);
                    }
                    self.lexer.at = ahead.at;
                    self.game.tags.note(name, value);
                    self.game.tags.text = &ahead.text[self.game.start..ahead.at];
                }
                Some(Token::Comment) => {}
                _ => return,
            }
        }
    }

    /// There is none before the first move, which settles how the game is read, or after the last.
    #[inline(always)]
    fn place(&self) -> Option<Place<'a>> {
        (self.game.has_moves && !self.game.has_ended)
            .then(|| Place { rest: self.lexer.rest(), numbering: self.game.numbering })
    }

    #[inline(always)]
    fn go_to(&mut self, place: Place) {
        (self.lexer.at, self.game.numbering) = (self.lexer.text.len() - place.rest.len(), place.numbering);
    }

    /// The main line's next move as it is written. `None` at the end of the game.
    pub(super) fn next_word(&mut self) -> Result<Option<&'a [u8]>> {
        let text = self.lexer.text;
        let fault = |message: &str, at: Range<usize>| Err(Error::new(ErrorKind::Pgn, message).inside(&text[at], text));
        let mut number = None;
        let mut may_be_prose = false;
        self.game.loose_letter = None;
        while !self.game.has_ended {
            let (lines_down, start) = (self.lexer.skip_space(), self.lexer.at);
            may_be_prose = lines_down > 1 || (may_be_prose && lines_down > 0);
            let token = self.lexer.token();
            let span = start..self.lexer.at;
            let Some(token) = token.filter(|&token| !self.starts_next_game(token, lines_down)) else {
                self.end_before(start);
                break;
            };
            match token {
                Token::Number { value, is_blacks } => {
                    (number, self.game.loose_letter) = (Some((Numbering::of(value, is_blacks), span)), None);
                }
                Token::Word(word @ (b"N" | b"D")) if number.is_none() && self.game.has_moves => {
                    self.game.loose_letter = Some(word);
                }
                Token::Word(b"0-0") if number.is_none() && self.is_forfeit() => self.end_after_result(),
                Token::Word(word) if move_syntax::parse(word, 8).is_some() => return self.count_move(word, number),
                Token::Word(word) if prose::is_remark(word) => {}
                Token::Word(_) if prose::starts_with_outcome(&text[start..]) => self.end_after_result(),
                Token::Word(_) if may_be_prose && prose::is_sentence(&text[start..]) => {
                    self.lexer.at = start + lines::first(&text[start..]).len();
                    continue;
                }
                Token::Word(word) => return self.count_move(word, number),
                Token::Result => self.end_after_result(),
                Token::Open if !self.skip_variation() => return fault("A variation is not closed.", span),
                Token::UnclosedComment => {
                    self.game.has_ended = true;
                    return fault("A comment is not closed.", start..start + 1);
                }
                Token::UnclosedTag => return fault("A tag is not closed.", span),
                Token::Open | Token::Close | Token::Comment | Token::Sign | Token::Tag { .. } => {}
            }
            may_be_prose = false;
        }
        Ok(None)
    }

    fn count_move(&mut self, word: &'a [u8], number: Option<(Numbering, Range<usize>)>) -> Result<Option<&'a [u8]>> {
        let game = &mut self.game;
        game.is_bare |= !game.has_moves && game.tags.text.is_empty() && number.is_none();
        game.has_moves = true;
        let (expected, mut outcome) = (game.numbering, Ok(Some(word)));
        if let Some((stated, span)) = number {
            game.numbering = expected.and(stated).unwrap_or_else(|| {
                let written = &self.lexer.text[span];
                let message =
                    format!("The move number {} does not fit: {} comes next.", quoted(written), expected.expected());
                outcome = Err(Error::new(ErrorKind::Pgn, message).inside(written, self.lexer.text));
                stated
            });
        }
        game.numbering.advance();
        outcome
    }

    /// Whether the token that has just been read, this many lines below the one before it, belongs to the next game.
    fn starts_next_game(&mut self, token: Token, lines_down: usize) -> bool {
        match token {
            _ if self.game.is_bare && lines_down > 1 => true,
            // Tags that follow one which is not closed are still this game's.
            Token::Tag { name, .. } if !self.game.has_moves => lines_down > 1 || name == b"Event",
            Token::Tag { name, is_quoted, .. } => is_quoted || (lines_down > 0 && (name == b"Event" || name == b"FEN")),
            Token::UnclosedTag => self.game.has_moves && lines_down > 0,
            Token::Number { value: 1, is_blacks: false } if self.game.has_moves && lines_down > 0 => {
                let fits = self.game.numbering.and(Numbering::of(1, false)).is_some();
                !fits || (self.game.tags.fen.is_none() && self.white_moves_next())
            }
            _ => false,
        }
    }

    /// After one half-move, `1.` may be Black's number. From the start, only White can reach its own half of the board.
    fn white_moves_next(&mut self) -> bool {
        let Some(Token::Word(word)) = self.lexer.peek_past_remarks() else { return false };
        matches!(move_syntax::parse(&move_syntax::to_ascii(word), 8), Some(Written::Step(step)) if step.to.rank() < 4)
    }

    /// Whether the `0-0` that has just been read is the result that the tags announce, and not castling.
    fn is_forfeit(&mut self) -> bool {
        self.game.tags.is_double_forfeit
            && matches!(self.lexer.peek_past_remarks(), None | Some(Token::Tag { .. } | Token::Number { value: 1, .. }))
    }

    /// Passes over a variation whose `(` has been read. One that is never closed ends where the next game starts.
    fn skip_variation(&mut self) -> bool {
        let (mut depth, mut follows_result) = (1usize, false);
        while depth > 0 {
            let (lines_down, start) = (self.lexer.skip_space(), self.lexer.at);
            let token = self.lexer.token();
            match token {
                Some(Token::Open) => depth += 1,
                Some(Token::Close) => depth -= 1,
                Some(Token::Number { value: 1, is_blacks: false }) if !follows_result || lines_down == 0 => {}
                None | Some(Token::Tag { is_quoted: true, .. } | Token::Number { value: 1, is_blacks: false }) => {
                    self.end_before(start);
                    return false;
                }
                Some(_) => {}
            }
            follows_result = token == Some(Token::Result);
        }
        true
    }

    /// Ends the game before a token, or before the token's line if nothing else is on that.
    fn end_before(&mut self, token_start: usize) {
        let above = &self.lexer.text[..token_start];
        let indent = above.iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t' | b'>')).count();
        let starts_line = above[..token_start - indent].last().is_some_and(|&byte| lines::is_break(byte));
        self.lexer.at = if starts_line { token_start - indent } else { token_start };
        self.game.has_ended = true;
    }

    /// Ends the game with its line, where words such as `on time` may follow, or where another starts on that line.
    fn end_after_result(&mut self) {
        self.game.has_ended = true;
        let mut is_first = true;
        loop {
            let end = self.lexer.at;
            if self.lexer.skip_space() > 0 {
                self.lexer.at = end + lines::first_length(&self.lexer.text[end..]).unwrap_or(0);
                return;
            }
            let (start, rest) = (self.lexer.at, self.lexer.rest());
            let starts_game = match self.lexer.token() {
                None | Some(Token::UnclosedComment) => return,
                Some(Token::Tag { is_quoted, .. }) => is_quoted,
                Some(Token::Number { .. } | Token::Word(_)) if is_first => prose::starts_with_moves(rest),
                Some(_) => starts_with_first_move(rest),
            };
            if starts_game {
                return self.lexer.at = start;
            }
            is_first = false;
        }
    }
}
