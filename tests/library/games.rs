//! Games, and the draws.

use enprise::{Draw, ErrorKind, Game, Position, read_games};

use crate::position;

fn game(pgn: &str) -> Game {
    pgn.parse().unwrap_or_else(|error| panic!("{pgn}: {error}"))
}

#[test]
fn a_game_has_its_tags_its_moves_and_their_commands() {
    let read = game(
        "[Event \"Cup \\\"A\\\"\"]\n[FEN \"k2/3/2K b\"]\n\n1... Kb3 $1 {good [%eval\n#-2]} {[%clk 0:01]} (1... Ka2 {[%eval 0]}) 2. -- *",
    );
    assert_eq!(read.tags().collect::<Vec<_>>(), [("Event", "Cup \"A\""), ("FEN", "k2/3/2K b")]);
    assert_eq!(read.moves()[0].commands().collect::<Vec<_>>(), [("eval", "#-2"), ("clk", "0:01")]);
    assert_eq!((read.moves()[1].play(), read.moves()[1].command("eval")), (None, None));
    let fens: Vec<String> = read.positions().map(|position| position.to_string()).collect();
    assert_eq!(fens, ["k2/3/2K b - - 0 1", "1k1/3/2K w - - 1 2", "1k1/3/2K b - - 2 2"]);
}

#[test]
fn a_bad_game_has_a_span_in_the_whole_text_and_costs_no_other() {
    let pgn = "1. e4 *\n\n1. d4 d5 2. Ke3 *\n\n[Variant \"Atomic\"]\n1. c4 *\n\n1. a3 {open *\n\n1. b3 *";
    let outcomes: Vec<_> = read_games(pgn)
        .map(|game| game.map(|_| ()).map_err(|error| (error.kind(), &pgn[error.span().unwrap()])))
        .collect();
    let faults = [(ErrorKind::IllegalMove, "Ke3"), (ErrorKind::Variant, "Atomic"), (ErrorKind::Pgn, "{")].map(Err);
    assert_eq!(outcomes, [&[Ok(())], &faults[..], &[Ok(())]].concat());
    assert_eq!(
        [pgn, ""].map(|text| text.parse::<Game>().unwrap_err().kind()),
        [ErrorKind::SeveralPositions, ErrorKind::NoPosition]
    );
}

#[test]
fn the_third_time_is_a_repetition() {
    let mut shuffled = Game::new(Position::default());
    for (index, san) in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2).into_iter().enumerate() {
        assert_eq!(shuffled.draw(), None, "{index}");
        shuffled.play(shuffled.position().parse_move(san).unwrap()).unwrap();
    }
    assert_eq!(shuffled.draw(), Some(Draw::Repetition));
    assert_eq!(
        game("1. Nf3 Nf6 2. Rg1 Ng8 3. Rh1 Nf6 4. Rg1 Ng8 5. Rh1 Nf6").draw(),
        None,
        "the right to castle differed"
    );
}

#[test]
fn material_and_fifty_moves() {
    for (fen, draw) in [
        ("k2/3/K2", Some(Draw::Material)),
        ("k3/4/4/KN2", Some(Draw::Material)),
        ("kb2/4/4/K1B1", Some(Draw::Material)),
        ("kb2/4/4/KB2", None),
        ("kn2/4/4/KN2", None),
        ("n3/4/4/K3", None),
        ("k3/4/4/KR2 w - - 99 80", None),
        ("k3/4/4/KR2 w - - 100 80", Some(Draw::FiftyMoves)),
        ("k2R/4/K3/4 b - - 100 80", None),
    ] {
        assert_eq!(position(fen).draw(), draw, "{fen}");
    }
}

#[test]
fn of_two_tags_with_one_name_the_last_counts() {
    assert_eq!(game("[White \"Ada\"]\n[White \"Cy\"]\n\n1. e4 *").tag("white"), Some("Cy"));
}
