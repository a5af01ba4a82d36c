//! What to say, in what order, and what to leave out, as typed values. `words` puts them into English.

pub(crate) mod advice;
pub(crate) mod caption;
pub(crate) mod choices;
pub(crate) mod clause;
pub(crate) mod ending;
pub(crate) mod example;
pub(crate) mod exchange;
pub(crate) mod fact;
pub(crate) mod haul;
pub(crate) mod hint;
pub(crate) mod marks;
pub(crate) mod notice;
pub(crate) mod remark;
pub(crate) mod report;
pub(crate) mod status;
pub(crate) mod tactic;
pub(crate) mod verdict;
pub(crate) mod why;

pub(crate) use caption::captions;
pub(crate) use choices::choices;
pub(crate) use example::example;
pub(crate) use hint::hint;
pub(crate) use report::{best, sections};
pub(crate) use status::headline;
#[cfg(feature = "cli")]
pub(crate) use status::new_checks;
pub(crate) use verdict::verdict;
pub(crate) use why::why;
