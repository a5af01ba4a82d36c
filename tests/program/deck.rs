//! The deck: its schedule, and that it loses no answer.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use chrono::{Duration, Local};
use serde_json::{Value, json};

use crate::practice::{FORK, Learner};
use crate::run::run;
use crate::snapshot::{Snapshot, assert_mentions};

const HEADER: &str = "{\"format\":\"enprise-deck\",\"version\":3}\n";
const MATE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

impl Learner {
    fn with_deck(text: impl AsRef<[u8]>) -> Learner {
        let learner = Learner::with(MATE);
        fs::create_dir_all(learner.deck().parent().unwrap()).unwrap();
        fs::write(learner.deck(), text).unwrap();
        learner
    }

    fn lines(&self) -> Vec<Value> {
        fs::read_to_string(self.deck()).unwrap().lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }
}

/// One exercise, answered so many days ago with so many wrong tries.
fn history(answers: &[(i64, u32)]) -> String {
    let answer = |&(days, wrong): &(i64, u32)| {
        let (exercise, at) =
            (FORK.trim_end_matches(" 0 1"), (Local::now() - Duration::days(days)).to_utc().to_rfc3339());
        format!("{}\n", json!({ "type": "answer", "exercise": exercise, "at": at, "end": "solved", "wrong": wrong }))
    };
    let exercise = json!({ "type": "exercise", "fen": FORK, "goal": "win-piece", "line": "e4d6 e8d7 d6b5" });
    format!("{HEADER}{exercise}\n{}", answers.iter().map(answer).collect::<String>())
}

#[test]
fn what_went_wrong_is_back_by_the_next_day_and_what_went_right_at_growing_intervals() {
    let is_due = |answers: &[(i64, u32)]| {
        let outcome =
            run(Learner::with_deck(history(answers)).command("practise --summary --format json").env("TZ", "UTC"), "");
        outcome.objects()[0]["due"] == 1
    };
    assert_eq!(
        [is_due(&[]), is_due(&[(0, 1)]), is_due(&[(1, 1)]), is_due(&[(90, 0), (60, 0), (1, 1)])],
        [false, false, true, true]
    );
    let (mut answers, mut last) = (vec![(0, 0)], 1);
    for _ in 0..3 {
        let later = |days: i64| answers.iter().map(|&(ago, wrong)| (ago + days, wrong)).collect::<Vec<_>>();
        let interval = (1..).find(|&days| is_due(&later(days))).unwrap();
        assert!(interval > last, "{interval} days after {last}");
        (answers, last) = ([later(interval), vec![(0, 0)]].concat(), interval);
    }
}

#[test]
fn what_is_due_comes_before_the_next_lesson() {
    let said = Learner::with_deck(history(&[(2, 1)])).practise("--limit 2", "Nd6, Nxb5").ok();
    assert!(said.find("win a piece").unwrap() < said.find("Lesson: Check").unwrap());
}

#[test]
fn a_torn_last_line_loses_only_itself_and_is_told() {
    let whole = history(&[(3, 0), (2, 0)]);
    let last_line = whole.trim_end().rfind('\n').unwrap() + 1;
    for (cut, kept) in [(5, 0), (last_line + 1, 1), (whole.len() - 9, 1), (whole.len() - 1, 2)] {
        let learner = Learner::with_deck(&whole[..cut]);
        let outcome = learner.practise("input", "Ra8");
        assert_eq!((outcome.code, outcome.err.contains("cut short")), (0, kept < 2), "{outcome:?}");
        assert!(fs::read_to_string(learner.deck()).unwrap().starts_with(&whole[..cut]), "it only grows");
        assert_eq!((learner.counts()[2], learner.practise("--summary", "").err), (kept + 1, String::new()));
    }
}

#[test]
fn a_kill_loses_no_answer_that_was_told() {
    let learner = Learner::with("");
    for told in 1..=4 {
        let mut program = learner.command("practise --format json --limit 24");
        let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let before = learner.counts()[2];
        child.stdin.as_ref().unwrap().write_all("answer\n".repeat(told + 1).as_bytes()).unwrap();
        assert_eq!(BufReader::new(child.stdout.as_mut().unwrap()).lines().take(1 + told).count(), 1 + told);
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(learner.counts()[2] >= before + told as u64);
    }
}

#[test]
fn two_programs_at_once_lose_nothing() {
    let learner = Learner::with("");
    std::thread::scope(|scope| {
        for lesson in ["check", "capture", "check", "capture"] {
            let learner = &learner;
            scope.spawn(move || learner.practise(&format!("--lesson {lesson} --limit 6"), &"answer, ".repeat(6)).ok());
        }
    });
    let text = fs::read_to_string(learner.deck()).unwrap();
    assert_eq!(
        (learner.counts()[2], text.lines().count(), text.matches(HEADER).count()),
        (24, learner.lines().len(), 1)
    );
}

/// A limit on the size of files stands in for the disk, and likewise tears the line that reaches it.
#[cfg(unix)]
#[test]
fn a_full_disk_is_told_and_costs_no_earlier_answer() {
    let learner = Learner::with_deck(history(&[(3, 0)]));
    let line = "trap '' XFSZ; ulimit -f 1; yes answer | enprise practise --lesson check --limit 8 | tail -n 1";
    let outcome = crate::run::shell(line, learner.0.path());
    assert_mentions(&outcome.out, "0 of 8");
    outcome.assert_errors(&[("Cannot write ", "deck.jsonl, nothing is kept")]);
    let kept = learner.counts()[2];
    assert!((2..9).contains(&kept), "{kept}");
    assert!(learner.practise("input", "Ra8").err.contains("cut short"));
    assert_eq!(learner.counts()[2], kept + 1);
}

#[test]
fn a_file_that_is_no_deck_or_a_newer_one_is_refused_and_left_as_it_is() {
    let newer = HEADER.replace('3', "4");
    for (text, cause) in [
        ("1. e4 e5 *\n", "no deck"),
        ("{\"a\":1}\n", "no deck"),
        (&newer, "newer"),
        (&format!("{HEADER}{newer}"), "newer"),
    ] {
        let learner = Learner::with_deck(text);
        let outcome = learner.practise("input", "Ra8");
        assert!(outcome.code == 1 && outcome.out.is_empty() && outcome.err.contains(cause), "{outcome:?}");
        assert_eq!(fs::read_to_string(learner.deck()).unwrap(), text);
    }
}

#[test]
fn unknown_keys_and_lines_are_kept() {
    let text = history(&[(2, 1)]).replace("\"goal\"", "\"stars\":3,\"goal\"") + "{\"type\":\"note\",\"text\":\"hi\"}\n";
    let learner = Learner::with_deck(&text);
    learner.practise("--limit 1", "Nd6, Nxb5").ok();
    assert!(fs::read_to_string(learner.deck()).unwrap().starts_with(&text));
    assert_eq!(learner.counts(), [1, 0, 2, 1]);
}

#[test]
fn without_a_writable_folder_practice_works_and_says_that_nothing_is_kept() {
    let outcome = Learner::with(MATE).practise("input --deck input/deck.jsonl", "Ra8");
    assert!(outcome.code == 0 && outcome.out.contains("1 of 1"), "{outcome:?}");
    outcome.assert_errors(&[("Cannot write input/deck.jsonl", "nothing is kept")]);
}

#[test]
fn a_stored_deck_opens_whole() {
    let learner = Learner::with_deck(fs::read("tests/stored/3/deck.jsonl").unwrap());
    let [exercises, _, answers, right] = learner.counts();
    assert_eq!([exercises, answers, right], [6, 5, 2]);
    let summary = learner.practise("--summary", "").ok();
    Snapshot::new().add("--summary", summary.split_once('\n').unwrap().1);
    for line in learner.lines().iter().filter(|line| line["type"] == "exercise") {
        assert!(line.to_string().parse::<enprise::Exercise>().is_ok(), "{line}");
    }
}

#[test]
fn a_deck_named_as_games_or_missing_from_its_summary_is_told() {
    Learner::with(HEADER).practise("input", "").assert_errors(&[("input is a deck", "--deck input")]);
    Learner::with("").practise("--summary --deck pupil", "").assert_errors(&[("There is no deck", "pupil")]);
}

#[test]
fn an_answer_at_the_end_of_the_calendar_loses_only_itself() {
    let late = json!({ "type": "answer", "exercise": FORK, "at": "+262142-12-31T10:00:00Z", "end": "solved" });
    let outcome = Learner::with_deck(format!("{}{late}\n", history(&[(2, 0)]))).practise("--summary --format json", "");
    assert_eq!((outcome.code, &outcome.objects()[0]["answers"]), (0, &json!(1)), "{outcome:?}");
}

#[test]
fn in_a_pipe_a_deck_that_is_refused_is_told_with_the_line() {
    let outcome = run(&mut Learner::with_deck("1. e4 *\n").command(""), "start\npractise\n");
    assert!(outcome.err.starts_with("line 2: Cannot use"), "{outcome:?}");
}
