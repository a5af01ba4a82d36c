//! What a session tells unasked about a change to its game.

use crate::board::{Piece, Square};
use crate::notation::Game;
use crate::notation::moves::san::NumberedSan;

pub(crate) enum Notice {
    Lost(Loss),
    /// The move was played in place of this one.
    InPlaceOf(NumberedSan),
    /// The board has left an imported game for a variation.
    InVariation,
    Promoted,
    Imported {
        players: Option<Players>,
        plies: usize,
        has_more: bool,
    },
    /// This line has added a piece, and is also a legal move.
    MayMeanMove(String),
    /// These pieces stood outside the board's new size.
    NoRoomFor(Vec<(Square, Piece)>),
}

/// Moves that a change has removed, and that an undo brings back.
pub(crate) enum Loss {
    Game,
    MovesFrom(NumberedSan),
    Variation,
    /// The moves are there, but the program no longer answers them.
    Opponent,
}

/// The names in a game's tags. One of the two may be unknown.
pub(crate) struct Players {
    pub white: Option<String>,
    pub black: Option<String>,
}

impl Notice {
    /// `has_more` says that the text went on with another game.
    pub fn imported(game: &Game, has_more: bool) -> Notice {
        Notice::Imported { players: Players::of(game), plies: game.moves().len(), has_more }
    }
}

impl Players {
    pub fn of(game: &Game) -> Option<Players> {
        let name = |tag| game.tag(tag).filter(|name| !matches!(*name, "" | "?")).map(str::to_owned);
        let (white, black) = (name("White"), name("Black"));
        (white.is_some() || black.is_some()).then_some(Players { white, black })
    }
}
