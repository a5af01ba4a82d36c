//! The tables against a naive solver and the known longest mates, and the rules of thumb against the tables.

use std::collections::HashMap;

use super::idea::{Ground, Point};
use super::pawn_rules::PawnEnding;
use super::tables::{self, Man, Material};
use super::{Prober, Value, Watch, Wdl};
use crate::board::PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::board::{Board, Color, Piece, PieceKind, Size, Square};
use crate::rules::{Position, Status};

const KINDS: [PieceKind; 5] = [Queen, Rook, Bishop, Knight, Pawn];

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn prober(position: &Position) -> Prober<'static> {
    Prober::for_position(position, Watch::default()).unwrap()
}

/// Every legal position with both kings and these pieces, each on a square that is allowed it.
fn positions(size: Size, others: &[Piece], allows: impl Fn(Piece, Square) -> bool) -> Vec<Position> {
    let mut boards = vec![Board::empty(size)];
    for &piece in others.iter().chain(&Color::BOTH.map(|side| King.of(side))) {
        let squares: Vec<_> = size.squares().filter(|&square| allows(piece, square)).collect();
        let with = |board: &Board, square| {
            let mut board = board.clone();
            board.place(square, piece).ok().map(|()| board)
        };
        boards = boards.iter().flat_map(|board| squares.iter().filter_map(|&square| with(board, square))).collect();
    }
    let both = |board: Board| Color::BOTH.map(|turn| Position::without_rights(board.clone(), Some(turn)));
    boards.into_iter().flat_map(both).filter(|position| !position.is_illegal()).collect()
}

fn off_back_ranks(piece: Piece, square: Square) -> bool {
    piece.kind != Pawn || (1..7).contains(&square.rank())
}

/// Lists all that can arise from some positions, and finds the mates in 0, 1, 2… by trying every move again.
fn solve_naively(starts: impl Iterator<Item = Position>) -> Vec<(Position, Value)> {
    let mut all: Vec<Position> = starts.collect();
    let mut numbers: HashMap<u64, usize> = all.iter().map(Position::key).zip(0..).collect();
    let mut children: Vec<Vec<usize>> = Vec::new();
    while let Some(position) = all.get(children.len()).cloned() {
        let mut number = |after: Position| {
            *numbers.entry(after.key()).or_insert_with(|| {
                all.push(after);
                all.len() - 1
            })
        };
        children.push(position.legal_moves().iter().map(|&play| number(position.after(play))).collect());
    }
    let mut values: Vec<_> =
        all.iter().map(|it| (it.status() == Status::Checkmate).then_some(Value::Loss(0))).collect();
    for moves in 1.. {
        let mut open: Vec<_> = (0..all.len()).filter(|&it| values[it].is_none() && !children[it].is_empty()).collect();
        let wins = |&it: &usize| children[it].iter().any(|&child| values[child] == Some(Value::Loss(moves - 1)));
        let won: Vec<_> = open.extract_if(.., |it| wins(it)).collect();
        won.iter().for_each(|&it| values[it] = Some(Value::Win(moves)));
        open.retain(|&it| children[it].iter().all(|&child| matches!(values[child], Some(Value::Win(_)))));
        open.iter().for_each(|&it| values[it] = Some(Value::Loss(moves)));
        if open.is_empty() {
            break;
        }
    }
    all.into_iter().zip(values).map(|(position, value)| (position, value.unwrap_or(Value::Draw))).collect()
}

fn assert_agrees_with_naive_solver(starts: impl Iterator<Item = Position>) {
    let solved = solve_naively(starts);
    let mut prober = prober(&solved[0].0);
    for (position, value) in &solved {
        assert_eq!(prober.value(position).unwrap(), *value, "{position}");
    }
    assert!(solved.iter().any(|(_, value)| *value > Value::Draw && *value < Value::Win(1)), "some mate takes moves");
}

#[test]
fn every_placement_of_three_pieces_agrees_with_a_naive_solver() {
    for size in [size(3, 3), size(5, 5), size(6, 4), size(3, 8), size(9, 2), size(3, 9)] {
        let pieces = KINDS.into_iter().flat_map(|kind| Color::BOTH.map(|side| kind.of(side)));
        assert_agrees_with_naive_solver(pieces.flat_map(|piece| positions(size, &[piece], |_, _| true)));
    }
}

#[test]
fn every_placement_of_four_pieces_agrees_with_a_naive_solver() {
    for size in [size(3, 3), size(3, 4)] {
        let seconds = || KINDS.into_iter().flat_map(|kind| Color::BOTH.map(|side| kind.of(side)));
        let pairs = KINDS.into_iter().flat_map(|first| seconds().map(move |second| [first.of(Color::White), second]));
        assert_agrees_with_naive_solver(pairs.flat_map(|pair| positions(size, &pair, |_, _| true)));
    }
}

#[test]
fn castling_agrees_with_a_naive_solver() {
    let starts = ["8/8/R3K2k w Q", "8/8/k3K2R w K", "k7/8/4K2R b K", "4k2r/8/K7 w k"];
    let read = |fen: &str| {
        let given = crate::notation::Given { size: Some(size(8, 3)), turn: None };
        crate::setup::Draft::from_fen(fen, given).unwrap().position
    };
    assert_agrees_with_naive_solver(starts.into_iter().map(read));
}

/// Values that are each the best of their moves' are exact, since every win counts down to a mate.
fn assert_consistent(prober: &mut Prober, position: &Position) {
    let moves = position.legal_moves();
    let best = moves.iter().map(|&play| prober.value_of(position, play).unwrap()).max();
    let at_end = if position.status() == Status::Checkmate { Value::Loss(0) } else { Value::Draw };
    assert_eq!(prober.value(position).unwrap(), best.unwrap_or(at_end), "{position}");
}

#[test]
fn double_steps_and_en_passant_are_counted() {
    let pawns = Color::BOTH.map(|side| Pawn.of(side));
    let all =
        positions(size(3, 8), &pawns, |piece, square| piece.kind == King || [1, 3, 4, 6].contains(&square.rank()));
    let (mut prober, mut decided) = (prober(&all[0]), 0);
    for position in &all {
        assert_consistent(&mut prober, position);
        for play in position.legal_moves().iter().filter(|play| play.from().distance(play.to()) == 2) {
            let after = position.after(*play);
            let without = Position::without_rights(after.board().clone(), Some(after.turn()));
            decided += usize::from(prober.value(&after).unwrap().wdl() != prober.value(&without).unwrap().wdl());
        }
    }
    assert!(decided > 100, "en passant decides only {decided} positions");
}

#[test]
fn castling_can_be_the_quickest_mate() {
    let value = |fen: &str| {
        let position: Position = fen.parse().unwrap();
        assert_consistent(&mut prober(&position), &position);
        prober(&position).value(&position).unwrap()
    };
    assert!(value("8/2k5/8/8/8/8/8/R3K3 w Q") > value("8/2k5/8/8/8/8/8/R3K3 w -"));
    // Here the right outlasts the moves of the other piece.
    assert!(value("8/2k5/8/8/8/8/8/RN2K3 w Q") >= value("8/2k5/8/8/8/8/8/RN2K3 w -"));
}

#[test]
fn the_longest_mates_are_the_known_ones() {
    let (white, black) = (Color::White, Color::Black);
    let longest = |pieces: &[Piece], pawn: Square| {
        let men = [King.of(white)].iter().chain(pieces).map(|&piece| Man { piece, square: pawn }).collect();
        let material = Material::entry(Size::STANDARD, &men).unwrap().material;
        tables::fetch(&material, Watch::default()).unwrap().longest_mate()
    };
    for (pieces, moves) in [
        (&[Queen.of(white)][..], 10),
        (&[Rook.of(white)], 16),
        (&[Rook.of(white), Rook.of(white)], 7),
        (&[Bishop.of(white), Bishop.of(white)], 19),
        (&[Bishop.of(white), Knight.of(white)], 33),
        (&[Queen.of(white), Rook.of(black)], 35),
    ] {
        assert_eq!(longest(pieces, Square::new(0, 0)), moves, "{pieces:?}");
    }
    let squares = Size::STANDARD.squares().filter(|&square| off_back_ranks(Pawn.of(white), square));
    assert_eq!(squares.map(|square| longest(&[Pawn.of(white)], square)).max(), Some(28));
}

/// The positions of a king and a pawn against a king in which a rule holds and its side does not get that result.
fn exceptions(rule: impl Fn(&PawnEnding) -> bool, claim: Wdl) -> Vec<Position> {
    let all = positions(Size::STANDARD, &[Pawn.of(Color::White)], off_back_ranks);
    let mut prober = prober(&all[0]);
    let mut holding: Vec<_> = all.into_iter().filter(|it| rule(&PawnEnding::of(it).unwrap())).collect();
    assert!(holding.len() > 1000);
    holding.retain(|position| {
        let value = prober.value(position).unwrap();
        (if position.turn() == Color::White { value } else { value.of_arrival() }).wdl() != claim
    });
    holding
}

fn fens(positions: &[Position]) -> Vec<String> {
    positions.iter().map(Position::to_string).collect()
}

#[test]
fn a_pawn_wins_whenever_the_king_is_outside_its_square() {
    assert_eq!(fens(&exceptions(|ending| ending.is_outside_square(), Wdl::Win)), [""; 0]);
}

#[test]
fn a_king_on_a_key_square_wins_unless_it_has_stalemated() {
    let mut wrong = exceptions(|ending| ending.is_on_key_square(), Wdl::Win);
    wrong.retain(|position| position.status() != Status::Stalemate);
    assert_eq!(fens(&wrong), [""; 0]);
}

#[test]
fn a_rooks_pawn_never_beats_a_king_at_its_corner() {
    assert_eq!(fens(&exceptions(|ending| ending.holds_corner(), Wdl::Draw)), [""; 0]);
}

#[test]
fn nor_does_it_with_the_wrong_bishop() {
    let allows = |piece: Piece, square: Square| match (piece.color, piece.kind) {
        (_, Pawn) => square.file() == 0 && off_back_ranks(piece, square),
        (Color::Black, _) => square.distance(Square::new(0, 7)) <= 1,
        _ => true,
    };
    let all = positions(Size::STANDARD, &[Pawn, Bishop].map(|kind| kind.of(Color::White)), allows);
    let mut prober = prober(&all[0]);
    let (mut wrong, right): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|it| PawnEnding::of(it).unwrap().holds_corner());
    assert!(wrong.len() > 1000 && right.iter().any(|it| prober.value(it).unwrap() != Value::Draw));
    wrong.retain(|position| prober.value(position).unwrap() != Value::Draw);
    assert_eq!(fens(&wrong), [""; 0]);
}

/// The king stands just ahead of its pawn, short of the key squares, and the other king faces it.
#[test]
fn the_opposition_decides_in_front_of_the_key_squares() {
    for pawn in Size::STANDARD.squares().filter(|it| (1..7).contains(&it.file()) && (1..4).contains(&it.rank())) {
        let mut board = Board::empty(Size::STANDARD);
        board.place(pawn, Pawn.of(Color::White)).unwrap();
        board.place(pawn.shifted(0, 1), King.of(Color::White)).unwrap();
        board.place(pawn.shifted(0, 3), King.of(Color::Black)).unwrap();
        for (turn, result) in [(Color::White, Wdl::Draw), (Color::Black, Wdl::Loss)] {
            let position = Position::without_rights(board.clone(), Some(turn));
            let ending = prober(&position).ending(&position, None).unwrap();
            assert_eq!((ending.result, ending.ground), (result, Some(Ground::Opposition)), "{position}");
        }
    }
}

/// What each point says of the result, and of the other moves, in every position with a pawn.
#[test]
fn a_point_is_named_only_where_it_holds() {
    let on_left =
        |piece: Piece, square: Square| off_back_ranks(piece, square) && (piece.kind != Pawn || square.file() < 4);
    let all = positions(Size::STANDARD, &[Pawn.of(Color::White)], on_left);
    let (mut prober, mut named) = (prober(&all[0]), HashMap::new());
    for position in &all {
        let moves: Vec<_> =
            position.legal_moves().iter().map(|&it| (it, prober.value_of(position, it).unwrap())).collect();
        let Some(&(play, value)) = moves.iter().max_by_key(|(_, value)| *value) else { continue };
        let others_fail = moves.iter().any(|(_, other)| other.wdl() < value.wdl());
        let Some(point) = prober.point(position, (play, value), others_fail).unwrap() else { continue };
        let (wins, draws) = (value.wdl() == Wdl::Win, value == Value::Draw);
        let passing = prober.value_of(position, None).map(Value::wdl).ok().filter(|_| !position.is_check());
        let holds = match point {
            Point::TakesKeySquare(square) => wins && play.to() == square,
            Point::Outruns(_) => wins && play.piece() == Pawn,
            Point::Waits => wins && play.piece() == Pawn,
            Point::TakesOpposition => {
                play.piece() == King && if position.turn() == Color::White { wins } else { draws }
            }
            Point::EntersSquare => draws && passing == Some(Wdl::Loss),
            Point::HoldsCorner { .. } | Point::TakesLast(_) => draws && position.turn() == Color::Black,
            Point::PromotesToRook => wins && moves.contains(&(play.promoting_to(Queen), Value::Draw)),
            Point::ShutsIn | Point::BringsKingUp => false,
        };
        assert!(holds, "{point:?} in {position}");
        *named.entry(std::mem::discriminant(&point)).or_insert(0) += 1;
    }
    assert_eq!(named.len(), 8);
}
