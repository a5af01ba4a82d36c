//! Keywords as the library's types. `None` always stands for the default.

use std::ops::RangeInclusive;
use std::str::FromStr;

use enprise::scan::{MOST_THREADS, Ply, Review, Scan, Shard};
use enprise::{Color, Search, Size, Word};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyDict, PyString, PyTuple};

use crate::errors::{rejected_in, wrong_type, wrong_value};

/// The value of one keyword, or an item of it.
pub struct Keyword<'py> {
    name: &'static str,
    value: Bound<'py, PyAny>,
}

impl<'py> Keyword<'py> {
    pub fn new(name: &'static str, value: Bound<'py, PyAny>) -> Keyword<'py> {
        Keyword { name, value }
    }

    pub fn size(self) -> PyResult<Size> {
        match self.is_integer() {
            true => self.parse(&self.number(0..=u64::MAX)?.to_string()),
            false => self.pair('x', "a str such as '10x8', an int or a pair of ints"),
        }
    }

    pub fn parsed<T: FromStr<Err = enprise::Error>>(self) -> PyResult<T> {
        self.parse(&self.text("a str")?)
    }

    fn ply(self) -> PyResult<Ply> {
        match self.is_integer() {
            true => Ok(Ply::At(self.number(0..=u32::MAX.into())? as u32)),
            false => self.parse(&self.text("an int or 'last'")?),
        }
    }

    fn shard(self) -> PyResult<Shard> {
        self.pair('/', "a str such as '2/8' or a pair of ints")
    }

    fn rating(self) -> PyResult<RangeInclusive<u32>> {
        let ends = self.value.extract().ok().map(|(low, high): (u32, u32)| low..=high);
        let range = ends.ok_or_else(|| self.wrong_type("a pair of ints, such as (600, 1200)"))?;
        if range.is_empty() { Err(wrong_value("rating must have its lower end first.".to_owned())) } else { Ok(range) }
    }

    fn flag(self) -> PyResult<bool> {
        self.value.extract().map_err(|_| self.wrong_type("a bool"))
    }

    fn number(&self, range: RangeInclusive<u64>) -> PyResult<u64> {
        if !self.is_integer() {
            return Err(self.wrong_type("an int"));
        }
        let refusal = || wrong_value(format!("{} must be from {} to {}.", self.name, range.start(), range.end()));
        self.value.extract().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
    }

    fn one_name(self) -> PyResult<String> {
        self.not_blank(&self.text("a str")?)
    }

    /// A name may hold a comma, so several must be a list.
    fn players(self) -> PyResult<Vec<String>> {
        if self.is_text() { Ok(vec![self.one_name()?]) } else { self.names() }
    }

    /// From `"a,b"` or `["a", "b"]`. A name in a list may hold a comma.
    fn names(self) -> PyResult<Vec<String>> {
        match self.value.cast::<PyString>() {
            Ok(text) => text.to_string_lossy().split(',').map(|name| self.not_blank(name)).collect(),
            Err(_) => self.items()?.into_iter().map(Keyword::one_name).collect(),
        }
    }

    fn words<T: FromStr<Err = enprise::Error>>(self) -> PyResult<Vec<T>> {
        let name = self.name;
        let parse = |word: &str| word.parse().map_err(|error| rejected_in(name, error));
        self.names()?.iter().flat_map(|words| words.split(',')).map(parse).collect()
    }

    /// Words are one group, as in one `--only`. Lists of words are a group each.
    fn groups(self) -> PyResult<Vec<Vec<Word>>> {
        let items = if self.is_text() { vec![self] } else { self.items()? };
        let is_one_group = items.iter().all(Keyword::is_text);
        let groups = items.into_iter().map(Keyword::words).collect::<PyResult<Vec<_>>>()?;
        Ok(if is_one_group && !groups.is_empty() { vec![groups.concat()] } else { groups })
    }

    /// From its text, or from the two numbers that the text has round `between`.
    fn pair<T: FromStr<Err = enprise::Error>>(&self, between: char, expected: &str) -> PyResult<T> {
        if !self.value.cast::<PyTuple>().is_ok_and(|tuple| tuple.len() == 2) {
            return self.parse(&self.text(expected)?);
        }
        let number = |index: usize| Keyword::new(self.name, self.value.get_item(index)?).number(0..=u64::MAX);
        self.parse(&format!("{}{between}{}", number(0)?, number(1)?))
    }

    fn items(&self) -> PyResult<Vec<Keyword<'py>>> {
        let is_bytes = self.value.is_instance_of::<PyBytes>() || self.value.is_instance_of::<PyByteArray>();
        if is_bytes || self.value.len().is_err() {
            return Err(self.wrong_type("a str or a list of them"));
        }
        self.value.try_iter()?.map(|item| Ok(Keyword::new(self.name, item?))).collect()
    }

    fn text(&self, expected: &str) -> PyResult<String> {
        let text = self.value.cast::<PyString>().map_err(|_| self.wrong_type(expected))?;
        Ok(text.to_string_lossy().into_owned())
    }

    fn not_blank(&self, name: &str) -> PyResult<String> {
        let name = Some(name.trim()).filter(|name| name.contains(|symbol| !matches!(symbol, ' ' | ',')));
        name.map(str::to_owned).ok_or_else(|| wrong_value(format!("{}: The name is empty.", self.name)))
    }

    fn parse<T: FromStr<Err = enprise::Error>>(&self, text: &str) -> PyResult<T> {
        text.parse().map_err(|error| rejected_in(self.name, error))
    }

    fn is_text(&self) -> bool {
        self.value.is_instance_of::<PyString>()
    }

    /// NumPy's integers count, and a bool does not.
    fn is_integer(&self) -> bool {
        !self.value.is_instance_of::<PyBool>() && self.value.hasattr("__index__").unwrap_or(false)
    }

    fn wrong_type(&self, expected: &str) -> PyErr {
        wrong_type(self.name, expected, &self.value)
    }
}

/// The keywords of one call, whose names the Python half has checked.
#[derive(FromPyObject)]
pub struct Options<'py>(Bound<'py, PyDict>);

impl<'py> Options<'py> {
    pub fn get<T>(&self, name: &'static str, read: impl FnOnce(Keyword<'py>) -> PyResult<T>) -> PyResult<Option<T>> {
        let value = self.0.get_item(name)?.filter(|value| !value.is_none());
        value.map(|value| read(Keyword::new(name, value))).transpose()
    }

    pub fn flag(&self, name: &'static str) -> PyResult<bool> {
        Ok(self.get(name, Keyword::flag)?.unwrap_or(false))
    }

    pub fn path(&self, name: &'static str) -> PyResult<Option<std::path::PathBuf>> {
        self.get(name, |keyword| keyword.value.extract().map_err(|_| keyword.wrong_type("a path")))
    }

    pub fn size(&self) -> PyResult<Option<Size>> {
        self.get("size", Keyword::size)
    }

    pub fn turn(&self) -> PyResult<Option<Color>> {
        self.get("turn", Keyword::parsed)
    }

    pub fn fields(&self) -> PyResult<Vec<enprise::Field>> {
        Ok(self.get("fields", Keyword::words)?.unwrap_or_default())
    }

    pub fn wants_search(&self) -> PyResult<bool> {
        Ok(self.flag("tactics")? || self.flag("solve")?)
    }

    pub fn search(&self) -> PyResult<Search> {
        let nodes = self.get("nodes", |nodes| nodes.number(Search::NODES))?;
        let search = Search::default().with_nodes(nodes.unwrap_or(Search::DEFAULT_NODES));
        Ok(if self.flag("solve")? { search.with_solve() } else { search })
    }

    pub fn threads(&self) -> PyResult<Option<usize>> {
        self.get("threads", |threads| Ok(threads.number(1..=MOST_THREADS as u64)? as usize))
    }

    pub fn review(&self) -> PyResult<Review> {
        let mut review = Review::default();
        (review.scan, review.no_evals, review.engine) = (self.scan()?, self.flag("no_evals")?, self.path("engine")?);
        Ok(review)
    }

    pub fn scan(&self) -> PyResult<Scan> {
        let mut scan = Scan::default();
        scan.input = self.get("input", Keyword::parsed)?;
        scan.size = self.size()?;
        scan.turn = self.turn()?;
        scan.replay = self.flag("replay")?;
        scan.only = self.get("only", Keyword::groups)?.unwrap_or_default();
        scan.not = self.get("not_", Keyword::words)?.unwrap_or_default();
        scan.weaknesses = self.get("theme", Keyword::words)?.unwrap_or_default();
        scan.rating = self.get("rating", Keyword::rating)?;
        scan.tactics = self.wants_search()?;
        scan.search = self.search()?;
        scan.players = self.get("player", Keyword::players)?.unwrap_or_default();
        scan.letters = self.get("letters", Keyword::parsed)?.unwrap_or_default();
        scan.ply = self.get("ply", Keyword::ply)?;
        scan.fields = self.fields()?;
        scan.keep = self.get("keep", Keyword::names)?.unwrap_or_default();
        scan.limit = self.get("limit", |limit| limit.number(0..=u64::MAX))?;
        scan.shard = self.get("shard", Keyword::shard)?;
        scan.threads = self.threads()?;
        Ok(scan)
    }
}
