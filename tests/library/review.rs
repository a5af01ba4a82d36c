//! The review of a game, which needs no feature.

use std::sync::atomic::{AtomicUsize, Ordering};

use enprise::{
    Color, Game, GameReview, MistakeKind, ReviewOptions, Search, Summary, Theme, Weakness, review_html, worksheet_html,
};

use crate::position;

/// White leaves the queen to the knight three times, and Black overlooks it twice.
const HUNG_QUEEN: &str = "[White \"<Ada>\"]\n\n1. e4 Nf6 2. Qh5 a6 3. a3 b6 4. b3 Nxh5 *";
/// Only the evaluations fault 2...h6, and they excuse 3.Ba6.
const EVALUATED: &str = "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Nf3 {[%eval 0.2]} h6 {[%eval 4]} 3. Ba6 {[%eval 4]} *";

fn search() -> Search {
    Search::default().with_nodes(10_000)
}

fn review(pgn: &str, choose: impl FnOnce(&mut ReviewOptions)) -> GameReview {
    let mut options = ReviewOptions::default();
    choose(&mut options);
    search().review_with(&pgn.parse().unwrap(), &options).unwrap()
}

fn kinds(review: &GameReview) -> Vec<(u32, MistakeKind)> {
    review.mistakes().iter().map(|mistake| (mistake.ply(), mistake.kind)).collect()
}

#[test]
fn a_review_judges_both_sides_or_one() {
    let blunders = [3, 5, 7].map(|ply| (ply, MistakeKind::Blunder));
    let misses = [4, 6].map(|ply| (ply, MistakeKind::Missed));
    assert_eq!(kinds(&review(HUNG_QUEEN, |options| options.side = Some(Color::White))), blunders);
    assert_eq!(kinds(&review(HUNG_QUEEN, |options| options.side = Some(Color::Black))), misses);
    assert_eq!(review(HUNG_QUEEN, |_| ()).mistakes().len(), 5);
}

#[test]
fn evaluations_count_unless_they_are_turned_off() {
    assert_eq!(kinds(&review(EVALUATED, |_| ())), [(4, MistakeKind::Deep)]);
    assert_eq!(kinds(&review(EVALUATED, |options| options.no_evals = true)), [(5, MistakeKind::Blunder)]);
}

#[test]
fn half_moves_count_from_the_start_of_the_game() {
    let mut game = Game::new(position("startpos moves e4 e5"));
    game.play(game.position().parse_move("Ba6").unwrap()).unwrap();
    let review = search().review(&game).unwrap();
    assert_eq!(kinds(&review), [(1, MistakeKind::Blunder)]);
    assert_eq!(review.mistakes()[0].position(), game.position());
}

#[test]
fn a_lasting_tactic_is_one_exercise_and_counts_each_time() {
    let reviews = [review(HUNG_QUEEN, |_| ()).with_source("club"), review("1. e4 *", |_| ())];
    let exercises = Search::default().exercises(&reviews[0]).unwrap();
    let tactics = exercises.iter().filter_map(|it| Some(it.tactic()?.play.san()));
    assert_eq!((tactics.collect::<Vec<_>>(), exercises.len()), (vec!["Nxh5"], 2), "the other is to avoid 2.Qh5");

    let summary: Summary = reviews.iter().collect();
    assert_eq!((summary.games(), summary.mistakes(), summary.count(MistakeKind::Missed)), (2, 5, 2));
    let first = summary.practise_first().unwrap();
    assert_eq!((first.weakness, first.allowed, first.missed), (Weakness::Theme(Theme::Hanging), 3, 2));
    assert_eq!(first.example, "club:2.Qh5");

    for (page, diagrams) in [(review_html(&reviews), 5), (worksheet_html(&exercises), exercises.len())] {
        assert_eq!(page.matches("<svg").count(), diagrams);
        assert!(page.contains("&lt;Ada&gt;") && !page.contains("<Ada>"));
    }
}

#[test]
fn an_interrupt_that_is_true_only_once_still_ends_the_review() {
    for moment in 0..8 {
        let calls = AtomicUsize::new(0);
        let search = Search::default().with_interrupt(move || calls.fetch_add(1, Ordering::Relaxed) == moment);
        assert!(search.review(&HUNG_QUEEN.parse().unwrap()).is_err(), "{moment}");
    }
}

#[cfg(feature = "scan")]
#[test]
fn threads_find_the_same_mistakes() {
    use enprise::scan::{Event, Input, Review};
    use serde_json::Value;

    let pgn = [HUNG_QUEEN, EVALUATED, include_str!("../../docs/examples/games.pgn")].join("\n\n");
    for no_evals in [false, true] {
        let mut options = ReviewOptions::default();
        options.no_evals = no_evals;
        let mut alone = Vec::new();
        for game in enprise::read_games(&pgn) {
            let review = search().review_with(&game.unwrap(), &options).unwrap();
            alone.extend(review.mistakes().iter().map(|mistake| serde_json::to_value(mistake).unwrap()));
        }

        let mut review = Review::default();
        (review.no_evals, review.scan.search, review.scan.threads) = (no_evals, search(), Some(3));
        let events = review.objects(vec![Input::reader("games", std::io::Cursor::new(pgn.clone()))]).unwrap();
        let mistake = |event| match event {
            Event::Object(json) => serde_json::from_str::<Value>(&json).unwrap()["mistake"].take(),
            other => panic!("{other:?}"),
        };
        assert!(alone.len() > 6);
        assert_eq!(events.map(mistake).collect::<Vec<_>>(), alone);
    }
}

#[cfg(feature = "scan")]
#[test]
fn a_limit_does_not_cut_a_players_row_short() {
    use enprise::scan::{Input, Review};

    let rows = |limit| {
        let mut review = Review::default();
        (review.scan.search, review.scan.limit) = (search(), limit);
        let games = Input::reader("games", include_bytes!("../../docs/examples/games.pgn").as_slice());
        review.by_player(vec![games]).unwrap().collect::<Vec<_>>()
    };
    assert_eq!((rows(Some(1)), rows(None).len()), (rows(None), 2));
}
