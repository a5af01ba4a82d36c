//! Moves as a person types them, which a script may not.

use super::draft::Draft;
use crate::board::{PieceKind, Square};
use crate::rules::{Move, Position};
use crate::text::Result;

impl Draft {
    /// Also takes `bc4` for a bishop's move and `pawn d5` for a capture, where no pawn can go as the text says.
    pub fn loose_move(&self, text: &str) -> Result<Move> {
        self.typed_move(text).or_else(|error| match text.as_bytes() {
            [b'b', b'a'..=b'z', ..] => {
                let as_bishop = self.typed_move(&text.replacen('b', "B", 1));
                as_bishop.map_err(|bishops| if is_near_b_pawn(&self.position, text) { error } else { bishops })
            }
            [b'P', ..] => only_pawn_move_to(&self.position, text[1..].trim_start_matches('x')).ok_or(error),
            _ => Err(error),
        })
    }
}

/// Whether the target is next to one of the mover's b-pawns, so that the pawn's obstacle is the one to tell.
fn is_near_b_pawn(position: &Position, text: &str) -> bool {
    let is_b_pawn = |(square, piece): &(Square, _)| square.file() == 1 && *piece == PieceKind::Pawn.of(position.turn());
    Square::named(text[1..].trim_start_matches('x').trim_end_matches(['+', '#']))
        .is_none_or(|to| position.board().pieces().filter(is_b_pawn).any(|(from, _)| from.distance(to) == 1))
}

fn only_pawn_move_to(position: &Position, square: &str) -> Option<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|play| play.piece() == PieceKind::Pawn && Some(play.to()) == Square::named(square));
    if let [only] = moves[..] { Some(only) } else { None }
}
