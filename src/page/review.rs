//! The review of a file's games, one game to a request. The browser keeps the digests, of which the summary is made.

use serde::{Deserialize, Serialize};

use super::address::{Address, Mode};
use super::judged::Judged;
use super::{move_list, query};
use crate::board::Color;
use crate::coach::game_text::GameText;
use crate::coach::replay::{self, Replay};
use crate::coach::{GameReview, Mistake, MistakeKind, Summary, Weakness};
use crate::notation::pgn::labels;
use crate::notation::{Given, Letters};
use crate::practice::record::Record;
use crate::practice::worksheet::{self, Keyed};
use crate::render::paper::{self, Imprint};
use crate::session::{Provenance, Scoresheet};
use crate::tactics::{Search, Tactic};
use crate::text::{Result, printable};
use crate::words::review::{self as words, SummaryTable};

#[derive(Deserialize)]
struct GameQuery {
    pgn: String,
    name: String,
    line: usize,
    is_partial: bool,
    /// Whose moves count, if not both sides'.
    side: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Reviewed {
    title: String,
    /// Opens the game at its start.
    address: String,
    mistakes: Vec<Entry>,
    /// What there is to say besides the mistakes.
    remark: Option<&'static str>,
    /// What `judged` would answer for each move, by its subject.
    judged: Vec<(String, Judged)>,
    digest: Digest,
}

#[derive(Serialize)]
struct Entry {
    ply: u32,
    text: String,
}

/// What the summary and the worksheet need of a game.
#[derive(Serialize, Deserialize)]
struct Digest {
    is_partial: bool,
    slips: Vec<Slip>,
    /// Each with the sentence about its tactic.
    exercises: Vec<(Record, Option<String>)>,
}

/// A mistake, as far as a summary counts it.
#[derive(Serialize, Deserialize)]
struct Slip {
    kind: String,
    weaknesses: Vec<String>,
    is_missed: bool,
    place: String,
}

#[derive(Deserialize)]
struct DigestsQuery {
    /// A list in JSON.
    digests: String,
    player: Option<String>,
    /// Present if not all the games have been reviewed.
    stopped: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Conclusion {
    headline: String,
    advice: Option<String>,
    tables: Vec<SummaryTable>,
}

pub(super) fn game(query: &str) -> Result<Reviewed> {
    let GameQuery { pgn, name, line, is_partial, side } = query::read(query)?;
    let (side, search) = (side.as_deref().map(str::parse).transpose()?, Search::default());
    let mut text = GameText { file: name, line, id: None, pgn, sides: replay::sides(side), is_partial };
    text.id = text.tags().id();
    let game =
        text.game(Given::default(), Letters::English).with_notes_of(&text.pgn, Given::default(), Letters::English);
    let mut sheet = Scoresheet::of_game(game.clone(), Provenance::Imported);
    sheet.go_to(0);
    let address = Address { player: side, flip: side == Some(Color::Black), ..Address::of(sheet, Mode::Play) };
    address.check_length()?;

    let tags = text.tags();
    let (mut review, mut judged, subjects) = (text.empty_review(), Vec::new(), move_list::subjects(&game));
    for play in Replay::new(game, text.sides, true) {
        let mistake = play.mistake(&search);
        judged.push((subjects[play.ply as usize - 1].clone(), Judged::of(&play, mistake.as_ref(), &search)));
        mistake.into_iter().for_each(|mistake| review.push(mistake));
    }
    Ok(Reviewed {
        title: printable(&labels::caption(|name| tags.value(name), None)).into_owned(),
        address: format!("{}{}", address.game(), if address.flip { "&flip=1" } else { "" }),
        mistakes: review.mistakes().iter().map(|it| Entry { ply: it.ply(), text: it.text() }).collect(),
        remark: words::remark(&review),
        judged,
        digest: Digest::of(&review),
    })
}

pub(super) fn summary(query: &str) -> Result<Conclusion> {
    let summary = summed_up(&query::json::<Vec<Digest>>(&query::read::<DigestsQuery>(query)?.digests)?);
    Ok(Conclusion {
        headline: words::headline(&summary),
        advice: words::advice(&summary),
        tables: words::tables(&summary),
    })
}

/// A page of HTML.
pub(super) fn worksheet(query: &str) -> Result<String> {
    let DigestsQuery { digests, player, stopped } = query::read(query)?;
    let digests: Vec<Digest> = query::json(&digests)?;
    let exercises = |digest: &Digest| digest.exercises.iter().map(|(record, _)| record.exercise()).collect();
    let games = digests.iter().map(exercises).collect::<Result<_>>()?;
    let mut keyed = worksheet::for_pupil(games, &summed_up(&digests), None, &Search::default());
    for Keyed { exercise, explanation, .. } in &mut keyed {
        let mut stored = digests.iter().flat_map(|digest| &digest.exercises);
        *explanation = stored.find(|(record, _)| record.source == exercise.source).and_then(|(_, text)| text.clone());
    }
    let imprint =
        Imprint { player: player.as_deref(), shortfall: stopped.map(|_| words::STOPPED), ..Imprint::default() };
    Ok(paper::in_memory(|out| paper::write_worksheet(&keyed, imprint, out)))
}

impl Digest {
    fn of(review: &GameReview) -> Digest {
        let slip = |mistake: &Mistake| Slip {
            kind: mistake.kind.to_string(),
            weaknesses: Weakness::behind(mistake).map(|weakness| weakness.to_string()).collect(),
            is_missed: mistake.is_missed(),
            place: review.place_of(mistake),
        };
        Digest {
            is_partial: review.is_partial,
            slips: review.mistakes().iter().map(slip).collect(),
            exercises: review.exercises().map(|it| (Record::of(&it), it.tactic().map(Tactic::text))).collect(),
        }
    }
}

fn summed_up(digests: &[Digest]) -> Summary {
    let mut summary = Summary::default();
    for digest in digests {
        summary.add_game(digest.is_partial);
        for Slip { kind, weaknesses, is_missed, place } in &digest.slips {
            let Some(kind) = MistakeKind::named(kind) else { continue };
            summary.add_mistake(kind, weaknesses.iter().filter_map(|it| it.parse().ok()), *is_missed, || place.clone());
        }
    }
    summary
}
