//! What a session tells about a change to its game.

use crate::explain::notice::{Loss, Notice, Players};
use crate::text::{counted, listed, printable};

/// How the user gives a command, which a notice names.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the library has only the page"))]
pub(crate) enum Controls {
    Typed,
    Buttons,
}

pub(crate) fn notice(notice: &Notice, controls: Controls) -> String {
    let (undo, keep) = match controls {
        Controls::Typed => ("'undo'", "'keep'"),
        Controls::Buttons => ("Undo", "Keep"),
    };
    match notice {
        Notice::Lost(Loss::Game) => format!("The moves of the game are gone. {undo} brings them back."),
        Notice::Lost(Loss::MovesFrom(first)) => format!("The game from {first} on is gone. {undo} brings it back."),
        Notice::Lost(Loss::Variation) => format!("The earlier variation is gone. {undo} brings it back."),
        Notice::Lost(Loss::Opponent) => format!("That ends the game against the program. {undo} brings it back."),
        Notice::InPlaceOf(replaced) => format!("That is played in place of {replaced}."),
        Notice::InVariation => format!("This is a variation. {keep} makes it the game."),
        Notice::Promoted => "The variation is now the game.".to_owned(),
        Notice::Imported { players: names, plies, has_more } => {
            let game = names.as_ref().map_or("A game".to_owned(), |names| format!("{}: a game", players(names)));
            let first = if *has_more { " It is the first of several, and the others are left out." } else { "" };
            format!("{game} of {}.{first}", counted(plies.div_ceil(2), "move"))
        }
        Notice::MayMeanMove(line) => {
            format!("That added a piece. To move one instead: {undo}, and then 'move {line}'.")
        }
        Notice::NoRoomFor(pieces) => {
            let names = match pieces.len() {
                ..=3 => listed(pieces.iter().map(|(square, piece)| format!("the {piece} on {square}")), "and"),
                many => counted(many, "piece"),
            };
            let them = if pieces.len() == 1 { "it" } else { "them" };
            format!("The board has no room for {names}. {undo} brings {them} back.")
        }
    }
}

/// Where in its game a board stands.
#[cfg(feature = "cli")]
pub(crate) fn after(last_move: &str) -> String {
    format!("After {last_move}.")
}

/// The heading of the review of a game of that many half-moves, or of the player's among them.
pub(crate) fn reviewed(plies: usize, is_players: bool) -> String {
    format!("Review of {}{}", if is_players { "your play in " } else { "" }, counted(plies.div_ceil(2), "move"))
}

/// `Ada against Bo`.
pub(crate) fn players(Players { white, black }: &Players) -> String {
    let [white, black] = [white.as_deref().unwrap_or("White"), black.as_deref().unwrap_or("Black")].map(printable);
    format!("{white} against {black}")
}
