//! The parts of a report that can be asked for by name.

use std::fmt;
use std::str::FromStr;

use super::key::Key;
use crate::text::{Error, Result, joined, one_named};

/// A key of the JSON object, or a part of one. It displays as, and parses from, a name such as `tactic.uci`.
///
/// ```
/// use enprise::{Field, Position, Report};
///
/// let fields: [Field; 2] = ["status".parse()?, "escapes.flee".parse()?];
/// let position: Position = "k2/3/R1K w".parse()?;
/// assert!(Report::new(&position).with_fields(&fields).json().starts_with(r#"{"status":"illegal","#));
/// # Ok::<(), enprise::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub(crate) key: Key,
    pub(super) part: Option<&'static str>,
}

/// The keys of the object, or of the objects in the list, that a key has as its value.
fn parts(key: Key) -> &'static str {
    match key {
        Key::CanCapture => "piece square",
        Key::Escapes => "capture block flee barred",
        Key::Checks => "from to san uci mate",
        Key::Threats => "from to san uci",
        Key::Captures => "side from to san uci piece victim gain line exact",
        Key::Forbidden => "side from to uci piece victim by",
        Key::Hanging => "square side piece loss",
        Key::Motifs => "kind side by targets front behind absolute",
        Key::Problems => "kind squares",
        Key::Dropped => "from to san uci side mate victim loss",
        Key::Tactic | Key::Danger => "from to san uci side mate gain line themes text",
        Key::Advice => "from to san uci side score line reasons text",
        Key::Ending => "result mate moves text",
        Key::Mistake => "kind side loss better reply themes line text",
        _ => "",
    }
}

impl Field {
    /// Whether it is null without a search.
    pub fn needs_search(self) -> bool {
        matches!(self.key, Key::Tactic | Key::Danger | Key::Advice | Key::Ending | Key::Mistake)
    }

    pub(super) fn whole(key: Key) -> Field {
        Field { key, part: None }
    }
}

impl FromStr for Field {
    type Err = Error;

    fn from_str(name: &str) -> Result<Field> {
        let (key, part) = name.split_once('.').map_or((name, None), |(key, part)| (key, Some(part)));
        let keys: Vec<_> = Key::NAMED.into_iter().filter(|&(key, _)| key != Key::Why).collect();
        let with_dot = |error: Error| {
            let dot = "A dot picks a part of one, as in tactic.uci.".to_owned();
            let hint = joined(error.hint().into_iter().chain([&*dot]), " ");
            error.with_hint(hint)
        };
        let key = one_named(&keys, key, "field").map_err(with_dot)?;
        if part.is_none() {
            return Ok(Field::whole(key));
        }
        let fields = parts(key).split_whitespace().map(|part| Field { key, part: Some(part) });
        let fields: Vec<_> = [Field::whole(key)].into_iter().chain(fields).map(|it| (it, it.to_string())).collect();
        one_named(&fields.iter().map(|(field, name)| (*field, name.as_str())).collect::<Vec<_>>(), name, "field")
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(Key::NAMED[self.key as usize].1)?;
        self.part.map_or(Ok(()), |part| write!(f, ".{part}"))
    }
}
