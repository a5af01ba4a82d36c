//! Every exercise of the course, checked with the search.

use std::collections::HashSet;

use enprise::{Attempt, Exercise, Grade, Lesson, Search, Wdl, analyse};
use serde_json::json;

fn key(exercise: &Exercise, name: &str) -> String {
    json!(exercise)[name].as_str().unwrap_or_default().to_owned()
}

#[test]
fn each_lesson_has_two_sentences_and_two_dozen_positions_that_a_game_could_reach() {
    let mut boards = HashSet::new();
    for lesson in Lesson::all() {
        let exercises: Vec<_> = lesson.exercises().collect();
        assert!(exercises.len() >= 24, "{}", lesson.name());
        assert_eq!(lesson.text().matches(". ").count(), 1, "{}", lesson.text());
        assert!(exercises[0].position().board().pieces().count() <= 10, "{}", lesson.name());
        for position in exercises.iter().map(Exercise::position) {
            assert_eq!(analyse(position).problems, [], "{position}");
            assert!(boards.insert(position.clone()), "{position} is there twice");
        }
    }
    assert_eq!(Lesson::all().iter().map(Lesson::title).collect::<HashSet<_>>().len(), 18);
}

fn check_with_the_search(lessons: impl Iterator<Item = &'static Lesson>) {
    let search = Search::default();
    for exercise in lessons.flat_map(Lesson::exercises) {
        let (position, goal) = (exercise.position(), key(&exercise, "goal"));
        let mut attempt = Attempt::new(&exercise, &search);
        let answers: Vec<String> = match goal.as_str() {
            "win-ending" => {
                assert_eq!(
                    search.clone().with_solve().ending(position).unwrap().unwrap().result,
                    Wdl::Win,
                    "{position}"
                );
                continue;
            }
            "name-checkers" => vec![squares(position.checkers())],
            "name-captures" => {
                let captures = analyse(position).captures.into_iter().filter(|it| it.side == position.turn());
                vec![squares(captures.map(|capture| capture.play.to()).collect())]
            }
            _ => {
                let found = search.exercise(position).unwrap().unwrap_or_else(|| panic!("{position} is not fair"));
                assert_eq!(key(&found, "goal"), goal, "{position}");
                let own = key(&exercise, "line");
                assert_eq!(own.split(' ').next(), key(&found, "line").split(' ').next(), "{position}");
                own.split(' ').step_by(2).map(str::to_owned).collect()
            }
        };
        answers.iter().for_each(|answer| assert_eq!(attempt.answer(answer).unwrap().grade, Grade::Right, "{position}"));
        assert!(attempt.is_over(), "{position}");
    }
}

fn squares(squares: Vec<enprise::Square>) -> String {
    if squares.is_empty() { "none".to_owned() } else { squares.iter().map(|square| format!("{square} ")).collect() }
}

#[test]
fn the_search_solves_every_other_lesson_as_the_course_does() {
    check_with_the_search(Lesson::all().iter().step_by(2));
}

#[test]
fn and_the_rest() {
    check_with_the_search(Lesson::all().iter().skip(1).step_by(2));
}

#[test]
fn a_defence_is_wrong_only_for_a_reason_that_can_be_told() {
    for (fen, answer, grade) in [
        ("3q2n1/4k3/4p3/p5B1/3P4/1Q6/7P/4K3 b", "Ke8", Grade::Wrong),
        ("1k6/8/1p1r2Kp/6pP/6B1/8/8/5N2 w", "Kf5", Grade::Good),
    ] {
        let exercise = json!({ "fen": fen, "goal": "escape" }).to_string().parse().unwrap();
        assert_eq!(Attempt::new(&exercise, &Search::default()).answer(answer).unwrap().grade, grade, "{fen}");
    }
}
