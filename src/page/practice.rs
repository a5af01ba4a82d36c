//! Practice on the page. The browser keeps the deck and the attempt, and each request brings what it needs of them.

use serde::{Deserialize, Serialize};

use super::address::{self, Address, Mode};
use super::{homework, judged, query};
use crate::board::Color;
use crate::coach::ReviewOptions;
use crate::practice::attempt::Effort;
use crate::practice::deck::Deck;
use crate::practice::deck::lines::{self, Moment};
use crate::practice::deck::summary::{Count, Progress};
use crate::practice::plan::{Item, USUAL_LIMIT, Wish};
use crate::practice::record::{Record, identity};
use crate::practice::{Attempt, Grade, Lesson};
use crate::rules::Position;
use crate::session::drill::{DRILL_COMMANDS, Step};
use crate::session::{Practice, Scoresheet};
use crate::tactics::Search;
use crate::text::{Error, ErrorKind, Result, joined};
use crate::words::review::SummaryTable;
use crate::words::{course, practice as words};

#[derive(Deserialize)]
struct DeckQuery {
    deck: String,
    now: Moment,
    /// A deck to import.
    other: Option<String>,
    lesson: Option<String>,
    due: Option<String>,
    /// Present if the exercises are the mistakes of the address's game. With `new`, only those never answered.
    mistakes: Option<String>,
    /// Present if the exercise is the position before the last move, which was a mistake.
    again: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Overview {
    headline: String,
    due: usize,
    lessons: Vec<ListedLesson>,
    tables: Vec<SummaryTable>,
    damage: Option<String>,
    /// The first line of an export.
    header: String,
    /// The lines that the other deck adds.
    imported: Vec<String>,
}

#[derive(Serialize)]
struct ListedLesson {
    title: &'static str,
    #[serde(flatten)]
    progress: Progress,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Planned {
    Opening {
        title: &'static str,
        text: &'static str,
        board: String,
        sentence: String,
    },
    /// One without a goal is a teacher's position, which has yet to be searched.
    Exercise(Record),
}

/// All that the page must bring back of an attempt.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Standing {
    moves: String,
    effort: Effort,
    recent_hints: usize,
}

#[derive(Deserialize)]
struct DrillQuery {
    /// A record and a standing, as JSON.
    exercise: String,
    standing: Option<String>,
    /// What was typed, or a move by hand.
    answer: Option<String>,
    now: Moment,
}

#[derive(Serialize)]
pub(super) struct Drill {
    exercise: Record,
    identity: String,
    standing: Standing,
    origin: Option<String>,
    task: String,
    asks_for_squares: bool,
    /// The address of the board, and of the one to show on the way there.
    board: String,
    passing: Option<String>,
    grade: Option<Grade>,
    sentences: Vec<String>,
    is_over: bool,
    /// Whether it was solved at the first try, and without help.
    is_clean: bool,
    wish: Option<&'static str>,
    /// The exercise as a line of the deck, and the attempt as it stands.
    exercise_line: Option<String>,
    answer_line: Option<String>,
}

/// The address that `practise` leads to.
pub(super) fn query(practice: Practice, sheet: &Scoresheet, player: Option<Color>) -> String {
    match practice {
        Practice::Board if sheet.has_moves() => {
            let game = Address { player, ..Address::of(sheet.clone(), Mode::Play) }.game();
            format!("mode=solve&mistakes=1&{game}")
        }
        Practice::Board => homework::query([sheet.position()]),
        Practice::Deck(Some(lesson)) => format!("mode=solve&lesson={}", lesson.name()),
        Practice::Deck(None) => "mode=solve&due=1".to_owned(),
        Practice::List | Practice::Summary => "mode=solve".to_owned(),
    }
}

pub(super) fn overview(query: &str) -> Result<Overview> {
    let DeckQuery { deck, now, other, .. } = query::read(query)?;
    let mut damaged = Vec::new();
    let mut imported = Vec::new();
    if let Some(other) = &other {
        damaged = Deck::read(other)?.damaged;
        imported.extend(lines::lacking(&deck, other).into_iter().map(str::to_owned));
    }
    let mut summary = read(&format!("{deck}\n{}", imported.join("\n")))?.summary(now.date_naive());
    let listed = |(lesson, progress): (&Lesson, _)| ListedLesson { title: lesson.title(), progress };
    Ok(Overview {
        headline: course::headline(&summary),
        due: summary.due,
        tables: course::tables(&summary),
        lessons: Lesson::all().iter().zip(summary.lessons.drain(..)).map(listed).collect(),
        damage: course::damage(&damaged),
        header: lines::header(),
        imported,
    })
}

/// The sitting that an address asks for. `None` if it asks for none.
pub(super) fn plan(query: &str) -> Result<Option<Vec<Planned>>> {
    let DeckQuery { deck, now, lesson, due, mistakes, again, .. } = query::read(query)?;
    let nothing = |message: &str| Error::new(ErrorKind::NoPosition, message);
    let (search, item) = (Search::default(), |exercise| Item::Exercise(Box::new(exercise)));
    let (items, if_none) = if again.is_some() {
        let mistake = judged::last_move(&Address::read(query)?.sheet).and_then(|play| play.mistake(&search));
        (Vec::from_iter(mistake.and_then(|it| search.second_try(&it)).map(item)), words::NO_SECOND_TRY)
    } else if mistakes.is_some() {
        let address = Address::read(query)?;
        let options = ReviewOptions { side: address.own_side(), ..ReviewOptions::default() };
        let exercises = search.review_with(address.sheet.game(), &options).and_then(|it| search.exercises(&it));
        let deck = read(if mistakes.is_some_and(|it| it == "new") { &deck } else { "" })?;
        (
            exercises.into_iter().flatten().filter(|it| !deck.has_answered(it)).map(item).collect(),
            words::NOTHING_IN_GAME,
        )
    } else if lesson.is_some() || due.is_some() {
        let wish = Wish { lesson: lesson.as_deref().map(str::parse).transpose()?, themes: &[], limit: USUAL_LIMIT };
        (read(&deck)?.plan(now.date_naive(), &wish), words::nothing_planned(&wish))
    } else {
        let positions = homework::positions(query)?;
        let bare = |position: &Position| Planned::Exercise(Record::of_position(position));
        return Ok((!positions.is_empty()).then(|| positions.iter().map(bare).collect()));
    };
    let planned = |item: Item| match item {
        Item::Exercise(exercise) => Some(Planned::Exercise(Record::of(&exercise))),
        Item::Lesson(lesson) => lesson.demonstration(&search).map(|(position, sentence)| {
            let board = board(&position, "", position.turn());
            Planned::Opening { title: lesson.title(), text: lesson.text(), board, sentence }
        }),
    };
    if items.is_empty() { Err(nothing(if_none)) } else { Ok(Some(items.into_iter().filter_map(planned).collect())) }
}

/// Sets an exercise, or takes a line about it.
pub(super) fn drill(query: &str) -> Result<Drill> {
    let DrillQuery { exercise, standing, answer, now } = query::read(query)?;
    let (record, standing): (Record, Standing) =
        (query::json(&exercise)?, query::json(standing.as_deref().unwrap_or("{}"))?);
    let search = Search::default();
    let exercise = if record.goal.is_empty() { search.posed(&record.position()?)? } else { record.exercise()? };
    let mut attempt = Attempt::new(&exercise, &search);
    attempt.game.push_list(&standing.moves)?;
    attempt.effort = Effort { recent_hints: standing.recent_hints, ..standing.effort };

    let (solver, before) = (exercise.position.turn(), attempt.position().clone());
    let (mut grade, mut passing, mut sentences, mut wish) = (None, None, Vec::new(), None);
    match answer.map(|line| attempt.obey(&line)).transpose()? {
        Some(Step::Said { grade: given, play, sentences: said, .. }) => {
            let is_passing = |uci: &String| attempt.position().last_move().is_none_or(|it| it.to_string() != *uci);
            passing = play.map(|play| play.uci()).filter(is_passing).map(|uci| board(&before, &uci, solver));
            (grade, sentences) = (given, said);
        }
        Some(Step::Commands) => sentences.extend(DRILL_COMMANDS.map(|(name, effect)| format!("{name}: {effect}"))),
        Some(Step::Skip) => wish = Some("skip"),
        Some(Step::Quit) => wish = Some("quit"),
        Some(Step::Board) | None => {}
    }
    let (record, moves, mut deck) = (Record::of(&exercise), joined(attempt.moves(), " "), Deck::default());
    Ok(Drill {
        identity: identity(&record.fen).to_owned(),
        origin: words::origin(&exercise),
        task: format!(
            "{}.",
            if exercise.goal.asks_for_squares() { words::task_by_hand(&exercise) } else { exercise.task() }
        ),
        asks_for_squares: exercise.goal.asks_for_squares(),
        board: board(&exercise.position, &moves, solver),
        standing: Standing { moves, effort: attempt.effort, recent_hints: attempt.effort.recent_hints },
        passing,
        grade,
        sentences,
        is_over: attempt.is_over(),
        is_clean: attempt.effort.is_clean(),
        wish,
        exercise_line: deck.add(&record),
        answer_line: deck.note(&record, attempt.effort, now),
        exercise: record,
    })
}

/// The sentence that ends a sitting.
pub(super) fn tally(query: &str) -> Result<String> {
    query::read::<Count>(query).map(words::tally)
}

/// The browser keeps the lines without their header.
fn read(deck: &str) -> Result<Deck> {
    Deck::read(&format!("{}\n{deck}", lines::header()))
}

fn board(start: &Position, moves: &str, solver: Color) -> String {
    let moves = if moves.is_empty() { String::new() } else { format!("_moves_{}", moves.replace(' ', "_")) };
    format!(
        "{}&mode=solve{}",
        address::position_query(start, &moves),
        if solver == Color::Black { "&flip=1" } else { "" }
    )
}
