//! A move generator that shares nothing with the crate's, for the boards that no other program can check.

use std::collections::{BTreeMap, BTreeSet};

use enprise::{Color, Piece, PieceKind, Position, Size, Square, Status, analyse, checking_pieces};

use crate::random::{positions, scattered};

type Point = (i32, i32);

#[derive(Clone)]
pub struct Naive {
    width: i32,
    height: i32,
    pieces: BTreeMap<Point, Piece>,
    turn: Color,
    /// The square that a pawn has just passed.
    passed: Option<Point>,
}

fn name((file, rank): Point) -> String {
    Square::new(file as u16, rank as u16).to_string()
}

fn forward(color: Color) -> i32 {
    if color == Color::White { 1 } else { -1 }
}

impl Naive {
    /// The position has no right to castle or to take en passant.
    pub fn of(position: &Position) -> Naive {
        let (board, size) = (position.board(), position.board().size());
        let pieces = board.pieces().map(|(at, piece)| ((at.file().into(), at.rank().into()), piece)).collect();
        Naive { width: size.width().into(), height: size.height().into(), pieces, turn: position.turn(), passed: None }
    }

    fn attacks(&self, from: Point, to: Point) -> bool {
        let (piece, across, up) = (self.pieces[&from], to.0 - from.0, to.1 - from.1);
        let steps = across.abs().max(up.abs());
        let (is_straight, is_diagonal) = (across == 0 || up == 0, across.abs() == up.abs());
        let on_the_way = |step| (from.0 + step * across.signum(), from.1 + step * up.signum());
        let is_clear = || (1..steps).all(|step| !self.pieces.contains_key(&on_the_way(step)));
        from != to
            && match piece.kind {
                PieceKind::Pawn => across.abs() == 1 && up == forward(piece.color),
                PieceKind::Knight => (across * up).abs() == 2,
                PieceKind::Bishop => is_diagonal && is_clear(),
                PieceKind::Rook => is_straight && is_clear(),
                PieceKind::Queen => (is_straight || is_diagonal) && is_clear(),
                PieceKind::King => steps == 1,
            }
    }

    fn checkers(&self, color: Color) -> Vec<Point> {
        let king = self.pieces.iter().find(|(_, piece)| **piece == Piece { color, kind: PieceKind::King });
        let Some((&king, _)) = king else { return Vec::new() };
        let enemies = self.pieces.iter().filter(|(_, piece)| piece.color != color);
        enemies.map(|(&from, _)| from).filter(|&from| self.attacks(from, king)).collect()
    }

    pub fn is_checked(&self) -> bool {
        !self.checkers(self.turn).is_empty()
    }

    fn can_go(&self, from: Point, to: Point) -> bool {
        let (piece, victim) = (self.pieces[&from], self.pieces.get(&to));
        if victim.is_some_and(|victim| victim.color == piece.color || victim.kind == PieceKind::King) {
            return false;
        }
        if piece.kind != PieceKind::Pawn || victim.is_some() || Some(to) == self.passed.filter(|_| from.0 != to.0) {
            return self.attacks(from, to);
        }
        let (ahead, second_rank) =
            (forward(piece.color), if piece.color == Color::White { 1 } else { self.height - 2 });
        let may_step_twice =
            self.height >= 8 && from.1 == second_rank && !self.pieces.contains_key(&(from.0, from.1 + ahead));
        from.0 == to.0 && (to.1 == from.1 + ahead || (may_step_twice && to.1 == from.1 + 2 * ahead))
    }

    fn after(&self, from: Point, to: Point, kind: PieceKind) -> Naive {
        let mut after = Naive { turn: !self.turn, passed: None, ..self.clone() };
        if after.pieces.remove(&from).unwrap().kind == PieceKind::Pawn {
            if Some(to) == self.passed && from.0 != to.0 {
                after.pieces.remove(&(to.0, from.1));
            }
            after.passed = ((to.1 - from.1).abs() == 2).then_some((from.0, (from.1 + to.1) / 2));
        }
        after.pieces.insert(to, Piece { color: self.turn, kind });
        after
    }

    /// Each legal move in UCI, with the position after it.
    pub fn moves(&self) -> BTreeMap<String, Naive> {
        use PieceKind::{Bishop, Knight, Pawn, Queen, Rook};
        let last_rank = if self.turn == Color::White { self.height - 1 } else { 0 };
        let mut moves = BTreeMap::new();
        for (&from, piece) in self.pieces.iter().filter(|(_, piece)| piece.color == self.turn) {
            let squares = (0..self.width).flat_map(|file| (0..self.height).map(move |rank| (file, rank)));
            for to in squares.filter(|&to| self.can_go(from, to)) {
                let (promotions, plain) =
                    ([(Queen, "q"), (Rook, "r"), (Bishop, "b"), (Knight, "n")], [(piece.kind, "")]);
                for &(kind, letter) in if piece.kind == Pawn && to.1 == last_rank { &promotions[..] } else { &plain } {
                    let after = self.after(from, to, kind);
                    if after.checkers(self.turn).is_empty() {
                        moves.insert(format!("{}{}{letter}", name(from), name(to)), after);
                    }
                }
            }
        }
        moves
    }
}

/// Plays some random moves, and compares the two at each. Returns how many of the moves seen took en passant.
fn compare(mut ours: Position, plies: usize, random: &mut fastrand::Rng) -> usize {
    let (mut naive, mut en_passant) = (Naive::of(&ours), 0);
    for _ in 0..plies {
        let (moves, mut expected) = (ours.legal_moves(), naive.moves());
        let mut listed: Vec<String> = moves.iter().map(ToString::to_string).collect();
        listed.sort();
        assert_eq!(listed, expected.keys().cloned().collect::<Vec<_>>(), "{ours}");
        en_passant += moves.iter().filter(|play| play.is_en_passant()).count();

        for color in [Color::White, Color::Black] {
            let checkers = checking_pieces(ours.board(), color).into_iter().map(|(square, _)| square.to_string());
            assert!(checkers.eq(naive.checkers(color).into_iter().map(name)), "{ours}");
        }
        let is_illegal = !naive.checkers(!naive.turn).is_empty();
        assert_eq!(
            (ours.status() == Status::Illegal, is_illegal || naive.is_checked()),
            (is_illegal, !ours.checkers().is_empty())
        );
        let checks: BTreeSet<String> = analyse(&ours).checks.iter().map(|check| check.play.uci()).collect();
        assert!(
            checks.iter().eq(expected.iter().filter(|(_, it)| !is_illegal && it.is_checked()).map(|(uci, _)| uci)),
            "{ours}"
        );

        // Double steps are preferred, so that en passant comes up.
        let is_double_step = |play: &&enprise::Move| {
            play.piece() == PieceKind::Pawn && play.from().rank().abs_diff(play.to().rank()) == 2
        };
        let Some(&play) = moves.iter().find(is_double_step).or(random.choice(moves.iter())) else { break };
        assert_eq!(ours.parse_move(&ours.san(play).unwrap()), Ok(play), "{ours}");
        ours.play(play).unwrap();
        naive = expected.remove(&play.to_string()).unwrap();
    }
    en_passant
}

#[test]
fn boards_of_every_size_agree_with_it() {
    let mut random = fastrand::Rng::with_seed(21);
    for position in positions(false).take(700) {
        compare(position, 3, &mut random);
    }
}

#[test]
fn boards_with_ranks_of_pawns_agree_with_it_on_en_passant() {
    let (mut random, mut en_passant) = (fastrand::Rng::with_seed(22), 0);
    for _ in 0..600 {
        let size = Size::new(random.usize(2..=10), random.usize(8..=10)).unwrap();
        let mut board = scattered(&mut random, size, 8).board().clone();
        for (color, rank) in
            [(Color::White, 1), (Color::Black, 3), (Color::White, 4), (Color::Black, size.height() - 2)]
        {
            for file in (0..size.width()).filter(|_| random.u8(..3) == 0) {
                // An occupied square keeps its piece.
                let _ = board.place(Square::new(file, rank), Piece { color, kind: PieceKind::Pawn });
            }
        }
        en_passant += compare(Position::from_board(board, Color::White).unwrap(), 4, &mut random);
    }
    assert!(en_passant > 100, "{en_passant}");
}
