//! The lessons on endings. Any placement of so few pieces can arise, so they are drawn at random.

use enprise::{Board, Color, Ending, Piece, PieceKind, Position, Search, Size, Square, Status, Wdl, analyse};
use fastrand::Rng;
use serde_json::{Value, json};

const EXERCISES: u32 = 24;
const SAMPLE: usize = 3000;

/// Each with the winner's pieces, and the shortest and the longest mate among its exercises.
pub const LESSONS: [(&str, &[PieceKind], [u32; 2]); 4] = [
    ("two-rooks", &[PieceKind::Rook, PieceKind::Rook], [2, 7]),
    ("queen", &[PieceKind::Queen], [2, 9]),
    ("rook", &[PieceKind::Rook], [2, 14]),
    ("pawn", &[PieceKind::Pawn], [9, 22]),
];

/// The first is the lesson's example. For each length that is wanted, the nearest of a sample is taken.
pub fn lesson(pieces: &[PieceKind], [shortest, longest]: [u32; 2], random: &mut Rng) -> Vec<Value> {
    let positions = (0..SAMPLE)
        .filter_map(|_| placed(pieces, if random.u8(..3) == 0 { Color::Black } else { Color::White }, random));
    let mut sample: Vec<_> = positions.filter_map(|position| Some((instructive(&position)?, position))).collect();
    let mut take = |length: u32, needs_idea: bool| {
        let unfitness = |ending: &Ending| {
            let has_idea = ["opposition", "shuts the king in"].iter().any(|idea| ending.text().contains(idea));
            (needs_idea && !has_idea, ending.mate.map(|mate| mate.abs_diff(length)))
        };
        let nearest = (0..sample.len()).min_by_key(|&index| unfitness(&sample[index].0))?;
        let taken = sample.remove(nearest);
        sample.retain(|(_, position)| *position != taken.1);
        Some(taken)
    };
    let example = take((2 * shortest + longest) / 3, true);
    let lengths = (0..EXERCISES).map(|index| shortest + index * (longest + 1 - shortest) / EXERCISES);
    let mut exercises: Vec<_> = lengths.filter_map(|length| take(length, false)).collect();
    exercises.sort_by_key(|(ending, _)| ending.mate);
    let line = |(_, position): (Ending, Position)| json!({ "fen": position.to_string(), "goal": "win-ending", "themes": ["ending"] });
    example.into_iter().chain(exercises).map(line).collect()
}

fn placed(pieces: &[PieceKind], winner: Color, random: &mut Rng) -> Option<Position> {
    let mut board = Board::empty(Size::new(8, 8)?);
    let own = [PieceKind::King].iter().chain(pieces).map(|&kind| Piece { color: winner, kind });
    for piece in own.chain([Piece { color: !winner, kind: PieceKind::King }]) {
        board.place(Square::new(random.u16(..8), random.u16(..8)), piece).ok()?;
    }
    let position = Position::from_board(board, winner).ok()?;
    (position.status() == Status::Safe && analyse(&position).problems.is_empty()).then_some(position)
}

/// A win, for which a pawn must need its king: few moves win, and the best is the king's. A rook's pawn has other rules.
fn instructive(position: &Position) -> Option<Ending> {
    let pawn = position.board().pieces().find(|(_, piece)| piece.kind == PieceKind::Pawn);
    let fits = |needs_king| pawn.is_none_or(|(square, _)| needs_king && (1..7).contains(&square.file()));
    let ending = Search::default().with_nodes(1000).with_solve().ending(position).ok()??;
    let needs_king = ending.moves.len() <= 2 && ending.moves.first()?.as_move().piece() == PieceKind::King;
    (ending.result == Wdl::Win && ending.mate > Some(1) && fits(needs_king)).then_some(ending)
}
