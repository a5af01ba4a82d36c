//! Writes a game again with annotations added. Its own tags, comments, signs and variations stay.

use super::tags::unescaped;
use super::{Reader, notes, writer};
use crate::notation::{Game, Given};

pub(crate) struct Annotation {
    /// The half-move that it follows, from 1.
    pub ply: u32,
    pub sign: &'static str,
    pub comment: String,
    /// To play in place of that move, with its numbers.
    pub variation: String,
}

/// The text holds one game. What follows a fault in it goes into a comment.
pub(crate) fn annotated(text: &str, given: Given, annotations: &[Annotation]) -> String {
    let mut reader = Reader::new(text.as_bytes());
    let Some(tags) = reader.next_game().filter(|_| reader.start(given).is_ok()) else { return text.to_owned() };
    let (mut game, _) = Game::read(&mut reader, tags, given);
    let (own_notes, result) = notes::of_game(text, given);
    game.set_notes(own_notes);
    for annotation in annotations {
        let notes = game.notes_mut(annotation.ply as usize);
        notes.add_sign(annotation.sign);
        notes.add_comment(&annotation.comment);
        notes.add_variation(annotation.variation.split_whitespace().map(str::to_owned).collect());
    }
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let tags: Vec<_> = tags.as_written().map(|(name, value)| (text(name), text(&unescaped(value)))).collect();
    writer::game(&tags, &game, result.unwrap_or(game.result().marker()))
}
