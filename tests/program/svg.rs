//! Diagrams.

use std::fs;

use crate::run::{CHECK, ENPRISE, KINGS, command, enprise, piped, visible_text};
use crate::snapshot::{Snapshot, assert_mentions};

const BUSY: &str = "4k3/8/2n5/1B2p3/3P4/5N2/8/4K3 w --format svg";

/// How many marks of each class are on the board, the legend aside.
fn marks(svg: &str) -> [usize; 5] {
    let board = svg.split("class=\"legend\"").next().unwrap();
    ["check", "winning", "capture", "hanging", "pinned"]
        .map(|class| board.matches(&format!("class=\"{class}\"")).count())
}

#[test]
fn marks_follow_the_analysis() {
    assert_eq!(marks(&enprise(BUSY).ok()), [0, 3, 1, 2, 1]);
    assert_eq!(marks(&enprise(&format!("{CHECK} --format svg")).ok()), [1, 0, 0, 0, 0]);
}

#[test]
fn a_worksheet_gives_nothing_away() {
    let svg = enprise(&format!("{CHECK} --format svg --no-marks")).ok();
    assert!(!svg.contains("check") && !svg.contains("hanging"), "{svg}");
    let title = visible_text(svg.split("</title>").next().unwrap());
    assert_mentions(&title, "white, move");
    Snapshot::new().add(CHECK, &title);
    assert_eq!(svg.matches("<use ").count(), 3);
}

#[test]
fn flip_shows_blacks_side() {
    assert!(enprise(BUSY).ok().contains(r#"x="400" y="700" data-square="e1""#));
    assert!(enprise(&format!("{BUSY} --flip")).ok().contains(r#"x="300" y="0" data-square="e1""#));
}

#[test]
fn scan_writes_a_file_for_each_position_and_overwrites_none() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("position-1.svg"), "mine").unwrap();
    let mut scan = command(ENPRISE);
    scan.args(["scan", "--format", "svg", "--out-dir"]).arg(folder.path());
    assert_eq!(crate::run::run(&mut scan, format!("{KINGS} id \"<b>\";\n{CHECK}\n")).ok().lines().count(), 2);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("position-1.svg"), "mine");
    assert!(read("position-1_2.svg").contains(KINGS) && !read("position-1_2.svg").contains("<b>"));
    assert_eq!(read("position-2.svg"), piped("--format svg", CHECK).ok());
}
