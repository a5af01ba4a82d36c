//! When an exercise comes back, by FSRS. Nothing of this is stored, so a release may change it.

use chrono::{NaiveDate, NaiveTime};
use rs_fsrs::{Card, FSRS, Parameters, Rating};

use super::lines::Moment;
use crate::practice::attempt::Effort;

/// For each exercise's answers, the day on which it is due. One without any is never due.
pub(super) fn due_days<'a>(
    cards: impl Iterator<Item = &'a [(Moment, Effort)]>,
) -> impl Iterator<Item = Option<NaiveDate>> {
    let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
    cards.map(move |answers| due_day(answers, &scheduler))
}

/// Of one day's answers the worst counts, since the later ones come with the solution fresh in mind.
fn due_day(answers: &[(Moment, Effort)], scheduler: &FSRS) -> Option<NaiveDate> {
    let (mut card, mut due) = (Card::default(), None);
    for of_one_day in answers.chunk_by(|one, other| other.0.date_naive() <= one.0.date_naive()) {
        // A clock that was put back, or a journey west, must not make time run backwards.
        let midnight = of_one_day[0].0.date_naive().and_time(NaiveTime::MIN).and_utc().max(card.last_review);
        let rating = of_one_day.iter().map(|&(_, effort)| rating(effort)).min_by_key(|&it| it as u8)?;
        card = scheduler.next(card, midnight, rating).card;
        due = if rating == Rating::Again { midnight.date_naive().succ_opt() } else { Some(card.due.date_naive()) };
    }
    due
}

fn rating(effort: Effort) -> Rating {
    match effort {
        _ if effort.has_failed() => Rating::Again,
        _ if effort.is_clean() => Rating::Good,
        _ => Rating::Hard,
    }
}
