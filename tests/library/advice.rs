//! Each reason of the advice is true on the board, as `shakmaty` sees it.

use std::collections::HashSet;

use enprise::{Entered, Position, Reason, Report, Search};
use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, CastlingMode, Chess, Move, Position as _, Role, Square};

/// What the word needs at the least.
fn holds(reason: Reason, before: &Chess, play: Move) -> bool {
    let after = before.clone().play(play).unwrap();
    let (side, board, from, to) = (before.turn(), after.board(), play.from().unwrap(), play.to());
    let is_attacked = |square| before.board().attacks_to(square, !side, before.board().occupied()).any();
    let can_mate = |position: &Chess| {
        position.legal_moves().into_iter().any(|it| position.clone().play(it).unwrap().is_checkmate())
    };
    let threatens_mate = |position: &Chess| position.clone().swap_turn().is_ok_and(|other| can_mate(&other));
    let pawns = |color| board.pawns() & board.by_color(color);
    match reason {
        Reason::OnlyMove => before.legal_moves().len() == 1,
        Reason::Defends => before.us().into_iter().any(is_attacked) || threatens_mate(before) && !can_mate(&after),
        Reason::Escapes => is_attacked(from),
        Reason::Trades => play.is_capture() && after.legal_moves().iter().any(|reply| reply.to() == to),
        Reason::Captures => play.is_capture(),
        Reason::Promotes => play.is_promotion(),
        Reason::Castles => play.is_castle(),
        Reason::Develops => matches!(play.role(), Role::Knight | Role::Bishop) && from.rank() == side.backrank(),
        Reason::Checks => after.is_check(),
        Reason::ThreatensMate => threatens_mate(&after),
        Reason::Attacks | Reason::Pins => (board.attacks_from(to) & after.us()).any(),
        Reason::OffersTrade => after.legal_moves().iter().any(|it| it.to() == to && it.role() == play.role()),
        Reason::PassedPawn => {
            let is_ahead = |it: Square| side.fold_wb(it.rank() > to.rank(), it.rank() < to.rank());
            play.role() == Role::Pawn
                && !pawns(!side).into_iter().any(|it| it.file().distance(to.file()) < 2 && is_ahead(it))
        }
        Reason::Centre => (board.attacks_from(to).with(to) & Bitboard::CENTER).any(),
        Reason::OpenFile => play.role() == Role::Rook && (pawns(side) & Bitboard::from_file(to.file())).is_empty(),
        Reason::Activates => match play.role() {
            Role::King => Bitboard::CENTER.into_iter().any(|it| it.distance(to) <= it.distance(from)),
            Role::Pawn => (board.attacks_to(from, side, board.occupied()) & board.bishops()).any(),
            _ => {
                (board.attacks_from(to) & !after.them()).count()
                    > (before.board().attacks_from(from) & !before.us()).count()
            }
        },
        Reason::Confines => before.them().count() == 1,
        Reason::Ending => before.board().occupied().count() <= 3,
        Reason::DeadDraw => after.is_insufficient_material(),
        _ => panic!("{reason} is for a tactic or a draw"),
    }
}

#[test]
fn each_reason_is_true_in_games_that_follow_the_advice() {
    let (search, mut seen) = (Search::default().with_nodes(4_000), HashSet::new());
    for (start, plies) in [
        ("startpos", 120),
        ("startpos moves e4 c5 Nf3 d6 d4", 120),
        ("startpos moves d4 d5 c4 e6 Nc3 Nf6", 120),
        ("8/5k2/6p1/1P6/8/6P1/r4K2/1R6 w", 30),
        ("8/8/8/4k3/8/8/8/R3K3 w", 20),
    ] {
        let mut position: Position = start.parse().unwrap();
        for _ in 0..plies {
            let Some(advice) = search.advice(&position).unwrap() else { break };
            let reasons = advice.reasons();
            assert_eq!(reasons.contains(&Reason::Tactic), search.tactic(&position).unwrap().is_some(), "{position}");
            let before: Chess =
                position.to_string().parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
            let play = advice.play.uci().parse::<UciMove>().unwrap().to_move(&before).unwrap();
            if !reasons.contains(&Reason::Tactic) && !advice.text().contains("draws") {
                for reason in reasons {
                    assert!(holds(reason, &before, play), "{reason} in {position}: {}", advice.text());
                    seen.insert(reason);
                }
            }
            position.play(advice.play.as_move()).unwrap();
        }
    }
    assert!(seen.len() >= 12, "only {seen:?}");
}

#[test]
fn a_report_knows_the_moves_that_were_entered() {
    const LOST: &str = "4k1n1/8/8/8/8/8/Q6P/4K1N1 w - - 0 1";
    let advice = |entered: &Entered| {
        let json = Report::of_entered(entered).with_search(&Search::default()).json();
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["advice"]["reasons"].take()
    };
    let moves = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";
    let mut played = Entered::parse_with(LOST, None, None).unwrap();
    for san in moves.split(' ') {
        played.play(played.position().parse_move(san).unwrap()).unwrap();
    }
    assert_eq!(advice(&played)[0], "repetition");
    assert_eq!(advice(&Entered::parse_with(&format!("{LOST} moves {moves}"), None, None).unwrap())[0], "repetition");
    assert_ne!(advice(&Entered::parse_with(&played.position().to_string(), None, None).unwrap())[0], "repetition");
}

#[test]
fn a_game_that_the_rules_have_drawn_has_no_tactic_and_no_advice() {
    for (clock, goes_on) in [(149, true), (150, false)] {
        let position: Position = format!("6k1/5ppp/8/8/r7/8/8/R3K3 w - - {clock} 120").parse().unwrap();
        let (tactic, advice) = (Search::default().tactic(&position), Search::default().advice(&position));
        assert_eq!([tactic.unwrap().is_some(), advice.unwrap().is_some()], [goes_on; 2]);
    }
}
