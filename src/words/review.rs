//! A review in words: a game's lines, the summary, the advice, and what the printed pages say.

use super::glossary;
use super::phrases::numbered_line;
use crate::analysis::NamedMove;
use crate::coach::{GameReview, Mistake, MistakeKind, Summary, Weakness};
use crate::tactics::Theme;
use crate::text::{counted, listed};

pub(crate) const LANGUAGE: &str = "en";
pub(crate) const REVIEW: &str = "Review";
pub(crate) const ARROWS: &str =
    "The dashed arrow is the move that was played, and the solid one the best move on the board shown.";
pub(crate) const WORKSHEET: &str = "Find the tactic";
pub(crate) const SOLVERS_NAME: &str = "Name";
pub(crate) const ANSWERS: &str = "Answers";
pub(crate) const NO_EXERCISES: &str = "There is no tactic to find.";
pub(crate) const STOPPED: &str = "The review was stopped before its end.";
#[cfg(feature = "cli")]
pub(crate) const AT_LIMIT: &str = "The review was stopped at its limit.";
#[cfg(feature = "cli")]
pub(crate) const UNREAD_FILES: &str = "The review is not complete: a file could not be read to its end.";
#[cfg(feature = "cli")]
pub(crate) const SOME_THEMES: &str = "Only mistakes with the themes that were asked for are counted.";
pub(crate) const PARTIAL: &str = "The game could be read only in part, and the rest was not reviewed.";

/// A heading and rows. The first and the last column are words, and the others numbers.
pub(crate) type SummaryTable = Vec<Vec<String>>;

/// What stands under a game's title: each mistake, and further indented its line.
pub(crate) fn lines(review: &GameReview) -> Vec<String> {
    let mut lines = Vec::new();
    for mistake in review.mistakes() {
        lines.push(format!("  {}", mistake.text()));
        lines.extend(evidence(mistake).map(|line| format!("    {line}")));
    }
    lines.extend(remark(review).map(|remark| format!("  {remark}")));
    lines
}

/// What there is to say of a game besides its mistakes.
pub(crate) fn remark(review: &GameReview) -> Option<&'static str> {
    if review.is_partial { Some(PARTIAL) } else { review.mistakes().is_empty().then_some("No mistakes found.") }
}

/// The line that bears out a mistake's sentence, if it is longer than its first move.
pub(crate) fn evidence(mistake: &Mistake) -> Option<String> {
    mistake.evidence().filter(|(_, line)| line.len() > 1).map(|(start, line)| numbered_line(&start, line))
}

/// `5 mistakes in 2 games.`
pub(crate) fn headline(summary: &Summary) -> String {
    let (games, partial) = (counted(summary.games(), "game"), counted(summary.partial, "game"));
    match (summary.mistakes(), summary.partial) {
        _ if summary.games() == 0 => "There are no games to review.".to_owned(),
        (0, 0) => format!("No mistakes found in {games}."),
        (0, _) => {
            format!("Of {games}, {} could be read only in part. What was read shows no mistake.", summary.partial)
        }
        (mistakes, 0) => format!("{} in {games}.", counted(mistakes, "mistake")),
        (mistakes, _) => format!("{} in {games}. {partial} could be read only in part.", counted(mistakes, "mistake")),
    }
}

/// A page's heading, with the player whom it is for.
pub(crate) fn heading(title: &str, player: Option<&str>) -> String {
    player.map_or(title.to_owned(), |player| format!("{player}: {title}"))
}

pub(crate) fn alternatives(moves: &[NamedMove]) -> Option<String> {
    (!moves.is_empty()).then(|| format!("Also right: {}.", listed(moves.iter().map(NamedMove::san), "and")))
}

/// By kind and then by theme, each only if it has a row.
pub(crate) fn tables(summary: &Summary) -> Vec<SummaryTable> {
    let mut kinds = vec![["Kind", "Count", "Example"].map(str::to_owned).to_vec()];
    for (kind, (count, example)) in &summary.kinds {
        kinds.push(vec![kind.to_string(), count.to_string(), example.clone()]);
    }
    let mut themes = vec![["Theme", "Allowed", "Missed", "Example"].map(str::to_owned).to_vec()];
    for tally in summary.tallies() {
        let (allowed, missed) = (tally.allowed.to_string(), tally.missed.to_string());
        themes.push(vec![tally.weakness.to_string(), allowed, missed, tally.example.clone()]);
    }
    [kinds, themes].into_iter().filter(|table| table.len() > 1).collect()
}

/// The one kind whose name a learner would not know.
pub(crate) fn note_on_kinds(summary: &Summary) -> Option<&'static str> {
    glossary::term("deep").filter(|_| summary.count(MistakeKind::Deep) > 0).map(|term| term.meaning)
}

pub(crate) fn advice(summary: &Summary) -> Option<String> {
    let tally = summary.practise_first()?;
    let (subject, habit) = practice(tally.weakness);
    let when = if tally.is_mostly_allowed() {
        "Before you move, take your opponent's side and"
    } else {
        "On each of your turns,"
    };
    Some(format!("Practise first: {subject}. {when} {habit}."))
}

/// The subject to practise, and the habit that finds it.
pub(super) fn practice(weakness: Weakness) -> (&'static str, &'static str) {
    match weakness {
        Weakness::Mate => ("mating attacks", "try every check, and count the squares that the king has left"),
        Weakness::Exchange => ("exchanges", "count the attackers and defenders of each piece, and what they are worth"),
        Weakness::Theme(theme) => match theme {
            Theme::Hanging => ("hanging pieces", "look for a piece that can be taken and has no defender"),
            Theme::Fork => ("forks", "look for a square from which one piece attacks two"),
            Theme::Pin => ("pins", "look for a piece that shields a greater one, and so cannot move or defend"),
            Theme::Skewer => ("skewers", "look for a king or queen on one line with a piece behind it"),
            Theme::Discovery => ("discovered attacks", "look at what each move would uncover"),
            Theme::DoubleCheck => ("double checks", "look for a check that also uncovers one"),
            Theme::Trapped => ("trapped pieces", "look for a piece that has no safe square, and a way to attack it"),
            Theme::Defender => ("removing the defender", "look for a piece with one defender, which can be taken"),
            Theme::Deflection => ("deflections", "look for a piece with two duties, which can be drawn off one"),
            Theme::Decoy => ("decoys", "ask on which square the king or queen could be hit, and how to force it there"),
            Theme::Sacrifice => ("sacrifices", "try every check and capture, even those that give up a piece"),
            Theme::Promotion => ("passed pawns", "count whether a pawn can still be stopped"),
            Theme::BackRank => ("back-rank mates", "look for a king that its own pawns shut in"),
            Theme::Smothered => ("smothered mates", "look for a knight's check on a king that has no square"),
            Theme::Stalemate => ("stalemates", "ask whether the side that is behind will still have a move"),
            Theme::Perpetual => ("perpetual checks", "look for checks that the king cannot get away from"),
            Theme::Repetition => ("repetitions", "ask whether the position has stood twice before"),
            Theme::DeadDraw => ("mating material", "ask whether what is left after a trade can still mate"),
            Theme::Ending => ("endings", "count the moves that each king and each pawn needs"),
        },
    }
}
