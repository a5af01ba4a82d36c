//! Every sentence, in English, from the typed values of `explain`. Nothing here decides what to say.

mod advice;
mod caption;
mod choices;
#[cfg(feature = "cli")]
pub(crate) mod class;
mod clause;
pub(crate) mod course;
mod ending;
pub(crate) mod exchange;
pub(crate) mod glossary;
mod hint;
pub(crate) mod legend;
pub(crate) mod notice;
pub(crate) mod phrases;
pub(crate) mod practice;
mod remark;
mod report;
pub(crate) mod review;
mod status;
mod tactic;
mod verdict;
mod why;

pub(crate) use caption::captions;
pub(crate) use choices::choices;
pub(crate) use hint::hint;
pub(crate) use remark::{move_aloud, remark};
pub(crate) use report::{example, facts};
#[cfg(feature = "cli")]
pub(crate) use status::new_check;
pub(crate) use status::{headline, outcome};
pub(crate) use verdict::verdict;
pub(crate) use why::why;
