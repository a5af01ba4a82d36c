//! `review --format pgn` loses nothing of the user's own work, and adds nothing twice.

use std::ops::ControlFlow;

use fastrand::Rng;
use pgn_reader::{Nag, RawComment, Reader, SanPlus, Skip, Visitor};
use shakmaty::{Chess, Position};

use crate::run::piped;
use crate::snapshot::unwrapped;

/// What another program reads of a move of the main line.
#[derive(Debug, Default)]
struct Ply {
    san: String,
    glyphs: Vec<u8>,
    comments: Vec<String>,
    /// All tokens of its variations.
    variations: String,
}

struct Plies {
    depth: usize,
}

impl Plies {
    fn note(&self, plies: &mut [Ply], token: String, own: impl FnOnce(&mut Ply)) -> ControlFlow<Vec<Ply>> {
        let last = plies.last_mut().unwrap();
        if self.depth > 0 {
            last.variations += &format!("{token} ")
        } else {
            own(last)
        }
        ControlFlow::Continue(())
    }
}

impl Visitor for Plies {
    type Tags = ();
    type Movetext = Vec<Ply>;
    type Output = Vec<Ply>;

    fn begin_tags(&mut self) -> ControlFlow<Vec<Ply>> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<Vec<Ply>, Vec<Ply>> {
        ControlFlow::Continue(vec![Ply::default()])
    }

    fn san(&mut self, plies: &mut Vec<Ply>, san: SanPlus) -> ControlFlow<Vec<Ply>> {
        plies.extend((self.depth == 0).then(Ply::default));
        self.note(plies, san.to_string(), |ply| ply.san = san.to_string())
    }

    fn nag(&mut self, plies: &mut Vec<Ply>, nag: Nag) -> ControlFlow<Vec<Ply>> {
        self.note(plies, nag.to_string(), |ply| ply.glyphs.push(nag.0))
    }

    fn comment(&mut self, plies: &mut Vec<Ply>, comment: RawComment) -> ControlFlow<Vec<Ply>> {
        let text = unwrapped(&String::from_utf8_lossy(comment.as_bytes()));
        self.note(plies, format!("{{{text}}}"), |ply| ply.comments.push(text.clone()))
    }

    fn begin_variation(&mut self, plies: &mut Vec<Ply>) -> ControlFlow<Vec<Ply>, Skip> {
        self.depth += 1;
        self.note(plies, "(".to_owned(), |_| {}).map_continue(|()| Skip(false))
    }

    fn end_variation(&mut self, plies: &mut Vec<Ply>) -> ControlFlow<Vec<Ply>> {
        let flow = self.note(plies, ")".to_owned(), |_| {});
        self.depth -= 1;
        flow
    }

    fn end_game(&mut self, plies: Vec<Ply>) -> Vec<Ply> {
        plies
    }
}

fn plies_of(pgn: &str) -> Vec<Ply> {
    let mut reader = Reader::new(pgn.as_bytes());
    std::iter::from_fn(|| reader.read_game(&mut Plies { depth: 0 }).unwrap()).flatten().collect()
}

/// Random moves with signs, glyphs, comments and variations, in any order.
fn annotated_line(mut position: Chess, plies: usize, random: &mut Rng) -> String {
    let mut text = String::new();
    for _ in 0..plies {
        let (before, Some(play)) = (position.clone(), random.choice(position.legal_moves())) else { break };
        let number = format!("{}{}", before.fullmoves(), if before.turn().is_white() { "." } else { "..." });
        let sign = ["!", "?", "!!", "??", "!?", "?!"].get(random.usize(..24)).unwrap_or(&"");
        text += &format!("{number} {}{sign} ", SanPlus::from_move_and_play_unchecked(&mut position, play));
        for _ in 0..random.usize(..3) {
            text += &match random.u8(..6) {
                0 => format!("${} ", random.u8(1..20)),
                1 => format!("{{{}}} ", "a word of\nmy own ".repeat(random.usize(1..5)).trim_end()),
                2 if plies > 2 => format!("({}) ", annotated_line(before.clone(), plies / 6 + 1, random)),
                _ => String::new(),
            };
        }
    }
    text
}

fn reviewed(pgn: &str) -> String {
    let once = piped("review --format pgn --nodes 4000", pgn).out;
    assert_eq!(piped("review --format pgn --nodes 4000", &once).out, once, "a second review has changed it");
    once
}

#[test]
fn another_program_reads_all_that_seeded_games_had() {
    let mut random = Rng::with_seed(26);
    let games: String = (0..12)
        .map(|_| format!("[Event \"a\"]\n\n{}*\n\n", annotated_line(Chess::default(), 30, &mut random)))
        .collect();
    let (before, after) = (plies_of(&games), plies_of(&reviewed(&games)));
    assert_eq!(before.len(), after.len());
    let mut annotated = 0;
    for (before, mut after) in before.into_iter().zip(after) {
        let (own, all) = (before.comments.join(" "), after.comments.join(" "));
        // A review's sentence starts with a move number.
        let kept: Vec<_> =
            after.comments.iter().filter_map(|it| it.split(|it: char| it == '-' || it.is_numeric()).next()).collect();
        assert!(before.san == after.san && unwrapped(&kept.join(" ")) == own, "{before:?} {after:?}");
        assert!(after.variations.starts_with(&before.variations), "{before:?} {after:?}");
        if all != own && before.glyphs.iter().all(|&glyph| glyph > 6) {
            assert!([2, 4].contains(&after.glyphs.remove(0)), "{after:?}");
        }
        assert_eq!(after.glyphs, before.glyphs, "{after:?}");
        annotated += usize::from(all != own);
    }
    assert!(annotated > 20, "{annotated}");
}

#[test]
fn what_people_write_comes_out_as_standard_pgn() {
    for (game, expected) in [
        (
            "1. e4 e5 2. Nf3 (2. Qh5?! Nc6 3. Bc4 Nf6?? 4. Qxf7#) Nc6 *",
            "(2. Qh5?! Nc6 3. Bc4 Nf6?? 4. Qxf7#) 2... Nc6 *",
        ),
        ("1. e4 e5+- 2. Nf3-+ Nc6 = 3. Bb5 *", "e5 $18 2. Nf3 $19 2... Nc6 $10 3. Bb5 *"),
        ("1. e4 e5 ~ 2. Nf3 (2. Qh5!+- Nc6 3. Qxf7++-) *", "e5 {~} 2. Nf3 (2. Qh5! $18 Nc6 3. Qxf7+ $18) *"),
        ("1. e4 e5 1-0\n{Black lost on time.}", "e5 {Black lost on time.} 1-0"),
        (
            "{Intro}\n\n1. d4 d5 *\n\nSome words\n\n1. e4 *\n\nThe end\n",
            "{Intro} 1. d4 d5 * {Some words} 1. e4 * {The end}",
        ),
        ("1. e4 e5 (1... -- 2. d4 d5) 2. Nf3 *", "e5 (1... -- 2. d4 d5) 2. Nf3 *"),
        ("1. e4 -- 2. Nf3 *", "1. e4 -- 2. Nf3 *"),
        ("[Result \"*\"]\n\n1. e4 e5 2. Nf3 Black resigns", "[Result \"1-0\"] 1. e4 e5 2. Nf3 {Black resigns} 1-0"),
        ("1. e4 e5 resigns", "{resigns} 0-1"),
        (
            "[Variant \"Atomic\"]\n\n1.e4  e5 *\n\n[FEN \"x\"]\n\n1.d4 *",
            "[Variant \"Atomic\"] 1.e4 e5 * [FEN \"x\"] 1.d4 *",
        ),
        ("1. e4 e5 2. Nf3 Nc6 3. Nxe5 $2 {own} *", "3. Nxe5 $2 {own - 3.Nxe5?? allows"),
        ("1. e4 e5 2. Nf3 Nc6 3. Nxe5 {own} $18 *", "3. Nxe5?? $18 {own - 3.Nxe5?? allows"),
        ("1. f3 e5 2. g4?? {2.g4?? allows a mate.} *", "g4?? {2.g4?? allows a mate.} *"),
        ("1. f3 e5 2. g4? a6 (2... Qd8h4) *", "} (2... Qd8h4) *"),
        ("[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"]\n\n1. Ra7 *", "[SetUp \"1\"] [FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]"),
        ("1. e4 (1. Sf3! Sf6) e5 2. Sf3 *", "1. e4 (1. Nf3! Nf6) 1... e5 2. Nf3 *"),
    ] {
        let pgn = unwrapped(&reviewed(game));
        assert!(pgn.contains(expected), "{game} gives {pgn}");
    }
}
