//! Every sentence, in English.

pub(crate) mod choices_text;
pub(crate) mod exchange_text;
pub(crate) mod glossary;
pub(crate) mod phrases;
pub(crate) mod review;
pub(crate) mod sentences;
pub(crate) mod status_text;
mod tactic_text;
pub(crate) mod verdict;
pub(crate) mod why_text;
