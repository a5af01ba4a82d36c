//! The signs that people write after a move, and their numeric glyphs.

use crate::notation::symbols;

/// The judgements of a move, from `$1` on.
const JUDGEMENTS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

const OTHER_GLYPHS: [(u8, &[&str]); 9] = [
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞"]),
    (14, &["+=", "+/=", "⩲"]),
    (15, &["=+", "=/+", "⩱"]),
    (16, &["+/-", "±"]),
    (17, &["-/+", "∓"]),
    (18, &["+-"]),
    (19, &["-+"]),
];

/// A move as it was written, apart from what is glued to it.
pub(super) struct Signed<'a> {
    pub play: &'a str,
    /// `+`, `#` or nothing.
    pub check: &'a str,
    pub judgement: Option<&'static str>,
    /// Such as an evaluation.
    pub rest: &'a str,
}

impl Signed<'_> {
    pub fn read(word: &str) -> Signed<'_> {
        let length = if word.starts_with("--") { 2 } else { word.trim_end_matches(symbols::is_sign).len() };
        let (play, signs) = word.split_at(length);
        let (check, signs) = split_check(signs.trim_start_matches('.'));
        let after_marks = signs.trim_start_matches(['!', '?']);
        let judgement = JUDGEMENTS.into_iter().find(|&known| known == &signs[..signs.len() - after_marks.len()]);
        let (late_check, rest) = split_check(if judgement.is_some() { after_marks } else { signs });
        Signed { play, check: check.get(..1).or(late_check.get(..1)).unwrap_or_default(), judgement, rest }
    }
}

/// The `+` of `+-` is no check.
fn split_check(signs: &str) -> (&str, &str) {
    let mut rest = signs;
    while let Some(shorter) = rest.strip_prefix(['+', '#']).filter(|_| glyph(rest).is_none()) {
        rest = shorter;
    }
    signs.split_at(signs.len() - rest.len())
}

/// `$18` for `+-`.
pub(super) fn glyph(sign: &str) -> Option<String> {
    let sign = sign.replace(symbols::is_dash, "-");
    let other = || OTHER_GLYPHS.iter().find(|(_, known)| known.contains(&sign.as_str())).map(|&(number, _)| number);
    number(&sign).or_else(other).map(|number| format!("${number}"))
}

/// 4 for `??`.
pub(crate) fn number(judgement: &str) -> Option<u8> {
    JUDGEMENTS.into_iter().zip(1..).find(|&(known, _)| known == judgement).map(|(_, number)| number)
}

/// `??` for `4`.
pub(crate) fn judgement(number: &str) -> Option<&'static str> {
    JUDGEMENTS.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
}

/// `??` for `$4`.
pub(super) fn judgement_in(token: &str) -> Option<&'static str> {
    judgement(token.strip_prefix('$')?)
}
