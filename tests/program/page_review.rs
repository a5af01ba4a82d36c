//! The page's review of a file gives what the command gives.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tempfile::TempDir;

const GAMES: &str = "\
[White \"Zoë\"]\n[Black \"Bo\"]\n[Result \"0-1\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 4. d4 Ng6 5. Bg5 Qxg5 0-1\n\n\
[White \"Cy\"]\n[Black \"ZOË\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n\
[White \"Zoë\"]\n[Black \"Bo\"]\n[Variant \"Atomic\"]\n\n1. e4 *\n\n\
[White \"Zoë\"]\n[Black \"Cy\"]\n\n1. e4 e5 2. Ba6 Nxa6\n3. Ke3 *\n\n\
[White \"Bo\"]\n[Black \"Zoë\"]\n[Site \"https://example.org/1\"]\n\n\
1. e4 {[%eval 0.3]} f6?? {[%eval 3.5]} 2. d4 {[%eval 3.5]} Nc6 {[%eval 3.5]} 3. d5 {[%eval 3.5]} a6 {[%eval 3.6]} *\n\n\
[White \"Zoë\"]\n[FEN \"8/8/4k1p1/1p2Bp2/P1K2P2/5n2/8/8 w - - 0 42\"]\n\n42. Kxb5 Nxe5 *\n";

fn ask(kind: &str, parameters: &[(&str, &str)]) -> Value {
    let query = serde_urlencoded::to_string(parameters).unwrap();
    serde_json::from_str(&enprise::page::answer(&format!("/page/{kind}"), &query).body).unwrap()
}

fn list(file: &[u8]) -> Value {
    ask("games", &[("name", "mine.pgn"), ("base64", &BASE64_STANDARD.encode(file))])
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

/// Of the first player's games, as the page's script asks for them.
fn reviews(listing: &Value) -> Vec<Value> {
    let review = |game: &Value| {
        let side = ["white", "black"][each(&game["players"]).position(|player| player == 0)?];
        let (line, is_partial) = (game["line"].to_string(), game["is_partial"].to_string());
        let place = [("name", "mine.pgn"), ("line", &line), ("is_partial", &is_partial)];
        Some(ask("review", &[&place[..], &[("pgn", text(&game["pgn"])), ("side", side)]].concat()))
    };
    each(&listing["games"]).filter_map(review).collect()
}

/// What the command prints, and its complaints.
fn command(format: &str) -> [String; 2] {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("mine.pgn"), GAMES).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_enprise"));
    command.args(["review", "mine.pgn", "--player", "Zoë", "--format", format]).current_dir(&folder);
    let output = command.output().unwrap();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn the_mistakes_the_faults_the_summary_and_the_worksheet_are_the_commands() {
    let (listing, [printed, complaints]) = (list(GAMES.as_bytes()), command("text"));
    assert_eq!(listing["players"][0], json!({ "name": "Zoë", "games": 5 }));
    let faults: Vec<_> = complaints.lines().filter_map(|line| line.get(line.find("mine.pgn:")?..)).collect();
    assert_eq!((&listing["faults"], faults.len()), (&json!(faults), 2));

    let reviews = reviews(&listing);
    let told: Vec<_> = reviews.iter().flat_map(|game| each(&game["mistakes"])).map(|it| it["text"].clone()).collect();
    let [objects, _] = command("json");
    let sentence = |line| serde_json::from_str::<Value>(line).unwrap()["mistake"]["text"].take();
    assert_eq!(told, objects.lines().map(sentence).collect::<Vec<_>>());
    assert!(told.len() >= 5 && told.iter().any(|it| text(it).starts_with("1...f6??")), "{told:?}");

    let digests = json!(reviews.iter().map(|game| &game["digest"]).collect::<Vec<_>>()).to_string();
    let summary = ask("summary", &[("digests", &digests)]);
    let cells = each(&summary["tables"]).flat_map(each).flat_map(each);
    let parts = [&summary["headline"]].into_iter().chain(cells).chain([&summary["advice"]]);
    let words: Vec<_> = parts.flat_map(|part| text(part).split(' ')).collect();
    // The page has its own note on the kinds, which is always there.
    let shared = printed.lines().filter(|line| !line.starts_with("A deep mistake"));
    assert!(shared.flat_map(str::split_whitespace).collect::<Vec<_>>().ends_with(&words), "{words:?}\n{printed}");
    assert_eq!(ask("worksheet", &[("digests", &digests), ("player", "Zoë")]), command("worksheet")[0]);
}

#[test]
fn a_reviewed_games_address_gives_the_same_judgements_without_the_file() {
    let answer = |kind: &str, query: &Value| -> Value {
        serde_json::from_str(&enprise::page::answer(&format!("/page/{kind}"), text(query)).body).unwrap()
    };
    for game in reviews(&list(GAMES.as_bytes())) {
        let view = answer("view", &game["address"]);
        let own: Vec<_> = each(&view["moves"]).filter(|entry| entry["side"] == view["own_side"]).collect();
        let judged: Vec<_> = own.iter().map(|it| json!([it["subject"], answer("judged", &it["subject"])])).collect();
        assert_eq!(game["judged"], json!(judged));
        for mistake in each(&game["mistakes"]) {
            let entry = own.iter().find(|entry| entry["ply"] == mistake["ply"]).unwrap();
            assert_eq!(answer("findings", &entry["subject"])["verdict"]["text"], mistake["text"]);
        }
    }
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let latin_1 = GAMES.chars().map(|letter| letter as u8).collect();
    let utf_16 = format!("\u{feff}{GAMES}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [latin_1, utf_16, format!("\u{feff}{GAMES}").into_bytes()] {
        assert_eq!(list(&file), list(GAMES.as_bytes()));
    }
}

#[test]
fn a_file_without_games_or_over_the_limit_is_refused_with_the_cause() {
    let long_game = format!("1. {}*", "Nf3 Nf6 Ng1 Ng8 ".repeat(251));
    for (file, cause) in [
        (&b""[..], "It is empty."),
        (b"PK\x03\x04\0\0", "unpack it"),
        (br#"{"games":[{"pgn":"[White \"Ada\"]\n\n1. e4 e5 *"}]}"#, "It is JSON."),
        (b"4k3/8/8/8/8/8/8/4K3 w - - 0 1", "is not a move"),
        (b"Dear coach,", "no game in PGN"),
        (long_game.as_bytes(), "up to 1000 half-moves"),
        (&vec![b' '; (8 << 20) + 1], "over the limit of 8 MiB"),
    ] {
        let refusal = list(file).to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
