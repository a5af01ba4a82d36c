//! A class: folders, several players, their table and their sheets.

use std::fs;

use serde_json::json;

use crate::review::{SCHOLAR, mistakes};
use crate::run::{piped, shell, visible_text};
use crate::snapshot::{Snapshot, assert_mentions};

const QUIET: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5";
const LOOSE: &str = "1. e4 e5 2. Nf3 Nc6 3. Nxe5";

fn game(white: &str, date: &str, moves: &str) -> String {
    format!("[White \"{white}\"]\n[Black \"Coach\"]\n[Date \"{date}\"]\n\n{moves} *\n\n")
}

fn club() -> String {
    let ada = [("Ada Li", "2026.03.01", QUIET), ("ada  LI", "2026.01.01", LOOSE), ("AdaLi", "????.??.??", QUIET)];
    ada.map(|(name, date, moves)| game(name, date, moves)).concat() + &game("=<b>/../x", "2026.01.01", LOOSE)
}

#[test]
fn each_player_has_a_row_with_the_halves_by_date() {
    let rows = piped("review --by-player --format json", club()).objects();
    let ada = json!({
        "player": "Ada Li", "games": 3, "moves": 9, "mistakes": 1, "per_100": 11.1, "earlier": 33.3, "later": 0.0,
        "few_games": true, "practise": "hanging",
    });
    assert_eq!((rows.len(), &rows[1]), (3, &ada));
    let csv = piped("review --by-player --format csv --player adali --player =<b>/../x", club()).ok();
    let expected = "player,games,moves,mistakes,per_100,earlier,later,few_games,practise\n\
                    '=<b>/../x,1,3,1,33.3,,,true,hanging\nAda Li,3,9,1,11.1,33.3,0.0,true,hanging\n";
    assert_eq!(csv, expected);
    assert_mentions(
        &Snapshot::new().piped("review --by-player --theme hanging", club()).ok(),
        "Ada Li 3 9 11.1, handful",
    );
    assert_eq!(
        ["--format csv", "--by-player --limit 1"].map(|flags| piped(&format!("review {flags}"), "").code),
        [2, 2]
    );
    let day_first = game("Ada", "01.02.2026", QUIET) + &game("Ada", "05.01.2026", LOOSE);
    assert_eq!(piped("review --by-player --format json", day_first).objects()[0]["later"], json!(null));
}

#[test]
fn a_player_may_repeat_and_each_must_have_played() {
    let games = [SCHOLAR, &club()].concat();
    assert_eq!(mistakes("--player bo --player adali", &games), ["3...Nf6 blunder", "3.Nxe5 blunder"]);
    piped("review --player bo --player zed", &games).assert_errors(&[("No game", "zed")]);
    assert_eq!(piped("review --player bo --shard 2/3", &games).code, 0);
}

#[cfg(unix)]
#[test]
fn a_folder_gives_its_games_in_order_and_names_or_counts_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let line = "mkdir -p club/a club/.git; cd club; for name in b.pgn a/z.txt .git/x.pgn sheet.html; do echo '1. e4 *' > $name; done;\
                echo '{\"games\":[{\"pgn\":\"1. d4 *\"}]}' > c.json;\
                echo 'Bring a board.' > notes.txt; echo 'name,age' > list.csv; ln -s .. a/loop; ln -s gone lost.pgn; mkfifo pipe.pgn;\
                cd ..; enprise scan club --fields source";
    let outcome = shell(line, folder.path());
    assert_eq!(
        (outcome.code, outcome.out.as_str()),
        (1, "source\nclub/a/z.txt:1:1.e4\nclub/b.pgn:1:1.e4\nclub/c.json:1:1.d4\n")
    );
    outcome.assert_errors(&[("club/lost.pgn: ", "No such file"), ("Note: ", "4 files, passed over")]);
}

#[cfg(unix)]
#[test]
fn the_folder_of_sheets_overwrites_nothing_and_no_name_chooses_a_path() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.pgn"), club()).unwrap();
    let review = "enprise review $PWD/games.pgn --by-player --out-dir out";
    let files = shell(&format!("mkdir out; echo mine > out/index.html; {review} > table; ls out"), folder.path()).ok();
    assert_eq!(
        files,
        "01-review.html\n01-worksheet.html\n02-review.html\n02-worksheet.html\n03-review.html\nindex.html\nindex_2.html\n"
    );
    let read = |name: &str| fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    assert_eq!(read("index.html"), "mine\n");
    let index = read("index_2.html");
    assert!(index.contains("<a href=\"01-worksheet.html\">=&lt;b&gt;/../x</a>") && !index.contains("<b>/"));
    Snapshot::new().add("index", &visible_text(&index));
    for sheet in ["02-review.html", "02-worksheet.html"].map(read) {
        assert!(
            sheet.contains("<h1>Ada Li: ")
                && sheet.contains(">games.pgn:7")
                && !sheet.contains(folder.path().to_str().unwrap())
        );
    }
}

#[test]
fn a_worksheet_takes_two_from_each_game_first_and_its_key_has_every_right_move() {
    let many = game("Ada", "?", "1. e4 e5 2. Ba6 h6 3. Qg4 g6 4. Qe6+ fxe6 5. Nf3 h5 6. Nh4 Qxh4");
    let key = |games: String, limit| {
        let page = piped(&format!("review --player ada --format worksheet --limit {limit}"), games).ok();
        assert!(page.contains("<h1>Ada: "));
        visible_text(page.split_once("class=\"answers\"").unwrap().1)
    };
    let answers = key(many + &game("Ada", "?", "1. f3 e5 2. g4"), 3);
    assert_eq!([answers.matches("-:1:").count(), answers.matches("-:7:").count()], [2, 1], "{answers}");
    assert!(answers.trim_end().lines().last().unwrap().starts_with("-:7:"), "the commonest theme leads: {answers}");
    let either = key(game("Ada", "?", "1. e4 e5 2. Ba6"), 1);
    assert_mentions(&either, "Nxa6, bxa6, Also right");
    let mates = piped("scan --format worksheet", "6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w").ok();
    assert_mentions(&visible_text(&mates), "Ra8#, Re8#, Also right");
}

#[test]
fn a_game_or_a_review_that_is_not_whole_says_so() {
    for format in ["text", "html", "json", "pgn", "worksheet"] {
        let said = |arguments: &str, games: &str| {
            let outcome = piped(&format!("review --format {format} {arguments}"), games);
            visible_text(&outcome.out) + &outcome.err
        };
        let partial = said("", "1. e4 e5 2. Ke3 Nc6 *");
        assert!(partial.contains("only in part") && !partial.contains("No mistakes"), "{partial}");
        assert_mentions(&said("- missing.pgn", SCHOLAR), "not complete");
    }
    assert_mentions(&piped("review --limit 1", club()).ok(), "stopped at its limit");
}
