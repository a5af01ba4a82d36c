//! What the search and the evaluation must get right, whatever their weights.

use super::evaluation::{evaluate, material};
use super::score::{MATE, MATING, MAX_DEPTH, PAWN, Score};
use super::{Budget, Iteration, Root, Searcher};
use crate::board::{Board, Color, Piece, PieceKind, Size, Square, SquareSet};
use crate::rules::{Core, Position, Status, with_core};

fn searcher(nodes: u64) -> Searcher {
    let mut searcher = Searcher::new(Budget::new(None), nodes);
    searcher.budget.allow(nodes);
    searcher
}

fn search(position: &Position, mut searcher: Searcher) -> Option<Iteration> {
    with_core!(position, |core| {
        let mut root = Root::new(core);
        let _ = searcher.deepen(&mut root, MAX_DEPTH);
        root.best().cloned()
    })
}

/// The best move in SAN, its score, and the position at the end of its line.
fn best(fen: &str, nodes: u64) -> (String, Score, Position) {
    let start: Position = fen.parse().unwrap();
    let (result, mut end) = (search(&start, searcher(nodes)).unwrap(), start.clone());
    result.line.iter().for_each(|&play| end.play(play).unwrap());
    (start.san(result.best).unwrap(), result.score, end)
}

fn score_of(fen: &str, san: &str, mut searcher: Searcher) -> Score {
    let position: Position = fen.parse().unwrap();
    let play = position.parse_move(san).unwrap();
    with_core!(position, |core| searcher.score_of(core, play, 5, (-MATE, MATE)).unwrap())
}

fn evaluation(position: &Position) -> Score {
    with_core!(position, |core| evaluate(core))
}

#[test]
fn every_draw_scores_nothing() {
    for (fen, drawing, other) in [
        ("7k/8/8/6Q1/8/8/8/K7 w", "Qg6", "Kb2"),
        ("8/4P3/8/8/8/2k5/8/K7 w", "e8=N", "e8=R"),
        ("8/6P1/8/8/8/1k6/8/K4B2 w", "g8=B+", "g8=Q+"),
        ("8/8/4k3/8/8/8/P2RK3/8 w - - 99 120", "Rd1", "a3"),
    ] {
        assert_eq!(score_of(fen, drawing, searcher(100_000)), 0, "{fen}");
        assert!(score_of(fen, other, searcher(100_000)) > 3 * PAWN, "{fen}");
    }
    assert_eq!(best("7k/8/6K1/8/8/8/8/R7 w - - 99 120", 1000).1, MATE - 1);
}

#[test]
fn a_lost_game_is_saved_by_perpetual_check_or_stalemate() {
    let (play, score, end) = best("6k1/6p1/8/7Q/7n/rr6/qr4PP/6BK w", 20_000);
    assert_eq!((play.as_str(), score), ("Qe8+", 0));
    assert!(end.halfmove_clock() >= 4);
    let (play, score, end) = best("kr6/p7/8/8/8/6p1/5q2/1R5K w", 20_000);
    assert_eq!((play.as_str(), score, end.status()), ("Rxb8+", 0, Status::Stalemate));
}

#[test]
fn a_position_of_the_game_draws_when_it_comes_a_third_time() {
    let fen = "4k3/8/2n5/8/8/8/8/QN2K3 b - - 20 30";
    let again = format!("{fen} moves Nb8").parse::<Position>().unwrap().key();
    let [second, third] = [&[again, 1][..], &[again, 1, again, 2]].map(|keys| {
        let mut searcher = searcher(100_000);
        searcher.set_game(keys);
        score_of(fen, "Nb8", searcher)
    });
    assert!(second < -5 * PAWN && third == 0, "{second} {third}");
}

#[test]
fn material_alone_counts_without_both_kings() {
    assert_eq!(best("8/8/8/8/8/8/8/N6r b", 5000).1, 5 * PAWN);
    // White has no move at the end, and that is no stalemate.
    assert_eq!(best("r2/n2/P2 b", 5000).1, 8 * PAWN);
}

#[test]
fn a_search_goes_on_where_it_stopped() {
    let position = Position::default();
    with_core!(position, |core| {
        let (mut root, mut searcher) = (Root::among(core, |play| play.piece() == PieceKind::Knight), searcher(10_000));
        searcher.budget.allow(500);
        while searcher.deepen(&mut root, 7).is_err() {
            searcher.budget.allow(500);
        }
        assert!(searcher.budget.used() > 1000);
        assert!(root.iterations().iter().map(|it| it.depth).eq(1..=7));
        assert!(root.iterations().iter().all(|it| it.is_complete && it.best.piece() == PieceKind::Knight));
    });
}

#[test]
fn it_mates_a_bare_king() {
    for fen in ["8/8/8/4k3/8/8/8/4K2Q w", "8/8/8/4k3/8/8/8/4K2R w", "10/10/10/10/4k5/10/10/10/10/4K3QR w"] {
        let mut position: Position = fen.parse().unwrap();
        while position.draw().is_none()
            && let Some(result) = search(&position, searcher(8000))
        {
            position.play(result.best).unwrap();
        }
        assert_eq!(position.status(), Status::Checkmate, "{fen}");
    }
}

#[test]
fn it_knows_which_leads_win() {
    let lead = |fen: &str| evaluation(&fen.parse().unwrap());
    for drawn in ["8/8/4k3/8/8/8/8/1NN1K3 w", "8/8/4k3/4b3/8/8/8/R3K3 w", "7k/8/8/7P/8/8/8/4KB2 w"] {
        assert!(lead(drawn).abs() < PAWN, "{drawn}");
    }
    assert!(lead("7k/8/8/7P/8/8/8/2B1K3 w") > 3 * PAWN);
    let [outside, inside] = ["8/7p/5k2/P7/8/8/8/7K w", "8/7p/3k4/P7/8/8/8/7K w"].map(lead);
    assert!(outside > inside + 2 * PAWN);
}

#[test]
fn it_prefers_what_a_player_would() {
    for (worse, better) in [
        ("startpos moves Nh3 e6", "startpos moves Nf3 e6"),
        ("startpos moves a3 e6", "startpos moves e4 e6"),
        ("r3k3/p6p/8/8/8/8/P6P/R3K3 w", "r3k3/p6p/8/8/8/8/P6P/3RK3 w"),
        ("6k1/p6p/8/1P6/8/8/7P/6K1 w", "6k1/p6p/8/2P5/8/8/7P/6K1 w"),
        ("4k3/ppp5/8/8/8/P7/P1P5/4K3 w", "4k3/ppp5/8/8/8/1P6/P1P5/4K3 w"),
        ("rq2k2r/p6p/8/8/8/8/PPP5/RQ3RK1 w", "rq2k2r/p6p/8/8/8/8/5PPP/RQ3RK1 w"),
        ("4k3/p7/8/3n4/8/4P3/P7/4KB2 b", "4k3/p7/8/3n4/4P3/8/P7/4KB2 b"),
    ] {
        let for_white = |fen: &str| {
            let position: Position = fen.parse().unwrap();
            evaluation(&position) * Score::from(position.turn().forward())
        };
        assert!(for_white(better) > for_white(worse), "{better}");
    }
}

/// Seeded boards of every size, from nearly empty to full, of which most have both kings.
fn boards() -> impl Iterator<Item = Board> {
    let mut random = fastrand::Rng::with_seed(3);
    let sizes = (0..26 * 26).filter_map(|index| Size::new(index % 26 + 1, index / 26 + 1));
    sizes.flat_map(|size| vec![size; if size.is_small() { 60 } else { 2 }]).map(move |size| {
        let (mut board, mut squares) = (Board::empty(size), size.squares().collect::<Vec<_>>());
        random.shuffle(&mut squares);
        let most = if random.bool() { 8 } else { squares.len() };
        let (count, kinds) = (random.usize(..=most), random.usize(1..=5));
        let other = || PieceKind::ALL[random.usize(..kinds)].of(Color::BOTH[random.usize(..2)]);
        let pieces =
            Color::BOTH.map(|color| PieceKind::King.of(color)).into_iter().chain(std::iter::repeat_with(other));
        squares.into_iter().zip(pieces).take(2 + count).for_each(|(square, piece)| board.put(square, piece));
        board
    })
}

fn transformed(board: &Board, change: impl Fn(Square, Piece) -> (Square, Piece)) -> Board {
    let mut changed = Board::empty(board.size());
    board.pieces().map(|(square, piece)| change(square, piece)).for_each(|(square, piece)| changed.put(square, piece));
    changed
}

#[test]
fn the_evaluation_is_the_same_for_either_colour_and_in_a_mirror() {
    for board in boards() {
        let (last_file, last_rank) = (board.size().width() - 1, board.size().height() - 1);
        let mirrored = transformed(&board, |at, piece| (Square::new(last_file - at.file(), at.rank()), piece));
        let flipped = transformed(&board, |at, piece| {
            (Square::new(at.file(), last_rank - at.rank()), piece.kind.of(!piece.color))
        });
        let [position, mirrored, flipped] = [(board, Color::White), (mirrored, Color::White), (flipped, Color::Black)]
            .map(|(board, turn)| Position::without_rights(board, Some(turn)));
        assert_eq!([evaluation(&mirrored), evaluation(&flipped)], [evaluation(&position); 2], "{position}");
    }
}

#[test]
fn no_lead_is_taken_for_a_mate() {
    for kind in &PieceKind::ALL[..5] {
        let mut board = Board::empty(Size::LARGEST_PLAYABLE);
        Size::LARGEST_PLAYABLE.squares().for_each(|square| board.put(square, kind.of(Color::White)));
        board.put(Square::new(0, 0), PieceKind::King.of(Color::White));
        board.put(Square::new(25, 25), PieceKind::King.of(Color::Black));
        let position = Position::without_rights(board, Some(Color::White));
        let least = with_core!(position, |core| material(core)) / 4;
        assert!((least..MATING).contains(&evaluation(&position)), "{kind}");
    }
}

#[test]
fn on_any_board_a_line_is_legal_and_ends_in_its_score() {
    fn check<S: SquareSet>(start: &Core<S>) -> usize {
        let (mut root, mut searcher) = (Root::new(start), searcher(2000));
        let _ = searcher.deepen(&mut root, 6);
        assert!(searcher.budget.used() < 4000 || start.legal_moves().len() > 100);
        let complete: Vec<_> = root.iterations().iter().filter(|it| it.is_complete).collect();
        for iteration in &complete {
            let (mut end, mut score) = (start.clone(), iteration.score);
            for &play in &iteration.line {
                assert!(end.allows(play));
                (end, score) = (end.after(play), -score);
            }
            let is_mate = end.status() == Status::Checkmate && score == iteration.line.len() as Score - MATE;
            assert!(is_mate || score == 0 || score == evaluate(&end), "{:?}\n{iteration:?}", start.pieces().board());
        }
        complete.len()
    }
    let positions = boards().step_by(3).map(|board| Position::without_rights(board, None));
    let lines: usize = positions.filter(|it| !it.is_illegal()).map(|it| with_core!(it, |core| check(core))).sum();
    assert!(lines > 1000);
}
