//! `review --engine`, with scripts that stand in for engines, and with Stockfish.

use crate::review::{SCHOLAR, mistakes};
use crate::run::{Outcome, shell};
use crate::snapshot::{Snapshot, assert_mentions};

/// Runs a line of shell beside `./an engine`, which logs what it hears and answers `go` with that script.
fn with_engine(on_go: &str, games: &str, line: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let engine = format!(
        "#!/bin/bash\necho $$ >> pids\nwhile read -r command rest; do echo $command $rest >> log; case $command in\n\
         uci) printf 'A banner\\r\\noption name UCI_Chess960 type check default false\\r\\nuciok\\r\\n';;\n\
         isready) echo readyok;; quit) exit;; position) fen=$rest;; go) {on_go};;\nesac; done"
    );
    std::fs::write(folder.path().join("script"), engine).unwrap();
    std::fs::write(folder.path().join("games"), games).unwrap();
    // Written by another process, since a file that any of this one's threads has open cannot be run.
    let start = "cp script 'an engine'; chmod +x 'an engine'; review=(enprise review games --engine './an engine')";
    let outcome = shell(&format!("{start}; {line}"), folder.path());
    let is_gone = "[ ! -e /proc/$pid ] || grep -q ') Z' /proc/$pid/stat";
    let all_end = format!("for pid in $(cat pids); do until {is_gone}; do sleep 0.05; done; done");
    assert_eq!(
        shell(&format!("timeout 20 bash -c \"$(cat <<'END'\n{all_end}\nEND\n)\""), folder.path()).code,
        0,
        "a process is left"
    );
    outcome
}

#[test]
fn scores_are_the_movers_and_bounds_are_passed_over() {
    let on_go = "case $fen in\n\
        *' b '*) echo 'info score cp -20 pv e7e5'; echo 'info depth 2 multipv 1 score cp 30 nodes 5 pv c7c5 g1f3 z9z9';\n\
          echo 'info multipv 2 score cp -700 pv a7a6'; echo 'info score cp 900 lowerbound'; echo 'info string score cp 1';\n\
          echo 'bestmove c7c5 ponder g1f3';;\n\
        *' 0 1') echo 'info score cp 0'; echo 'bestmove d2d4';;\n\
        *) echo 'info score mate 7 pv g1f3'; echo 'bestmove g1f3';; esac";
    let outcome = with_engine(on_go, "1. e4 {[%eval 9]} e5 *", "\"${review[@]}\" --nodes 2000 --threads 1; cat log");
    let (review, _log) = outcome.out.split_once("\nuci\n").unwrap();
    let (game, summary) = review.split_once("\n\n").unwrap();
    assert_mentions(game, "games:1, 1...e5??, black, +0.3, mate, 7, c5 Nf3");
    assert_mentions(summary, "1 mistake");
    Snapshot::new().add("1. e4 e5, where the engine prefers c5", review);
    assert_eq!(outcome.out.matches("ucinewgame\nisready\nposition fen ").count(), 3);
    assert!(outcome.out.ends_with("go nodes 2000\nquit\n"));
}

#[test]
fn an_engine_gets_chess960_by_its_files_and_no_board_that_it_cannot_play() {
    let games = "[FEN \"1k5r/8/8/8/8/8/8/RK6 w Qk - 0 1\"] 1. O-O-O *\n\n[FEN \"k2r1/5/5/5/K1R2 w\"] 1. Rd1 *\n\n[FEN \"r7/8/8/8/8/8/8/1R6 w\"] 1. Ra1 *";
    let out =
        with_engine("echo bestmove 0000", games, "\"${review[@]}\" --threads 1; grep -e position -e setoption log")
            .ok();
    let log = "setoption name UCI_Chess960 value true\nposition fen 1k5r/8/8/8/8/8/8/2KR4 b h - 1 1\nposition fen 1k5r/8/8/8/8/8/8/RK6 w Ah - 0 1\n";
    assert!(out.ends_with(log) && out.contains("1.Rd1??") && out.contains("1.Ra1??"), "{out}");
}

#[test]
fn a_program_that_is_no_engine_gets_a_clear_error() {
    let mut prose = Snapshot::new();
    for (program, facts) in [("./missing", "./missing, start"), ("./games", "./games, start"), ("true", "true, UCI")] {
        let outcome = with_engine(":", SCHOLAR, &format!("enprise review games --engine {program}"));
        outcome.assert_errors(&[("", facts)]);
        prose.add(program, &outcome.err);
        assert_eq!((outcome.code, outcome.out.as_str()), (1, ""));
    }
}

#[test]
fn an_engine_that_fails_leaves_the_review_so_far() {
    let mut prose = Snapshot::new();
    for (fault, facts) in [
        ("exit", "end, go nodes 1000"),
        ("echo 'info score cp 0'; echo bestmove a1a8", "a1a8, legal"),
        ("sleep 600 & echo $! >> pids; wait", "go nodes 1000, 10 seconds"),
    ] {
        let on_go = format!("case $fen in *3P4*) {fault};; *) echo bestmove 0000;; esac");
        let outcome = with_engine(&on_go, &format!("{SCHOLAR}1. d4 d5 *"), "\"${review[@]}\" --nodes 1000");
        assert_eq!(outcome.code, 1, "{outcome:?}");
        outcome.assert_errors(&[("", facts)]);
        assert_mentions(&outcome.out, "3...Nf6??, 1 mistake, 1 game");
        prose.add(fault, &outcome.err);
    }
}

#[test]
fn ctrl_c_ends_the_engines_and_keeps_the_review_so_far() {
    let on_go = "case $fen in *3P4*) sleep 600 & echo $! >> pids; touch stuck; wait;; *) echo bestmove 0000;; esac";
    let line = "set -m; \"${review[@]}\" > out & until [ -s out -a -e stuck ]; do sleep 0.05; done; kill -INT $!; trap : INT; wait $!; echo $?; cat out";
    let out = with_engine(on_go, &format!("{SCHOLAR}1. d4 d5 *"), line).out;
    assert!(out.starts_with("130\n"), "{out}");
    assert_mentions(&out, "1 mistake, 1 game");
}

#[test]
#[ignore = "needs stockfish on the path"]
fn stockfish_confirms_and_adds_the_same_on_any_number_of_threads() {
    let chess960 = "[FEN \"rk5r/ppp2ppp/8/8/8/8/PPP2PPP/RK5R w KQkq - 0 1\"] 1. O-O O-O-O *\n\n";
    let games = [SCHOLAR, chess960, "1. e4 f5 2. exf5 Kf7 3. Qh5+ Kf6 *"].concat();
    let [one, three] = [1, 3].map(|threads| mistakes(&format!("--engine stockfish --threads {threads}"), &games));
    assert!(one == three && one[0] == "3...Nf6 blunder" && one.iter().any(|it| it.ends_with("deep")), "{one:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_closes_ends_a_busy_engine() {
    let on_go = "sleep 600 & echo $! >> pids; touch stuck; wait";
    let line = "env --default-signal=HUP \"${review[@]}\" & until [ -e stuck ]; do sleep 0.05; done; kill -HUP $!; wait $!; echo $?";
    assert_eq!(with_engine(on_go, SCHOLAR, line).out, "129\n");
}

#[test]
fn a_slow_engine_is_told_to_stop_and_none_overrules_a_proved_mate() {
    let slow = "read -r word; [ $word = stop ] && echo 'info score cp 0' && echo bestmove e2e4";
    let on_go = format!("case $fen in *' w '*) {slow};; *) echo bestmove 0000;; esac");
    assert_mentions(&with_engine(&on_go, "1. d4 *", "\"${review[@]}\" --nodes 1000").ok(), "1 game");
    let blind = "echo 'info score cp 0'; case $fen in *' w '*) echo bestmove a2a3;; *) echo bestmove a7a6;; esac";
    assert_mentions(&with_engine(blind, SCHOLAR, "\"${review[@]}\"").ok(), "3...Nf6??, 1 mistake");
}

/// The first two ignore a limit on nodes, and the third takes it for a limit of one ply.
#[test]
#[ignore = "needs toga2, gnuchessu and ethereal-chess on the path"]
fn engines_with_other_habits_are_heard_and_do_not_blame_morphys_mate() {
    let opera = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 \
                 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8#";
    for engine in ["toga2", "gnuchessu", "ethereal-chess"] {
        let outcome = crate::run::piped(
            &format!("review --engine {engine} --nodes 20000 --format json"),
            [opera, " 1-0\n\n", SCHOLAR].concat(),
        );
        let blamed: Vec<_> = outcome.objects().iter().map(|it| it["move"].to_string()).collect();
        assert_eq!((outcome.code, outcome.err.as_str()), (0, ""), "{engine}");
        assert!(blamed.last().unwrap().contains("Nf6") && !blamed.concat().contains("Qb8"), "{engine}: {blamed:?}");
    }
}
