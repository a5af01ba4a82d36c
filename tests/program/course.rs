//! The course's tactics, checked with Stockfish.

use enprise::{Lesson, Move};

#[path = "../tools/player.rs"]
#[allow(dead_code, reason = "the tools use the rest")]
mod player;

#[test]
#[ignore = "needs Stockfish on the path"]
fn stockfish_finds_that_each_tactic_wins_and_that_nothing_is_better() {
    const MATE: i32 = 10_000;
    let (mut stockfish, mut checked) = (player::Player::start("stockfish", "go depth 13").unwrap(), 0);
    for exercise in Lesson::all().iter().flat_map(Lesson::exercises) {
        let (position, Some(tactic)) = (exercise.position(), exercise.tactic()) else { continue };
        let mut score = |moves: &[Move]| {
            stockfish.new_game().unwrap();
            stockfish.score_among(&player::Record::new(position.clone()), moves, MATE).unwrap()
        };
        let own = score(&[tactic.play.as_move()]);
        match tactic.mate {
            Some(moves) => assert_eq!(own, MATE - moves as i32, "{position}"),
            None => {
                let mut others = position.legal_moves().to_vec();
                others.retain(|other| other.to() != tactic.play.to());
                assert!(own >= 100 && own > score(&others), "{position}");
            }
        }
        checked += 1;
    }
    assert!(checked >= 9 * 24);
}
