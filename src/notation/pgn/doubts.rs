//! What only the whole of a game can tell: the language of its piece letters, and that its last moves are none.

use super::Reader;
use crate::board::{PieceKind, Square};
use crate::notation::Letters;
use crate::notation::moves::{move_syntax, move_text};
use crate::rules::Position;

impl<'a> Reader<'a> {
    /// The letters that read the game furthest from this word on. Those that were asked for come first, then English.
    /// Any others must spell all its moves, and be needed for one of those that they read or fail at.
    pub(super) fn fittest_letters(&self, word: &'a [u8], position: &Position) -> Letters {
        let words: Vec<_> = [word].into_iter().chain(self.words_ahead()).collect();
        let candidates = match self.given_letters {
            given if given.is_foreign() => vec![given, Letters::English],
            _ if !words.iter().any(|word| Letters::has_foreign(word)) => return Letters::English,
            _ => [Letters::English].into_iter().chain(Letters::FOREIGN).collect(),
        };
        let earlier = self.words_before(word);
        let fitness = |letters: Letters| {
            let mut position = position.clone();
            let mut plays = |word: &[u8]| move_text::read(&position, word).map(|play| position.advance(play)).is_ok();
            let reach = words.iter().take_while(|word| letters.to_english(word).is_some_and(|it| plays(&it))).count();
            let is_own =
                |word: &&[u8]| letters.is_foreign() && Letters::has_foreign(word) && letters.to_english(word).is_some();
            let is_possible = words.iter().take(reach + 1).any(is_own)
                && words.iter().all(|word| letters.to_english(word).is_some())
                && earlier.iter().all(|&word| letters.to_english(word).is_some_and(|it| it == word));
            (is_possible || !letters.is_foreign() || letters == self.given_letters)
                .then(|| (reach, words.get(reach).is_some_and(is_own)))
        };
        candidates.into_iter().rev().max_by_key(|&letters| fitness(letters)).unwrap_or_default()
    }

    /// An electronic board is told the result by both kings in the centre, and records them as moves. If this illegal
    /// word is one of those two: how many of them have been played already.
    pub(super) fn result_signal(&self, word: &[u8], position: &Position) -> Option<usize> {
        let is_central = |square: Square| (3..=4).contains(&square.file()) && (3..=4).contains(&square.rank());
        let is_signal = |word: &[u8]| {
            let written = self.letters().to_english(word).and_then(|word| move_syntax::parse(&word, 8));
            matches!(written, Some(move_syntax::Written::Step(it)) if it.piece == Some(PieceKind::King) && is_central(it.to))
        };
        let last = position.last_move().filter(|last| last.piece() == PieceKind::King && is_central(last.to()));
        match self.words_ahead().take(2).collect::<Vec<_>>()[..] {
            _ if !is_signal(word) => None,
            [] => {
                position.board().king(!position.turn()).is_some_and(is_central).then_some(usize::from(last.is_some()))
            }
            [next] => is_signal(next).then_some(0),
            _ => None,
        }
    }

    fn words_ahead(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        let mut ahead = self.clone();
        std::iter::from_fn(move || ahead.next_word().ok()?)
    }

    /// The moves of the game before the word that has just been read.
    fn words_before(&self, word: &[u8]) -> Vec<&'a [u8]> {
        let mut behind = Reader::new(&self.lexer.text[self.game.start..self.lexer.at - word.len()]);
        behind.next_game().map(|_| behind.words_ahead().collect()).unwrap_or_default()
    }
}
