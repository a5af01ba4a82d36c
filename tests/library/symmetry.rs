//! Seeded properties that hold on boards of every size.

use enprise::{Analysis, Board, Color, Motif, Piece, Position, Size, Square, analyse, checking_pieces};

use crate::random::{KINDS, positions};

fn rebuilt(
    position: &Position,
    size: Size,
    turn: Color,
    change: impl Fn(Square, Piece) -> (Square, Piece),
) -> Position {
    let mut board = Board::empty(size);
    for (square, piece) in position.board().pieces().map(|(square, piece)| change(square, piece)) {
        board.place(square, piece).unwrap();
    }
    Position::from_board(board, turn).unwrap()
}

/// The findings in an order and a form that a mirror does not change, given how it moves squares.
fn findings(analysis: &Analysis, at: impl Fn(Square) -> Square) -> Vec<String> {
    let all = |squares: &[Square]| squares.iter().map(|&square| at(square)).collect::<std::collections::BTreeSet<_>>();
    let mut found = vec![format!("{} by {:?}", analysis.status, all(&analysis.checkers))];
    found.extend(analysis.captures.iter().map(|it| format!("{}x{} {}", at(it.play.from()), at(it.play.to()), it.gain)));
    found.extend(analysis.forbidden.iter().map(|it| format!("not {}x{} {:?}", at(it.from), at(it.to), all(&it.by))));
    found.extend(
        analysis.checks.iter().map(|it| format!("check {}{} {}", at(it.play.from()), at(it.play.to()), it.mate)),
    );
    found.extend(analysis.threats.iter().map(|it| format!("threat {}{}", at(it.from()), at(it.to()))));
    found.extend(analysis.hanging.iter().map(|it| format!("hanging {} {}", at(it.square), it.loss)));
    found.extend(analysis.problems.iter().map(|it| format!("{:?} {:?}", it.kind, all(&it.squares))));
    if let Some(escapes) = &analysis.escapes {
        for (group, moves) in [&escapes.capture, &escapes.block, &escapes.flee].into_iter().enumerate() {
            found.extend(moves.iter().map(|it| format!("escape {group} {}{}", at(it.from()), at(it.to()))));
        }
        found.extend(escapes.barred.iter().map(|it| format!("barred {} {:?}", at(it.square), all(&it.by))));
    }
    found.extend(analysis.motifs.iter().map(|motif| match *motif {
        Motif::Fork { by, ref targets, .. } => format!("fork {} {:?}", at(by), all(targets)),
        Motif::Pin { by, front, .. } => format!("pin {} {}", at(by), at(front)),
        Motif::Skewer { by, front, .. } => format!("skewer {} {}", at(by), at(front)),
        Motif::Discovery { by, front, .. } => format!("discovery {} {}", at(by), at(front)),
        _ => panic!("{motif:?}"),
    }));
    found.sort();
    found
}

#[test]
fn mirroring_and_swapping_colours_mirrors_the_answer() {
    for position in positions(false) {
        let size = position.board().size();
        let mirror = |square: Square| Square::new(square.file(), size.height() - 1 - square.rank());
        let swapped = |square, piece: Piece| (mirror(square), Piece { color: !piece.color, ..piece });
        let mirrored = rebuilt(&position, size, !position.turn(), swapped);
        assert_eq!(findings(&analyse(&position), |it| it), findings(&analyse(&mirrored), mirror), "{position}");
    }
}

/// A wider board is stored in another way. Captures do not depend on the empty files.
#[test]
fn small_and_large_boards_agree() {
    let is_small = |position: &Position| position.board().size().width().max(position.board().size().height()) <= 8;
    let captures = |position: &Position| {
        let mut found = findings(&analyse(position), |it| it);
        found.retain(|finding| finding.contains('x') && !finding.contains("Excess") || finding.starts_with("pin"));
        (found, [Color::White, Color::Black].map(|color| checking_pieces(position.board(), color)))
    };
    for position in positions(false).filter(is_small) {
        let wider = Size::new(9, position.board().size().height().into()).unwrap();
        let widened = rebuilt(&position, wider, position.turn(), |square, piece| (square, piece));
        assert_eq!(captures(&position), captures(&widened), "{position}");
    }
}

fn after(position: &Position, turn: Color, moves: &str) -> Position {
    let placement = position.to_string().split(' ').next().unwrap().to_owned();
    crate::position(&format!("{placement} {} moves {moves}", &turn.to_string()[..1]))
}

fn material(position: &Position, side: Color) -> i32 {
    let value = |kind| KINDS.iter().position(|&other| other == kind).map_or(0, |index| [1, 3, 3, 5, 9][index]);
    position.board().pieces().map(|(_, piece)| value(piece.kind) * if piece.color == side { 1 } else { -1 }).sum()
}

#[test]
fn each_line_replays_to_its_gain() {
    let mut longest = 0;
    for position in positions(true) {
        for capture in analyse(&position).captures {
            let line: Vec<&str> = capture.line.iter().map(|play| play.san()).collect();
            let end = after(&position, capture.side, &line.join(" "));
            assert_eq!(
                material(&end, capture.side) - material(&position, capture.side),
                capture.gain,
                "{position} {line:?}"
            );
            longest = longest.max(line.len());
        }
    }
    assert!(longest >= 4);
}

#[test]
fn each_escape_ends_the_check() {
    let mut count = 0;
    for position in positions(true) {
        let Some(escapes) = analyse(&position).escapes else { continue };
        for play in escapes.capture.iter().chain(&escapes.block).chain(&escapes.flee) {
            let end = after(&position, position.turn(), &play.uci());
            assert_eq!(checking_pieces(end.board(), position.turn()), [], "{position} {}", play.san());
            count += 1;
        }
    }
    assert!(count > 500);
}
