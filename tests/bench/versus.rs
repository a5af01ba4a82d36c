//! Times enprise and its peer in the same run, on inputs made from a seed, and prints a table.
//!
//! Both run as processes that read a file and whose output is discarded. This program is also the peer,
//! when it is started as `versus peer fen|pgn FILE`.

mod inputs;
mod measure;
mod peer;

use std::fs;
use std::path::Path;
use std::process::Command;

use enprise::{Position, Search};
use measure::{Job, median_of, median_times, peak_memory};

const FENS: usize = 1_000_000;
const GAMES: usize = 50_000;
const SCAN_ROUNDS: usize = 9;
const START_UP_ROUNDS: usize = 1500;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["peer", "fen", file] => peer::scan_fens(file).unwrap(),
        ["peer", "pgn", file] => peer::scan_games(file).unwrap(),
        // `cargo test --all-targets` starts this program too, unoptimised and without the flag.
        arguments if arguments.contains(&"--bench") => compare(&Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench")),
        _ => {}
    }
}

fn compare(folder: &Path) {
    let own_games = std::env::var_os("GAMES").map(|file| fs::read(file).unwrap());
    fs::create_dir_all(folder).unwrap();
    std::env::set_current_dir(folder).unwrap();
    eprintln!("Making {FENS} FENs and {GAMES} games");
    fs::write("positions.fen", inputs::fens(FENS)).unwrap();
    fs::write("games.pgn", inputs::games(GAMES, false)).unwrap();
    fs::write("export.pgn", inputs::games(GAMES, true)).unwrap();

    println!("| Job | enprise | Compared with | Ratio |\n|---|---|---|---|");
    find_checks("1,000,000 FENs", "fen", "positions.fen");
    find_checks("50,000 games", "pgn", "games.pgn");
    find_checks("those games with clocks and evaluations", "pgn", "export.pgn");
    if let Some(pgn) = own_games {
        real_games(&pgn);
    }
    whole_analysis();
    table();
    perft();
    search();
    endings();
    deck();
    start_up();
    ten_times_the_input();
}

fn scan(options: &str) -> Job {
    Job::new(env!("CARGO_BIN_EXE_enprise"), ["scan"].into_iter().chain(options.split(' ')))
}

fn peer(format: &str, file: &str) -> Job {
    Job::new(std::env::current_exe().unwrap(), ["peer", format, file])
}

fn find_checks(name: &str, format: &str, file: &str) {
    let on_threads = |threads| scan(&format!("{file} --only check --threads {threads}"));
    let jobs = [on_threads(1), on_threads(2), peer(format, file)];
    let [one, two, theirs] = jobs.each_ref().map(Job::output);
    assert!(one == two, "the number of threads changed the output");
    // pgn-reader tells no line numbers, so the source is left out.
    let findings =
        |output: &str| output.lines().map(|line| line.split_once('\t').unwrap().1.to_owned()).collect::<Vec<_>>();
    assert!(findings(&one) == findings(&theirs), "enprise and the peer found different positions");
    let found = one.lines().count();
    assert!(found > 0);

    let [one, two, theirs] = median_times(&jobs, SCAN_ROUNDS);
    println!(
        "| Find the {found} checks in {name}, one thread | {one:.3} s | the peer, {theirs:.3} s | {:.2}× the speed |",
        theirs / one
    );
    println!("| The same on two threads | {two:.3} s | one thread | {:.2}× the speed |", one / two);
}

/// `GAMES` may name a PGN file. People's games have more tags than the random ones, and only they are worth a review.
fn real_games(pgn: &[u8]) {
    const LEAST_BYTES: usize = 80 << 20;
    const TURNS: usize = 30;
    let copies = LEAST_BYTES.div_ceil(pgn.len());
    fs::write("copies.pgn", [pgn, b"\n"].concat().repeat(copies)).unwrap();
    find_checks(&format!("{copies} copies of real games"), "pgn", "copies.pgn");

    let Some(baseline) = std::env::var_os("BASELINE") else { return };
    fs::write("real.pgn", pgn).unwrap();
    let (mut ours, mut theirs) = (0.0, 0.0);
    for turn in 1..=TURNS {
        let options = format!("review real.pgn --shard {turn}/{TURNS} --no-evals --threads 1");
        let programs = [env!("CARGO_BIN_EXE_enprise").into(), baseline.clone()];
        let times = median_times(&programs.map(|program| Job::new(program, options.split(' '))), 1);
        (ours, theirs) = (ours + times[0], theirs + times[1]);
    }
    println!(
        "| Review those games once, one thread | {ours:.1} s | the baseline, {theirs:.1} s | {:.2}× the speed |",
        theirs / ours
    );
}

/// `BASELINE` may name another build of enprise to compare with.
fn whole_analysis() {
    const OPTIONS: &str = "scan positions.fen --format json --threads 1";
    let baseline = std::env::var_os("BASELINE").map(|program| Job::new(program, OPTIONS.split(' ')));
    let name = if baseline.is_some() { "the baseline" } else { "the peer's check job" };
    let ours = Job::new(env!("CARGO_BIN_EXE_enprise"), OPTIONS.split(' '));
    let [ours, theirs] = median_times(&[ours, baseline.unwrap_or_else(|| peer("fen", "positions.fen"))], 3);
    println!(
        "| The whole analysis of the FENs as JSON, one thread | {ours:.2} s | {name}, {theirs:.2} s | {:.2}× the speed |",
        theirs / ours
    );
}

fn table() {
    let jobs =
        ["--fields fen,status", "--format line"].map(|format| scan(&format!("positions.fen {format} --threads 1")));
    let [table, line] = median_times(&jobs, SCAN_ROUNDS);
    println!(
        "| The FENs as a table of `fen,status`, one thread | {table:.3} s | `--format line`, {line:.3} s | {:.2}× the speed |",
        line / table
    );
}

/// Both list the legal moves of each position, play each on a copy, and count the last list without playing it.
fn perft() {
    const POSITIONS: [(&str, u8); 3] = [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6),
    ];
    let ours = || POSITIONS.iter().map(|&(fen, depth)| Position::from_fen(fen).unwrap().perft(depth)).sum::<u64>();
    let theirs = || POSITIONS.iter().map(|&(fen, depth)| peer::perft(fen, depth)).sum::<u64>();
    let leaves = ours();
    let [ours, theirs] = median_of(5, [&|| assert_eq!(ours(), leaves), &|| assert_eq!(theirs(), leaves)]);
    println!(
        "| Perft of three positions, {} million leaves | {ours:.3} s | the peer, {theirs:.3} s | {:.2}× the speed |",
        leaves / 1_000_000,
        theirs / ours
    );
}

/// No peer searches, so the yardstick is the peer's rate of playing moves.
fn search() {
    const COUNT: usize = 200;
    let (fens, search) = (inputs::fens(COUNT), Search::default());
    let positions: Vec<Position> = fens.lines().map(|fen| Position::from_fen(fen).unwrap()).collect();
    let ours = || positions.iter().map(|position| search.nodes_spent(position)).sum::<u64>();
    let theirs = || fens.lines().map(|fen| peer::perft(fen, 4)).sum::<u64>();
    let (nodes, leaves) = (ours(), theirs());
    let [ours, theirs] = median_of(3, [&|| assert_eq!(ours(), nodes), &|| assert_eq!(theirs(), leaves)]);
    println!(
        "| Search {COUNT} of the FENs for a tactic | {:.1} ms a position, {:.1} million nodes a second | the peer's perft to depth 4, {:.1} ms a position | {:.1}× the time |",
        ours * 1e3 / COUNT as f64,
        nodes as f64 / ours / 1e6,
        theirs * 1e3 / COUNT as f64,
        ours / theirs
    );
}

/// Each is a new process, which has no table yet. The yardstick is the peer's perft to depth 6 from the start.
fn endings() {
    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    for (name, fens) in [
        ("a king and a pawn, with all that it leads to", "8/8/4k3/8/8/8/4P3/4K3 w".to_owned()),
        ("a queen against a rook", "8/8/3k4/8/5r2/8/8/Q3K3 w".to_owned()),
        ("a pawn against a pawn, with all that they lead to", "4k3/2p5/8/8/8/8/3P4/4K3 w".to_owned()),
        ("every ending of four pieces, on two threads", inputs::endings()),
    ] {
        fs::write("endings.fen", &fens).unwrap();
        let job = scan("endings.fen --solve --fields ending.result --threads 2");
        assert_eq!(
            job.output().lines().filter(|line| ["win", "draw", "loss"].contains(line)).count(),
            fens.lines().count()
        );
        let [ours, theirs] = median_of(3, [&|| drop(job.output()), &|| assert!(peer::perft(START, 6) > 0)]);
        println!(
            "| Solve {name} | {ours:.3} s, {} | the peer's perft to depth 6, {theirs:.3} s | {:.2}× the time |",
            peak_memory(&job),
            ours / theirs
        );
    }
}

/// The summary reads every line, and works out the whole schedule.
fn deck() {
    fs::write("deck.jsonl", inputs::deck(10_000, 10)).unwrap();
    let job = Job::new(env!("CARGO_BIN_EXE_enprise"), "practise --deck deck.jsonl --summary --format json".split(' '));
    assert!(job.output().contains("\"answers\":100000,"));
    let memory = peak_memory(&job);
    let [ours, theirs] = median_times(&[job, peer("fen", "positions.fen")], SCAN_ROUNDS);
    println!(
        "| Open a deck of 10,000 exercises and 100,000 answers | {ours:.3} s, {memory} | the peer's check job, {theirs:.3} s | {:.2}× the time |",
        ours / theirs
    );
}

fn start_up() {
    fs::write("write.c", "#include <unistd.h>\nint main(void) { return write(1, \"Success\\n\", 8) != 8; }\n").unwrap();
    assert!(Command::new("cc").args(["-O2", "write.c", "-o", "write"]).status().expect("cc is needed").success());
    let grid = ["B....\n.....\n..K..\n.....\n....."];
    let jobs = [Job::new(env!("CARGO_BIN_EXE_chess_check"), grid), Job::new("./write", grid)];
    assert_eq!(jobs[0].output(), jobs[1].output());
    let [ours, theirs] = median_times(&jobs, START_UP_ROUNDS).map(|seconds| seconds * 1e6);
    println!(
        "| `chess_check` on 5×5, the whole process | {ours:.0} µs | a C program that calls `write`, {theirs:.0} µs | {:.2}× the time |",
        ours / theirs
    );
}

fn ten_times_the_input() {
    fs::write("tenfold.fen", fs::read("positions.fen").unwrap().repeat(10)).unwrap();
    let jobs = ["tenfold.fen", "positions.fen"].map(|file| scan(&format!("{file} --only check --threads 2")));
    let [large, small] = median_times(&jobs, 5);
    let [large_memory, small_memory] = jobs.each_ref().map(peak_memory);
    println!(
        "| Find the checks in 10,000,000 FENs, two threads | {large:.2} s, {large_memory} | a tenth of them, {small:.3} s, {small_memory} | {:.1}× the time |",
        large / small
    );
    fs::remove_file("tenfold.fen").unwrap();
}
