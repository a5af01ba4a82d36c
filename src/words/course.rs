//! The course and the deck in words: each lesson's opening, and how practice goes.

use super::review::SummaryTable;
use crate::practice::Lesson;
use crate::practice::deck::summary::{DeckSummary, Row};
use crate::text::{counted, joined};

/// Earlier weeks are only in JSON.
const WEEKS_SHOWN: usize = 12;

impl Lesson {
    /// Such as `Mate in one`.
    pub fn title(&self) -> &'static str {
        opening(self.name()).0
    }

    /// The two sentences with which it opens. The wording may change with a release.
    pub fn text(&self) -> &'static str {
        opening(self.name()).1
    }
}

#[rustfmt::skip]
fn opening(name: &str) -> (&'static str, &'static str) {
    match name {
        "check" => ("Check", "A king is in check when an enemy piece attacks it. Look outwards from the king, along \
            each line and at each knight's jump, since only a knight can attack past another piece."),
        "capture" => ("Captures", "A piece captures by moving onto an enemy's square, and a pawn one step forwards on \
            a diagonal. No capture may leave your own king in check."),
        "escape" => ("Getting out of check", "There are three ways out of check: capture the attacker, put a piece \
            between, or move the king. Look at all three before you choose, for the first may lose something."),
        "free-piece" => ("Free pieces", "A piece that is attacked and has no defender can be taken for nothing. On \
            every turn, look at each capture that you have, and ask what could take back."),
        "exchange" => ("Counting an exchange", "Count a pawn as 1, a knight or a bishop as 3, a rook as 5 and the \
            queen as 9. A defended piece can still be won, if you take it with a cheaper one or attack it more often \
            than it is defended."),
        "mate-in-one" => ("Mate in one", "Checkmate is a check with no way out: no capture, no block and no safe \
            square. Try each check that you have, and see what the king has left."),
        "fork" => ("The fork", "A fork is one piece attacking two at once, so that only one can be saved. It works \
            best with check, and against pieces that are worth more or have no defender."),
        "pin" => ("The pin", "A piece is pinned when moving it would expose its king, or a greater piece behind it. \
            It cannot run away or take back, so attack it, or take what it seems to defend."),
        "skewer" => ("The skewer", "A skewer attacks a great piece along a line on which another stands behind it. \
            The first must step aside, and the second is taken."),
        "discovery" => ("The discovered attack", "When a piece moves out of a line, the bishop, rook or queen behind \
            it attacks. If the piece that moves has a threat of its own, there are two to meet at once."),
        "back-rank" => ("The back rank", "A king behind its own pawns has no square to step up to. A rook or a queen \
            that reaches the back rank then mates, once its last guard is gone."),
        "threat" => ("Stopping a threat", "Before each move, ask what your opponent would play if it were their turn. \
            Then guard, block, move away or take the attacker, without leaving something else loose."),
        "mate-in-two" => ("Mate in two", "Find a move after which every answer allows mate. Start with the checks, \
            which leave the fewest answers, even those that give up a piece."),
        "stalemate" => ("Avoiding stalemate", "A side that is not in check and has no legal move is stalemated, and \
            the game is a draw. When you are far ahead, give check or leave the king a square."),
        "two-rooks" => ("Mating with two rooks", "One rook cuts the king off along a rank or a file, and the other \
            checks it a step nearer the edge. When the king comes close to a rook, move that far away along its line."),
        "queen" => ("Mating with the queen", "Keep the queen a knight's move from the king until it is shut in at the \
            edge, with two squares left to it. Then bring your own king up, and mate."),
        "rook" => ("Mating with a rook", "The rook shuts the king in a box, and your king guards the rook while the \
            box shrinks. Check when the kings face each other, and wait with the rook when they do not."),
        _ => ("King and pawn", "Your king goes in front of the pawn, and the pawn follows. When the kings face each \
            other with one square between, the one who must move gives way: that is the opposition."),
    }
}

pub(crate) fn headline(summary: &DeckSummary) -> String {
    let DeckSummary { exercises, due, all, .. } = summary;
    if *exercises == 0 {
        return "The deck is empty.".to_owned();
    }
    let (exercises, answers) = (counted(*exercises, "exercise"), counted(all.answers, "answer"));
    format!("{exercises}, with {due} due today. {answers}, with {} right at the first try.", all.right)
}

/// By theme and by week, each only if it has a row.
pub(crate) fn tables(summary: &DeckSummary) -> Vec<SummaryTable> {
    let table = |heading: &str, rows: &[Row]| {
        let row = |Row { name, count }: &Row| {
            let share = format!("{}%", 100 * count.right / count.answers.max(1));
            vec![name.clone(), count.answers.to_string(), count.right.to_string(), share]
        };
        [[heading, "Answers", "Right", "Share"].map(str::to_owned).to_vec()]
            .into_iter()
            .chain(rows.iter().map(row))
            .collect()
    };
    let recent = &summary.weeks[summary.weeks.len().saturating_sub(WEEKS_SHOWN)..];
    let tables: [SummaryTable; 2] = [table("Theme", &summary.themes), table("Week of", recent)];
    tables.into_iter().filter(|table| table.len() > 1).collect()
}

#[cfg(feature = "cli")]
pub(crate) fn lessons(lessons: &[crate::practice::deck::summary::Progress]) -> SummaryTable {
    let row = |(lesson, progress): (&Lesson, &crate::practice::deck::summary::Progress)| {
        let solved = format!("{} of {}", progress.solved, progress.exercises);
        vec![lesson.name().to_owned(), solved, lesson.title().to_owned()]
    };
    let heading = ["Lesson", "Solved", "Title"].map(str::to_owned).to_vec();
    [heading].into_iter().chain(Lesson::all().iter().zip(lessons).map(row)).collect()
}

/// Of the lines with these numbers.
pub(crate) fn damage(lines: &[usize]) -> Option<String> {
    let places = joined(lines.iter().take(5), ", ") + if lines.len() > 5 { ", …" } else { "" };
    match lines {
        [] => None,
        [_] => Some(format!("Line {places} is damaged or cut short, and is passed over. All else is kept.")),
        _ => Some(format!("Lines {places} are damaged or cut short, and are passed over. All else is kept.")),
    }
}
